// The instance, kept in the address as `#/VIEW?NAME=VALUE`, which never reaches the server.
// A view keeps here all that the user makes, and so gets undo, saving and links.

const SWITCHES = new Map(Object.entries({ "": true, 1: true, true: true, 0: false, false: false }));
const RETRY_MS = 500;
/** Firefox takes addresses of a million characters. */
const LONGEST_QUERY = 500_000;

/** The view that the browser's address names, and the state that it gives, if any. It is no link if this page wrote it. */
export function readLocation() {
  const [path, ...query] = location.hash.split("?");
  const state = query.length ? written(new URLSearchParams(query.join("?"))) : null;
  return { view: path.replace(/^#\/?/, ""), state, isLink: !history.state };
}

/** Null if the state is too long. With no `?`, it would open the reader's own work. @param {string} view @param {string} state */
export function linkTo(view, state) {
  return state.length > LONGEST_QUERY ? null : new URL(`#/${view}?${state}`, location.href).href;
}

/** These signs are legal in a fragment, and a board is much easier to read with them. @param {URLSearchParams} values */
function written(values) {
  return String(values).replace(/%(2F|2C|3A)/g, decodeURIComponent);
}

export class Address {
  /** The names whose values could not be used. @type {Set<string>} */
  refused = new Set();
  #values;
  #view;
  #work;
  #signal;
  #retry = 0;
  /** The address as this view last knew it. */
  #shown = location.hash;

  /**
   * @param {string} view @param {import("./work.js").Work} work which has the state to begin with
   * @param {AbortSignal} signal once it aborts, the address belongs to another view
   */
  constructor(view, work, signal) {
    this.#view = view;
    this.#work = work;
    this.#signal = signal;
    this.#values = new URLSearchParams(work.state ?? "");
    this.#write();
  }

  /** @param {string} name */
  get(name, fallback = "") {
    return this.#values.get(name) ?? fallback;
  }

  /** @param {string} name */
  has(name) {
    return this.#values.has(name);
  }

  /** A switch, which is off if it is absent. @param {string} name */
  flag(name) {
    return this.read(name, (text) => SWITCHES.get(text)) ?? false;
  }

  /**
   * Undefined if the name is absent. A value for which `parse` gives undefined is also refused.
   * @template T @param {string} name @param {(text: string) => T | undefined} parse
   */
  read(name, parse) {
    if (!this.#values.has(name)) return undefined;
    const value = parse(this.get(name));
    if (value === undefined) this.refused.add(name);
    return value;
  }

  /** @template {string} T @param {string} name @param {readonly T[]} choices the first is the default */
  choice(name, choices) {
    return this.read(name, (text) => choices.find((choice) => choice === text)) ?? choices[0];
  }

  /** A whole number within bounds. @param {string} name @param {{ min: number, max: number, value: number }} range */
  number(name, { min, max, value }) {
    const fits = (/** @type {string} */ text) =>
      /^-?\d+$/.test(text) && +text >= min && +text <= max;
    return this.read(name, (text) => (fits(text) ? Number(text) : undefined)) ?? value;
  }

  /** Null, false and "" remove a name. @param {Record<string, string | number | boolean | null>} changes @param {boolean} isReply whether it is the program's move, which is no edit of its own */
  set(changes, isReply = false) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === false || value === "") this.#values.delete(name);
      else this.#values.set(name, value === true ? "1" : String(value));
    }
    if (!this.#signal.aborted) this.#work.record(written(this.#values), isReply);
    this.#write();
  }

  /** Browsers ignore or refuse an address that changes too often, as under a held key. */
  #write() {
    clearTimeout(this.#retry);
    const query = written(this.#values);
    const hash = `#/${this.#view}${query.length > LONGEST_QUERY ? "" : `?${query}`}`;
    // The user may have gone elsewhere, a moment before the signal says so.
    if (this.#signal.aborted || location.hash !== this.#shown) return;
    if (location.hash === hash && history.state) return;
    try {
      history.replaceState({ isOwn: true }, "", hash);
    } catch {
      // The next try may succeed.
    }
    this.#shown = location.hash;
    if (location.hash !== hash) this.#retry = window.setTimeout(() => this.#write(), RETRY_MS);
  }
}
