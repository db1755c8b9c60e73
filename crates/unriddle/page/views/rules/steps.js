// A solution or a game, one state at a time.

import { breakable, element, fill, paragraph } from "../../core/dom.js";
import { Player } from "../../core/player.js";
import { grouped } from "../../core/words.js";

/** @typedef {{ moves: string[], states: string[], changes: string[], outcome?: string }} Solution */

/** @param {AbortSignal} signal */
export function stepper(signal) {
  /** @type {Solution} */
  let solution = { moves: [], states: [], changes: [] };
  const card = element("div", { class: "step", "aria-live": "polite", hidden: true });
  const player = new Player(signal, showStep, 1.2);

  /** @param {number} step */
  function showStep(step) {
    const { moves, states, changes, outcome } = solution;
    const mover = outcome ? `, by the ${step % 2 ? "first" : "second"} player` : "";
    const move = step > 0 && element("code", {}, moves[step - 1]);
    fill(card, [
      element("p", {}, move ? `Move ${grouped(step)}${mover}: ` : "The start", move),
      paragraph("state", ...breakable(states[step])),
      paragraph("changes", ...breakable(changes[step - 1] ?? "")),
    ]);
  }

  /** @param {Solution | null} next */
  function show(next) {
    card.hidden = !next;
    if (!next) return player.clear();
    solution = next;
    player.load(next.moves);
  }

  return { elements: [player.element, card], show, pause: () => player.pause() };
}
