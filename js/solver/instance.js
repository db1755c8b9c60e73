// Running the module, inside a worker. `crates/wasm/src/host.rs` declares what it imports.

import { isReleased, newLatch, waitForEither } from "./latch.js";
import { crashLine } from "./lines.js";

/** @import { Latch, Order, Report, TableFile } from "./types.d.ts" */

/** In a browser, a look at the latch takes up to a millisecond. */
const POLL_MS = 50;
/** A paced job runs at most twice this far ahead of its reader. */
const STRETCH_BYTES = 128 << 10;
/** A module's memory never shrinks, so only the end of its worker gives it back. */
const MOST_IDLE_BYTES = 512 << 20;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @template Shelf */
export class Instance {
  /** @type {(report: Report) => void} */
  #report;
  /** @type {(shelf: Shelf, name: string) => TableFile | null} */
  #open;
  /** @type {{ memory: WebAssembly.Memory, run(requestBytes: number, limitBytes: number): void }} */
  #exports;
  /** @type {Uint8Array[]} */
  #input = [];
  /** @type {Order<Shelf>} */
  #order;
  #nextPoll = 0;
  #stretch = 0;
  /** Released once the reader has reached the end of the last stretch. @type {Latch | null} */
  #resume = null;
  /** @type {{ file: TableFile | null, position: number }} */
  #reading = { file: null, position: 0 };
  /** @type {Blob[]} */
  #written = [];
  #panic = "";

  /**
   * @param {Order<Shelf>} order the first one
   * @param {(report: Report) => void} report
   * @param {(shelf: Shelf, name: string) => TableFile | null} open
   */
  constructor(order, report, open) {
    [this.#order, this.#report, this.#open] = [order, report, open];
    const { exports } = new WebAssembly.Instance(order.module, { unriddle: this.#imports() });
    this.#exports = /** @type {any} */ (exports);
  }

  /** @param {Order<Shelf>} order */
  run(order) {
    [this.#order, this.#stretch, this.#resume] = [order, 0, null];
    this.#nextPoll = performance.now() + POLL_MS;
    this.#input = [order.request, order.memoryLimit].map((text) => encoder.encode(text));
    try {
      this.#exports.run(this.#input[0].length, this.#input[1].length);
      this.#report({ isReusable: this.#exports.memory.buffer.byteLength <= MOST_IDLE_BYTES });
    } catch (error) {
      this.#report({ line: crashLine(error, this.#panic) });
      this.#report({ isReusable: false });
    }
  }

  #imports() {
    /**
     * A pointer arrives signed, so it is negative from 2 GiB on.
     * @template T @param {(bytes: Uint8Array<ArrayBuffer>) => T} act
     * @returns {(pointer: number, length: number) => T}
     */
    const onBytes = (act) => (pointer, length) =>
      act(new Uint8Array(this.#exports.memory.buffer, pointer >>> 0, length >>> 0));
    /** @template T @param {(text: string) => T} act */
    const onText = (act) => onBytes((bytes) => act(decoder.decode(bytes)));
    return {
      milliseconds: () => performance.now(),
      entropy: () => crypto.getRandomValues(new BigUint64Array(1))[0],
      read_input: onBytes((into) => {
        const [request, memoryLimit] = this.#input.splice(0);
        into.set(request);
        into.set(memoryLimit, request.length);
      }),
      send: onText((line) => this.#send(line)),
      report_panic: onText((words) => (this.#panic = words)),
      asks_to_stop: () => this.#asksToStop(),
      open_table: onText((name) => {
        this.#reading = { file: this.#open(this.#order.shelf, name), position: 0 };
        return this.#reading.file?.bytes ?? -1;
      }),
      read_table: onBytes((into) => this.#read(into)),
      write_table: onBytes((bytes) => this.#written.push(new Blob([bytes]))),
      keep_table: onText((table) =>
        this.#report({ table, file: new Blob(this.#written.splice(0)) }),
      ),
    };
  }

  #asksToStop() {
    if (performance.now() < this.#nextPoll) return false;
    if (isReleased(this.#order.stop)) return true;
    this.#nextPoll = performance.now() + POLL_MS;
    return false;
  }

  /** @param {string} line */
  #send(line) {
    this.#report({ line });
    this.#stretch += line.length;
    if (!this.#order.isPaced || this.#stretch < STRETCH_BYTES) return;
    if (this.#resume) waitForEither(this.#resume, this.#order.stop);
    [this.#stretch, this.#resume] = [0, newLatch()];
    this.#report({ resume: this.#resume });
  }

  /** @param {Uint8Array} into */
  #read(into) {
    try {
      const bytes = this.#reading.file?.read(into, this.#reading.position) ?? 0;
      this.#reading.position += bytes;
      return bytes;
    } catch {
      // It has been removed or replaced since. The solver finds it cut short, and builds it.
      return 0;
    }
  }
}
