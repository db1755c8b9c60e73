// One question at a time, with its progress, a way to stop it, and a line for the outcome.

import { button } from "./controls.js";
import { element, paragraph, span } from "./dom.js";
import { plain, replyWords } from "./faults.js";
import { Crowded, rest, stream } from "./server.js";
import { LOST, stop } from "./transport.js";
import { grouped } from "./words.js";

/** @import { Answer, Options, Progress, Reply, Solved, Verb } from "./server.js" */
/** @typedef {"plain" | "good" | "warn" | "bad"} Tone */

/** A quicker job shows no bar, which would only flicker. */
const PATIENCE_MS = 250;
const TYPING_PAUSE_MS = 400;
const CROWDED = "Other tabs keep the solver busy. This goes on once one of their jobs ends.";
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
  /** What had the focus when the question was asked. @type {Element | null} */
  #asker = null;
  #message = element("p", { class: "message", role: "status" });
  #notice = paragraph("note");
  #bar = element("progress", { "aria-label": "Progress" });
  #stage = span("note");
  #stop = button("Stop", () => this.#askToStop());
  #working = element("div", { class: "working", hidden: true }, this.#bar, this.#stop, this.#stage);
  element = element(
    "div",
    { class: "job", tabindex: -1 },
    this.#working,
    this.#message,
    this.#notice,
  );

  /** @param {AbortSignal} leaving aborts when the user leaves the view */
  constructor(leaving) {
    this.#leaving = leaving;
  }

  get isBusy() {
    return "busy" in this.element.dataset;
  }

  /** @param {string} text @param {Tone} tone */
  say(text, tone = "plain") {
    announce(this.#message, plain(text), tone);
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
   * While the server is gone or full, it says so and tries again.
   * @template {Verb} V @param {V} verb @param {string[]} texts @param {Options<V>} options
   * @returns {Promise<Reply<Answer<V>>[] | null>} null if it was cancelled
   */
  async run(verb, texts = [], options = {}) {
    const signal = this.#renew();
    this.#asker = document.activeElement;
    const timer = setTimeout(() => signal.aborted || (this.#working.hidden = false), PATIENCE_MS);
    try {
      do {
        const replies = await this.#try(verb, texts, options, signal);
        if (replies) return signal.aborted ? null : replies;
      } while (!signal.aborted && (await rest(signal)));
      return null;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#rest();
    }
  }

  /** Null if the server gave no whole answer. @template {Verb} V @param {V} verb @param {string[]} texts @param {Options<V>} options @param {AbortSignal} signal */
  async #try(verb, texts, options, signal) {
    this.element.dataset.busy = "";
    /** @type {Reply<Answer<V>>[]} */
    const replies = [];
    try {
      await stream(verb, texts, options, signal, (message) => {
        if ([LOST, CROWDED].includes(this.#message.textContent)) this.say("");
        if ("job" in message) this.#number = message.job;
        else if ("progress" in message) this.#advance(message.progress);
        else if ("notice" in message) this.#notice.textContent = plain(message.notice);
        else {
          message.text = replyWords(message, verb.split(" ")[0]);
          replies.push(message);
          if (message.answer.status !== "solved") this.tell(message);
        }
      });
      return replies;
    } catch (error) {
      if (signal.aborted) return null;
      this.#number = null;
      delete this.element.dataset.busy;
      this.say(
        error instanceof Crowded ? CROWDED : LOST,
        error instanceof Crowded ? "warn" : "bad",
      );
      return null;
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
    // Stop is about to vanish, and the focus would be lost with it.
    if (document.activeElement === this.#stop) {
      const asker =
        this.#asker?.isConnected && this.#asker !== document.body ? this.#asker : this.element;
      if (asker instanceof HTMLElement) asker.focus({ preventScroll: true });
    }
    this.#working.hidden = true;
    this.#advance({ stage: "", done: 0, total: null });
    delete this.element.dataset.busy;
  }
}
