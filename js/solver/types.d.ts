/** The request of `POST /api/jobs`. */
export interface Request {
  family: string;
  verb: string;
  arguments: string[];
  options: Record<string, unknown>;
  batch?: string;
  time_limit?: string | number;
}

/** See `latch.js`. */
export type Latch = Int32Array<SharedArrayBuffer> | string;

/** What a worker is asked to do. */
export interface Order<Shelf> {
  module: WebAssembly.Module;
  request: string;
  memoryLimit: string;
  stop: Latch;
  /** Whether it waits for a reader that falls behind. */
  isPaced: boolean;
  /** Where the worker finds stored tables. */
  shelf: Shelf;
}

/** What it tells. A `line` is one of those that the server sends. */
export type Report =
  | { line: string }
  | { resume: Latch }
  | { table: string; file: Blob }
  | { isReusable: boolean };

/** A stored table, as a worker reads it. */
export interface TableFile {
  bytes: number;
  /** Gives the number of bytes that it could read. */
  read(into: Uint8Array, position: number): number;
}

export interface Thread<Shelf> {
  post(order: Order<Shelf>): void;
  /** Whether it keeps the process alive. */
  hold(isHeld: boolean): void;
  end(): void;
}

/** All that differs between a browser and Node. */
export interface System<Shelf> {
  cores: number;
  memoryBytes: number;
  compile(url: URL): Promise<WebAssembly.Module>;
  startThread(receive: (report: Report | Error) => void): Thread<Shelf>;
  shelf(): Promise<Shelf>;
  keepTable(name: string, file: Blob): Promise<void>;
}
