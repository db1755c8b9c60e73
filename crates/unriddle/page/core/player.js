// Stepping through a solution or a trace, by hand or on a timer.

import { button, select } from "./controls.js";
import { element, fill, span, wantsStillness } from "./dom.js";
import { row } from "./layout.js";
import { grouped } from "./words.js";

const SPEEDS = { 0.3: "Slow", "1.0": "Normal", "4.0": "Fast", "32.0": "Very fast" };
/** More labels than this are not worth listing. */
const MOST_LABELS = 400;

/** Step 0 is the start, and step N follows the Nth move. It is hidden while it has no steps. */
export class Player {
  step = 0;
  steps = 0;
  #show;
  #stepsPerSecond;
  #speed = 1;
  /** The pending animation frame, or 0 while paused. */
  #frame = 0;
  #play = button("Play", () => (this.#frame ? this.pause() : this.play()), { class: "play" });
  #slider = element("input", { type: "range", min: 0, "aria-label": "Step" });
  #place = span("place");
  #labels = element("ol", { class: "moves", "aria-label": "Moves" });

  /**
   * @param {AbortSignal} leaving
   * @param {(step: number) => void} show draws any step, whichever came before
   * @param {number} stepsPerSecond at the normal speed
   */
  constructor(leaving, show, stepsPerSecond = 2.5) {
    this.#show = show;
    this.#stepsPerSecond = stepsPerSecond;
    const speed = select("Speed", SPEEDS, "1.0", (value) => (this.#speed = Number(value))).input;
    this.#slider.oninput = () => this.goTo(this.#slider.valueAsNumber);
    const back = button("Back", () => this.goTo(this.step - 1));
    const next = button("Next", () => this.goTo(this.step + 1));
    this.element = element(
      "div",
      { class: "player", hidden: true },
      row(back, this.#play, next, speed),
      row(this.#slider, this.#place),
      this.#labels,
    );
    leaving.addEventListener("abort", () => this.pause());
  }

  /**
   * Shows step 0.
   * @param {number | string[]} steps their number, or a label for each
   * @param {number} stepsPerSecond at the normal speed, from now on
   */
  load(steps, stepsPerSecond = this.#stepsPerSecond) {
    this.#stepsPerSecond = stepsPerSecond;
    const labels = typeof steps === "number" || steps.length > MOST_LABELS ? [] : steps;
    const item = (/** @type {string} */ label, /** @type {number} */ at) =>
      element("li", { onclick: () => this.goTo(at + 1) }, label);
    fill(this.#labels, labels.map(item));
    this.steps = typeof steps === "number" ? steps : steps.length;
    this.#slider.max = String(this.steps);
    this.element.hidden = this.steps === 0;
    this.goTo(0);
  }

  /** Hides the player, and leaves what it last showed. */
  clear() {
    this.pause();
    this.step = this.steps = 0;
    this.element.hidden = true;
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.#moveTo(step);
  }

  play() {
    this.goTo(this.step === this.steps ? 0 : this.step);
    if (this.steps === 0) return;
    let [last, due] = [performance.now(), 0];
    const tick = (/** @type {number} */ now) => {
      // A tab that was out of sight goes on from where it was.
      due += Math.min(0.25, Math.max(0, now - last) / 1000) * this.#stepsPerSecond * this.#speed;
      last = now;
      this.#frame = requestAnimationFrame(tick);
      if (due >= 1) this.#moveTo(this.step + Math.floor(due));
      due %= 1;
      if (this.step === this.steps) this.pause();
    };
    this.#frame = requestAnimationFrame(tick);
    this.#play.textContent = "Pause";
  }

  /** Plays unasked, or shows the end to a user who prefers less motion. */
  present() {
    if (wantsStillness()) this.goTo(this.steps);
    else this.play();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#play.textContent = "Play";
  }

  /** @param {number} step */
  #moveTo(step) {
    this.step = Math.max(0, Math.min(this.steps, step));
    this.#slider.value = String(this.step);
    this.#place.textContent = `${grouped(this.step)} of ${grouped(this.steps)}`;
    const items = [...this.#labels.querySelectorAll("li")];
    items.forEach((item, at) => (item.ariaCurrent = at + 1 === this.step ? "step" : null));
    this.#labels.scrollTop = (items[this.step - 1]?.offsetTop ?? 0) - this.#labels.clientHeight / 2;
    this.#show(this.step);
  }
}
