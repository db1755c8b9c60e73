// The workers that run jobs, one job at a time in each.

import { newLatch, release } from "./latch.js";
import { ABANDONED, unkeptLine } from "./lines.js";
import { moduleOf } from "./modules.js";

/** @import { Report, Request, System, Thread } from "./types.d.ts" */
/**
 * @template Shelf
 * @typedef {object} Worker
 * @property {Thread<Shelf>} thread
 * @property {WebAssembly.Module} module the only one that it runs
 * @property {(report: Report | Error) => void} receive
 */

/** Each keeps its tables loaded. */
const MOST_IDLE = 3;
/** A job that has not heard its stop by then loses its worker. */
const GRACE_MS = 5000;

/** @template Shelf */
export class Pool {
  #system;
  /** @type {Map<URL, Promise<WebAssembly.Module>>} */
  #modules = new Map();
  /** The first has been idle longest. @type {Worker<Shelf>[]} */
  #idle = [];
  #places;
  /** The jobs that wait for a place. @type {Set<() => void>} */
  #waiting = new Set();
  /** @type {Promise<unknown>} */
  #keeping = Promise.resolve();

  /** @param {System<Shelf>} system */
  constructor(system) {
    this.#system = system;
    this.#places = Math.max(4, Math.min(system.cores, 8));
  }

  /**
   * The job's lines. When the signal aborts, it answers with what it has proved. It ends if its
   * reader leaves. A paced job takes no place, since its reader may be waiting for another job.
   * @param {Request} request
   * @param {{ signal?: AbortSignal, memoryLimit?: string, isPaced?: boolean }} settings
   * @returns {AsyncGenerator<string, void>}
   */
  async *run(request, { signal, memoryLimit, isPaced = false }) {
    const order = {
      module: await this.#compiled(moduleOf(request.family)),
      request: JSON.stringify(request),
      memoryLimit: memoryLimit ?? String(this.#system.memoryBytes),
      isPaced,
    };
    if (!isPaced && !(await this.#takePlace(signal))) return yield ABANDONED;
    try {
      await this.#keeping;
      const shelf = await this.#system.shelf();
      if (signal?.aborted) return yield ABANDONED;
      yield* this.#watch(this.#hire(order.module), { ...order, shelf }, signal);
    } finally {
      if (!isPaced) this.#leavePlace();
    }
  }

  /**
   * @param {Worker<Shelf>} worker @param {Omit<import("./types.d.ts").Order<Shelf>, "stop">} order
   * @param {AbortSignal | undefined} signal
   */
  async *#watch(worker, order, signal) {
    /** @type {(Report | Error)[]} */
    const inbox = [];
    const stop = newLatch();
    let [isRunning, wake] = [true, () => {}];
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let grace;
    const interrupt = () => {
      release(stop);
      if (!isRunning || grace) return;
      grace = setTimeout(() => {
        worker.receive({ line: ABANDONED });
        worker.receive({ isReusable: false });
      }, GRACE_MS);
    };
    /** @param {Report | Error} report */
    const deliver = (report) => (inbox.push(report), wake());
    worker.receive = (report) => {
      if ("table" in report) {
        const kept = this.#keeping.then(() => this.#system.keepTable(report.table, report.file));
        this.#keeping = kept.catch((error) => deliver({ line: unkeptLine(report.table, error) }));
      } else if (report instanceof Error || "isReusable" in report) {
        isRunning = false;
        clearTimeout(grace);
        this.#dismiss(worker, "isReusable" in report && report.isReusable);
        this.#keeping.then(() => deliver(report));
      } else deliver(report);
    };
    signal?.addEventListener("abort", interrupt);
    worker.thread.post({ ...order, stop });
    try {
      for (;;) {
        if (!inbox.length) {
          if (isRunning) worker.thread.hold(true);
          await new Promise((resolve) => (wake = () => resolve(null)));
          if (isRunning) worker.thread.hold(false);
        }
        for (const report of inbox.splice(0)) {
          if (report instanceof Error) throw report;
          if ("isReusable" in report) return;
          if ("resume" in report) release(report.resume);
          if ("line" in report) yield report.line;
        }
      }
    } finally {
      signal?.removeEventListener("abort", interrupt);
      interrupt();
    }
  }

  /** @param {URL} url */
  #compiled(url) {
    const module = this.#modules.get(url) ?? this.#system.compile(url);
    this.#modules.set(url, module);
    // The network may be back for the next job.
    module.catch(() => this.#modules.delete(url));
    return module;
  }

  /** @param {WebAssembly.Module} module */
  #hire(module) {
    const place = this.#idle.findLastIndex((worker) => worker.module === module);
    if (place >= 0) return this.#idle.splice(place, 1)[0];
    const thread = this.#system.startThread((report) => worker.receive(report));
    /** @type {Worker<Shelf>} */
    const worker = { thread, module, receive() {} };
    return worker;
  }

  /** @param {Worker<Shelf>} worker @param {boolean} isReusable */
  #dismiss(worker, isReusable) {
    worker.receive = () => {};
    worker.thread.hold(false);
    if (isReusable) this.#idle.push(worker);
    else worker.thread.end();
    if (this.#idle.length > MOST_IDLE + this.#waiting.size) this.#idle.shift()?.thread.end();
  }

  /** False if the signal aborts first. @param {AbortSignal | undefined} signal @returns {Promise<boolean>} */
  async #takePlace(signal) {
    if (signal?.aborted) return false;
    if (this.#places > 0) return (this.#places--, true);
    return new Promise((resolve) => {
      const giveUp = () => (this.#waiting.delete(take), resolve(false));
      const take = () => (signal?.removeEventListener("abort", giveUp), resolve(true));
      signal?.addEventListener("abort", giveUp);
      this.#waiting.add(take);
    });
  }

  #leavePlace() {
    const [next] = this.#waiting;
    if (this.#waiting.delete(next)) next();
    else this.#places++;
  }
}
