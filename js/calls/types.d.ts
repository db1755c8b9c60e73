/** Text as on the command line, a number, or an array as it would be pasted. */
export type Value = string | number | bigint | readonly Value[];

/** Sizes, such as `"1..8"`. */
export type Range = `${number}${string}..${string}`;

export interface Progress {
  stage: string;
  done: number;
  /** Null where it is unknown. */
  total: number | null;
}

/** What every call takes. */
export interface Shared {
  /** When it aborts, the job gives a `stopped` answer, with what it has proved. */
  signal?: AbortSignal;
  /** Seconds, or text such as `"5m"`. */
  time_limit?: number | string;
  /** Bytes, or text such as `"500M"`. It is 2 GiB at most. */
  memory_limit?: number | string;
  progress?: (progress: Progress) => void;
}

/** What an answer has beside its fields. */
export interface Shown {
  /** The line that `--json` prints. */
  readonly json: string;
  /** The picture, if the option `svg` asked for one. */
  readonly svg: string | undefined;
  /** The words that the program prints. */
  toString(): string;
}

/** What a call must know of its verb. */
export interface Declared {
  /** The keys that lead to numbers which JSON holds as strings. `*` is any key, and lists take none. */
  wholes?: string[][];
  /** It is a listing, unless one of these options is given. */
  listsUnless?: string[];
  /** The options that ask for several answers. */
  plural?: string[];
  takesRange?: boolean;
  /** Whether its last argument is a list of moves. */
  takesMoves?: boolean;
}
