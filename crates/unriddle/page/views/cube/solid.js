// The cube in three dimensions, made of CSS transforms.
// The licence of cubing.js's player would suit (MPL-2.0), but it depends on three.js and other
// packages. They need a bundler, which this page does without, and would outweigh the whole page.

import { ARROWS } from "../../core/cells.js";
import { div, element, update, wantsStillness } from "../../core/dom.js";
import { offerDrags } from "../../core/pointer.js";
import { FRAMES, STICKERS } from "./turns.js";

const QUARTER_MS = 320;
const DEGREES_PER_KEY = 15;
const DEGREES_PER_PIXEL = 0.6;
/** The up, front and right faces are in sight. */
const USUAL = { tilt: -26, spin: -34 };
/** It outlasts the view, so that undo does not swing the cube round. */
let angle = USUAL;

/** The side of a piece is 1em. @param {number[]} piece */
const placed = (piece) => `translate3d(${piece.map((it) => `${it}em`)})`;

export class Solid {
  /** By facelet. @type {HTMLElement[]} */
  #stickers = [];
  #pieces = [...new Map(STICKERS.map(({ piece }) => [String(piece), piece])).values()].map(
    (piece) => ({ piece, node: this.#piece(piece) }),
  );
  #body = div("body", ...this.#pieces.map(({ node }) => node));
  element = element(
    "div",
    {
      class: "solid",
      tabindex: 0,
      role: "img",
      "aria-label": "The cube. Drag it or use the arrow keys to look around, and Home to look back",
    },
    this.#body,
  );

  constructor() {
    this.#look(angle);
    this.element.ondblclick = () => this.#look(USUAL);
    this.element.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (event.altKey || (!step && event.key !== "Home")) return;
      event.preventDefault();
      if (!step) return this.#look(USUAL);
      const [down, across] = step.map((it) => it * DEGREES_PER_KEY);
      this.#look({ tilt: angle.tilt - down, spin: angle.spin + across });
    };
    offerDrags(this.element, (down) => {
      const { tilt, spin } = angle;
      const move = (/** @type {PointerEvent} */ { clientX, clientY }) =>
        this.#look({
          tilt: tilt - (clientY - down.clientY) * DEGREES_PER_PIXEL,
          spin: spin + (clientX - down.clientX) * DEGREES_PER_PIXEL,
        });
      return { move, end() {} };
    });
  }

  /**
   * The pieces take their new colours at once and swing into place, so a turn may be cut short.
   * @param {string} facelets any sign but a face's letter is grey
   * @param {import("./turns.js").Turn} [turn] the one that led to them
   */
  show(facelets, turn) {
    this.#stickers.forEach((sticker, at) => (sticker.dataset.colour = facelets[at]));
    for (const { piece, node } of this.#pieces) {
      for (const animation of node.getAnimations()) animation.cancel();
      if (!turn?.takes(piece) || wantsStillness()) continue;
      const transform = [-90 * turn.quarters, 0].map(
        (degrees) => `rotate3d(${turn.axis}, ${degrees}deg) ${placed(piece)}`,
      );
      const duration = QUARTER_MS * Math.sqrt(Math.abs(turn.quarters));
      node.animate({ transform }, { duration, easing: "ease-in-out" });
    }
  }

  /** The inner sides show while a layer turns. @param {number[]} piece */
  #piece(piece) {
    const sides = FRAMES.map(([right, down, out]) => {
      const transform = `matrix3d(${right},0,${down},0,${out},0,0,0,0,1) translateZ(0.5em)`;
      const side = element("div", { style: { transform } });
      const at = STICKERS.findIndex((it) => it.out === out && String(it.piece) === String(piece));
      if (at >= 0) this.#stickers[at] = side.appendChild(element("span"));
      return side;
    });
    return update(div("cubie", ...sides), { style: { transform: placed(piece) } });
  }

  /** @param {typeof USUAL} next */
  #look({ tilt, spin }) {
    angle = { tilt: Math.max(-90, Math.min(90, tilt)), spin };
    this.#body.style.transform = `rotateX(${angle.tilt}deg) rotateY(${spin}deg)`;
  }
}
