// The board's two modes, and the keys that reach it from anywhere in the view.

import { modes } from "../../core/controls.js";
import { div } from "../../core/dom.js";
import { Play } from "./play.js";
import { stepper } from "./steps.js";

/** @param {import("../../app.js").Context} context @param {ConstructorParameters<typeof Play>[1]} mark */
export function stage(context, mark) {
  const { signal } = context;
  const play = new Play(context, mark);
  const steps = stepper(signal, (moves) => (play.goTo(moves), startPlaying()));
  const chooser = modes("Mode", { play: "Try it", solution: "Solution" }, "play", (mode) => {
    enter(mode);
    offerKeys();
  });
  const element = div("table", play.element, steps.element);
  /** @type {typeof play | typeof steps} */
  let current = play;
  let isPointing = false;

  /** @param {string} mode */
  function enter(mode) {
    current = mode === "play" ? play : steps;
    for (const it of [play, steps]) it.element.hidden = it !== current;
    for (const radio of chooser.querySelectorAll("input")) radio.checked = radio.value === mode;
    steps.pause();
  }

  function startPlaying() {
    enter("play");
    play.focus();
  }

  /** After a click on a control, the arrow keys are for the board. After a key, they stay with the control. */
  function offerKeys() {
    if (isPointing) current.focus();
  }

  /** @param {KeyboardEvent} event */
  function steer(event) {
    isPointing = false;
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const isNear = target instanceof Element && target.matches("body, main, .stage *");
    if (!isNear || target.matches("input, select") || altKey || ctrlKey || metaKey) return;
    if (element.inert || !current.takesKey(key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", () => (isPointing = true), { signal, capture: true });
  addEventListener("keydown", steer, { signal, capture: true });
  enter("play");
  return { element, chooser, play, steps, startPlaying, offerKeys };
}
