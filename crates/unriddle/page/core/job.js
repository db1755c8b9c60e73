// One question at a time, with its progress, a way to stop it, and a line for the outcome.

import { button } from "./controls.js";
import { element } from "./dom.js";
import { withoutFlags } from "./flags.js";
import { stop, stream } from "./server.js";
import { grouped } from "./words.js";

/** @typedef {import("./server.js").Request} Request */
/** @typedef {import("./server.js").Reply} Reply */
/** @typedef {"plain" | "good" | "warn" | "bad"} Tone */

/** A quicker job shows no bar, which would only flicker. */
const PATIENCE_MS = 250;
const LOST = "The solver does not answer. Is `unriddle serve` still running?";
/** @type {Record<string, Tone>} */
const TONES = { impossible: "warn", stopped: "warn", invalid: "bad", failed: "bad" };

export class Job {
  #leaving;
  #current = new AbortController();
  /** @type {number | null} */
  #number = null;
  #message = element("p", { class: "message", role: "status" });
  #notice = element("p", { class: "note" });
  #bar = element("progress", { "aria-label": "Progress" });
  #stage = element("span", { class: "note" });
  #stop = button("Stop", () => this.#askToStop());
  #working = element("div", { class: "working", hidden: true }, this.#bar, this.#stop, this.#stage);
  element = element("div", { class: "job" }, this.#working, this.#message, this.#notice);

  /** @param {AbortSignal} leaving aborts when the user leaves the view */
  constructor(leaving) {
    this.#leaving = leaving;
  }

  get isBusy() {
    return "busy" in this.element.dataset;
  }

  /** @param {string} text @param {Tone} tone */
  say(text, tone = "plain") {
    // A screen reader would read the same words again.
    if (this.#message.textContent !== text) this.#message.textContent = text;
    this.#message.className = `message ${tone}`;
  }

  /** Shows an answer's own words. @param {Reply} reply */
  tell(reply) {
    const { status, optimal } = reply.answer;
    this.say(reply.text, TONES[status] ?? (optimal === false ? "plain" : "good"));
  }

  /** Ends the running question, whose answer is no longer wanted. */
  cancel() {
    this.#current.abort();
    this.#notice.textContent = "";
    this.#rest();
  }

  /**
   * Asks, in place of any running question. An answer that is not `solved` is told here.
   * @param {Request} request
   * @param {(reply: Reply) => void} [each] sees each answer as it arrives
   * @returns {Promise<Reply[] | null>} null if it was cancelled, or the server is gone
   */
  async run(request, each) {
    this.cancel();
    this.#current = new AbortController();
    const signal = AbortSignal.any([this.#leaving, this.#current.signal]);
    this.element.dataset.busy = "";
    const timer = setTimeout(() => signal.aborted || (this.#working.hidden = false), PATIENCE_MS);
    /** @type {Reply[]} */
    const replies = [];
    try {
      await stream(request, signal, (message) => {
        if ("job" in message) this.#number = message.job;
        else if ("progress" in message) this.#advance(message.progress);
        else if ("notice" in message) this.#notice.textContent = withoutFlags(message.notice);
        else {
          message.text = withoutFlags(message.text);
          replies.push(message);
          if (message.answer.status !== "solved") this.tell(message);
          each?.(message);
        }
      });
      return signal.aborted ? null : replies;
    } catch (error) {
      if (signal.aborted) return null;
      this.say(LOST, "bad");
      console.error(error);
      return null;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#rest();
    }
  }

  /** The one answer to a request, of any status. @param {Request} request */
  async ask(request) {
    return (await this.run(request))?.at(-1) ?? null;
  }

  /** The one answer to a request, if it is `solved`. @param {Request} request */
  async solved(request) {
    const reply = await this.ask(request);
    return reply?.answer.status === "solved" ? reply : null;
  }

  #askToStop() {
    if (this.#number !== null) return stop(this.#number).catch(() => this.say(LOST, "bad"));
    this.cancel();
    this.say("Stopped before it began.", "warn");
  }

  /** @param {import("./server.js").Progress} progress */
  #advance({ stage, done, total }) {
    if (total) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
    this.#stage.textContent = !total && done ? `${stage}: ${grouped(done)}` : stage;
  }

  #rest() {
    this.#number = null;
    this.#working.hidden = true;
    this.#advance({ stage: "", done: 0, total: null });
    delete this.element.dataset.busy;
  }
}
