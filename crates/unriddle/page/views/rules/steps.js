// A solution or a game, one state at a time.

import { button } from "../../core/controls.js";
import { breakable, div, element, fill, paragraph } from "../../core/dom.js";
import { note, row } from "../../core/layout.js";
import { Player } from "../../core/player.js";
import { grouped } from "../../core/words.js";
import { Board } from "./board.js";
import { readable } from "./words.js";

/** @typedef {import("../../core/server.js").Answer<"rules solve">} Answer */

/** @param {AbortSignal} signal @param {(moves: string[]) => unknown} playFrom */
export function stepper(signal, playFrom) {
  /** @type {Answer | undefined} */
  let solution;
  let shown = 0;
  const board = new Board();
  const card = element("div", { class: "step", "aria-live": "polite" });
  const player = new Player(signal, showStep, 2);
  const takeOver = button("Play from here", () => playFrom(solution?.moves?.slice(0, shown) ?? []));
  const found = div("mode", board.element, player.element, row(card, takeOver));
  const none = note("There is no solution to step through.");

  /** @param {number} step */
  function showStep(step) {
    const { moves = [], states = [], changes = [], grids, outcome } = solution ?? {};
    const mover = outcome ? `, by the ${step % 2 ? "first" : "second"} player` : "";
    const move = step > 0 && element("code", {}, moves[step - 1]);
    const change = grids ? "" : readable(changes[step - 1] ?? "");
    board.show(states[step], grids?.[step], Math.abs(step - shown) === 1);
    shown = step;
    fill(card, [
      element("p", {}, move ? `Move ${grouped(step)}${mover}: ` : "The start", move),
      paragraph("changes", ...breakable(change)),
    ]);
  }

  /** @param {Answer | undefined} answer */
  function show(answer) {
    solution = answer;
    shown = 0;
    found.hidden = !answer?.states;
    none.hidden = !found.hidden;
    if (answer?.states) player.load(answer.moves ?? []);
    else player.clear();
  }

  /** @param {string} key */
  function takesKey(key) {
    const by = ["ArrowLeft", "", "ArrowRight"].indexOf(key) - 1;
    if (found.hidden || Math.abs(by) !== 1) return false;
    player.goTo(player.step + by);
    return true;
  }

  show(undefined);
  const pause = () => player.pause();
  return { element: div("mode", found, none), show, takesKey, pause, focus: () => board.focus() };
}
