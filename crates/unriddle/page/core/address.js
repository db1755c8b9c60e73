// The instance, kept in the address as `#/VIEW?NAME=VALUE`, which never reaches the server.

export class Address {
  /** The names whose values could not be used. @type {Set<string>} */
  refused = new Set();
  #values;
  #signal;

  /** @param {AbortSignal} signal once it aborts, the address belongs to another view */
  constructor(signal) {
    const [path, ...query] = location.hash.split("?");
    this.view = path.replace(/^#\/?/, "");
    this.#values = new URLSearchParams(query.join("?"));
    this.#signal = signal;
  }

  /** @param {string} name */
  get(name, fallback = "") {
    return this.#values.get(name) ?? fallback;
  }

  /** @param {string} name */
  flag(name) {
    return this.#values.has(name);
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

  /** Null, false and "" remove a name. @param {Record<string, string | number | boolean | null>} changes */
  set(changes) {
    if (this.#signal.aborted) return;
    for (const [name, value] of Object.entries(changes)) {
      if (value === null || value === false || value === "") this.#values.delete(name);
      else this.#values.set(name, value === true ? "1" : String(value));
    }
    // These are legal in a fragment, and a board is much easier to read with them.
    const query = String(this.#values).replace(/%(2F|2C|3A)/g, decodeURIComponent);
    history.replaceState(null, "", `#/${this.view}${query && "?"}${query}`);
  }
}
