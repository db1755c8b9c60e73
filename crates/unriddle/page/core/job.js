// One question at a time, with its progress, a way to stop it, and a line for the outcome.

import { button } from "./controls.js";
import { div, element, paragraph, span } from "./dom.js";
import { replyWords } from "./faults.js";
import { stop, stream } from "./server.js";
import { grouped } from "./words.js";

/** @import { Answer, Options, Progress, Reply, Solved, Verb } from "./server.js" */
/** @typedef {"plain" | "good" | "warn" | "bad"} Tone */

/** A quicker job shows no bar, which would only flicker. */
const PATIENCE_MS = 250;
const TYPING_PAUSE_MS = 400;
const LOST = "The solver does not answer. Is `unriddle serve` still running?";
/** @type {Record<string, Tone>} */
const TONES = { impossible: "warn", stopped: "warn", invalid: "bad", failed: "bad" };

/** @param {HTMLElement} message @param {string} text @param {string} classes */
export function announce(message, text, classes) {
  // A screen reader would read the same words again.
  if (message.textContent !== text) message.textContent = text;
  message.className = `message ${classes}`;
}

export class Job {
  #leaving;
  #current = new AbortController();
  /** @type {number | null} */
  #number = null;
  #message = element("p", { class: "message", role: "status" });
  #notice = paragraph("note");
  #bar = element("progress", { "aria-label": "Progress" });
  #stage = span("note");
  #stop = button("Stop", () => this.#askToStop());
  #working = element("div", { class: "working", hidden: true }, this.#bar, this.#stop, this.#stage);
  element = div("job", this.#working, this.#message, this.#notice);

  /** @param {AbortSignal} leaving aborts when the user leaves the view */
  constructor(leaving) {
    this.#leaving = leaving;
  }

  get isBusy() {
    return "busy" in this.element.dataset;
  }

  /** @param {string} text @param {Tone} tone */
  say(text, tone = "plain") {
    announce(this.#message, text, tone);
  }

  /** Shows an answer's own words. @param {Reply} reply */
  tell({ answer, text }) {
    const isUnproved = "optimal" in answer && !answer.optimal;
    this.say(text, TONES[answer.status] ?? (isUnproved ? "plain" : "good"));
  }

  /** Acts once the user has stopped typing, unless the job is cancelled first. @param {() => unknown} action */
  afterPause(action) {
    const signal = this.#renew();
    setTimeout(() => signal.aborted || action(), TYPING_PAUSE_MS);
  }

  /** Cancels, and takes back what was said. */
  clear() {
    this.cancel();
    this.say("");
  }

  /** Ends the running question, whose answer is no longer wanted. */
  cancel() {
    this.#current.abort();
    this.#notice.textContent = "";
    this.#rest();
  }

  /**
   * Asks, in place of any running question. An answer that is not `solved` is told here.
   * @template {Verb} V @param {V} verb @param {string[]} texts @param {Options<V>} options
   * @returns {Promise<Reply<Answer<V>>[] | null>} null if it was cancelled, or the server is gone
   */
  async run(verb, texts = [], options = {}) {
    const signal = this.#renew();
    this.element.dataset.busy = "";
    const timer = setTimeout(() => signal.aborted || (this.#working.hidden = false), PATIENCE_MS);
    /** @type {Reply<Answer<V>>[]} */
    const replies = [];
    try {
      await stream(verb, texts, options, signal, (message) => {
        if ("job" in message) this.#number = message.job;
        else if ("progress" in message) this.#advance(message.progress);
        else if ("notice" in message) this.#notice.textContent = message.notice;
        else {
          message.text = replyWords(message);
          replies.push(message);
          if (message.answer.status !== "solved") this.tell(message);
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

  /** The one answer, of any status. @template {Verb} V @param {V} verb @param {string[]} texts @param {Options<V>} options */
  async ask(verb, texts = [], options = {}) {
    return (await this.run(verb, texts, options))?.at(-1) ?? null;
  }

  /** The same, and nothing is told. @template {Verb} V @param {V} verb @param {string[]} texts @param {Options<V>} options */
  async askQuietly(verb, texts, options = {}) {
    const reply = await this.ask(verb, texts, options);
    if (reply) this.say("");
    return reply;
  }

  /** Its fields, if it is `solved`. @template {Verb} V @param {V} verb @param {string[]} texts @param {Options<V>} options */
  async solved(verb, texts = [], options = {}) {
    const answer = (await this.ask(verb, texts, options))?.answer;
    return answer?.status === "solved" ? /** @type {Solved<V>} */ (answer) : null;
  }

  #renew() {
    this.cancel();
    this.#current = new AbortController();
    return AbortSignal.any([this.#leaving, this.#current.signal]);
  }

  #askToStop() {
    if (this.#number !== null) return stop(this.#number).catch(() => this.say(LOST, "bad"));
    this.cancel();
    this.say("Stopped before it began.", "warn");
  }

  /** @param {Progress} progress */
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
