// The cube, its net and its solutions, and stepping through the one that is chosen.

import { div, element, fill } from "../../core/dom.js";
import { Player } from "../../core/player.js";
import { BLANK, isPainting } from "./faces.js";
import { Net } from "./net.js";
import { Solid } from "./solid.js";
import { turned, turnOf } from "./turns.js";
import { colours, turnsOf, written } from "./words.js";

/**
 * A cube and what was found for it. The stage notes in it where the user is.
 * @typedef {object} Findings
 * @property {string} cube its facelets
 * @property {(import("./words.js").Solution & { needed?: string })[]} solutions
 * @property {number} chosen
 * @property {number} step
 */

/** @param {string} cube @returns {Findings} */
export const unsolved = (cube) => ({ cube, solutions: [], chosen: 0, step: 0 });

export class Stage {
  #findings = unsolved(BLANK);
  /** Before each move and after the last. `marked` has only the stickers that matter. */
  #frames = [{ cube: BLANK, marked: BLANK, move: "" }];
  #solid = new Solid();
  #move = element("strong");
  #words = element("span");
  #list = element("div", {
    class: "solutions",
    role: "radiogroup",
    "aria-label": "Solution to show",
  });
  #net;
  #player;

  /** @param {AbortSignal} signal @param {(facelets: string) => unknown} paint */
  constructor(signal, paint) {
    this.#player = new Player(signal, (step) => this.#showStep(step), 1.2);
    // After a slice or a rotation the centres have moved, and the net has no such cube.
    this.#net = new Net((it) => (isPainting(it) ? paint(it) : this.#player.goTo(0)));
    const caption = element("p", { class: "turn", "aria-live": "polite" }, this.#move, this.#words);
    this.element = div(
      "views",
      div("model", this.#solid.element, caption),
      div("steps", this.#player.element, this.#list),
      div("easel", this.#net.element, this.#net.palette),
    );
  }

  get findings() {
    return this.#findings;
  }

  /** @param {Findings} findings @param {boolean} isStale whether another cube is on its way */
  show(findings, isStale = false) {
    this.#findings = findings;
    this.element.ariaBusy = String(isStale);
    const choices = findings.solutions.map((solution, at) => {
      const radio = { type: "radio", name: "solution", checked: at === findings.chosen };
      return element(
        "label",
        {},
        element("input", { ...radio, onchange: () => this.#choose(at, 0) }),
        element("code", {}, written(solution)),
        element("small", {}, `${solution.length}`, solution.side && `, ${colours(solution.side)}`),
      );
    });
    fill(this.#list, choices).hidden = choices.length < 2;
    this.#choose(findings.chosen, findings.step);
  }

  /** @param {number} chosen @param {number} step */
  #choose(chosen, step) {
    const { cube, solutions } = Object.assign(this.#findings, { chosen });
    const moves = solutions[chosen] ? turnsOf(solutions[chosen]) : [];
    let frame = { cube, marked: solutions[chosen]?.needed ?? cube, move: "" };
    this.#frames = [frame];
    for (const move of moves) {
      frame = { cube: turned(frame.cube, move), marked: turned(frame.marked, move), move };
      this.#frames.push(frame);
    }
    // A jump is no turn, and must not look like one.
    this.#findings.step = NaN;
    this.#player.load(moves);
    this.#findings.step = NaN;
    this.#player.goTo(step);
  }

  /** @param {number} step */
  #showStep(step) {
    const [{ cube, marked, move }, before] = [this.#frames[step], this.#findings.step];
    if (step === before) return;
    this.#findings.step = step;
    const turn = move ? turnOf(move) : undefined;
    const undone = step === before - 1 && turnOf(this.#frames[before].move);
    if (undone) this.#solid.show(marked, { ...undone, quarters: -undone.quarters });
    else this.#solid.show(marked, step === before + 1 ? turn : undefined);
    this.#net.show(cube, turn);
    this.#move.textContent = move;
    this.#words.textContent = turn?.words ?? "";
  }
}
