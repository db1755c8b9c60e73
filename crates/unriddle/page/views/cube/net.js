// The unfolded cube, and the palette that paints it.

import { div, element, shape, update } from "../../core/dom.js";
import { Grid } from "../../core/grid.js";
import { BLANK, faceOf, FACES, isCentre, UNPAINTED } from "./faces.js";

/** @import { Turn } from "./turns.js" */

/** A quarter turn and a half turn clockwise. They run between the stickers, clear of the letters. */
const ARROWS = [
  "M-17 17V-7q0-10 10-10H20l-8-7m8 7l-8 7",
  "M-17 17V-7q0-10 10-10H7q10 0 10 10V20l7-8m-7 8l-7-8",
];

export class Net {
  #facelets = BLANK;
  #change;
  #arrow = shape("path");
  #turning = shape("svg", { class: "arrow", viewBox: "-50 -50 100 100" }, this.#arrow);
  #counts = FACES.map(() => element("small"));
  #brushes = FACES.map((_, at) => element("input", { type: "radio", name: "brush", checked: !at }));
  #stickers;
  #faces;

  /** @param {(facelets: string) => unknown} change is told of each stroke */
  constructor(change) {
    this.#change = change;
    // The net takes from a grid only the cells that it needs. The arrows stop where those end.
    const grid = new Grid("The net", (row, col) =>
      this.#press(this.#stickers.indexOf(grid.cells[row][col])),
    );
    grid.resize(9, 12);
    this.#stickers = FACES.flatMap(({ row, col }) =>
      grid.cells.slice(3 * row, 3 * row + 3).flatMap((cells) => cells.slice(3 * col, 3 * col + 3)),
    );
    this.#stickers[0].tabIndex = 0;
    this.#stickers.forEach((it, at) => update(it, { onkeydown: (key) => this.#type(at, key) }));
    this.#faces = FACES.map(({ row, col }, face) => {
      const area = { "grid-area": `${row + 1} / ${col + 1}` };
      return update(div("face", ...this.#stickers.slice(9 * face, 9 * face + 9)), { style: area });
    });
    this.element = grid.element;
    this.element.className = "net";
    this.element.replaceChildren(...this.#faces);

    const pots = FACES.map(({ letter }, face) => {
      const pot = element("span", { "data-colour": letter }, letter);
      return element("label", {}, this.#brushes[face], pot, this.#counts[face]);
    });
    const palette = { class: "palette", role: "radiogroup", "aria-label": "Paint" };
    this.palette = element("div", palette, ...pots);
  }

  /** @param {string} facelets @param {Turn} [turn] the one that led to them */
  show(facelets, turn) {
    this.#facelets = facelets;
    this.#stickers.forEach((sticker, at) => {
      const [letter, face] = [facelets[at], FACES[Math.floor(at / 9)]];
      const place = isCentre(at) ? "centre" : (at % 9) + 1;
      const label = `${face.name} ${place}: ${faceOf(letter)?.colour ?? "unpainted"}`;
      update(sticker, { "data-colour": letter, "aria-label": label });
      sticker.textContent = letter === UNPAINTED ? "" : letter;
    });
    FACES.forEach(({ letter, colour }, face) => {
      const count = facelets.split(letter).length - 1;
      this.#counts[face].textContent = `${count} of 9`;
      this.#counts[face].className = count > 9 ? "over" : "";
      this.#brushes[face].ariaLabel = `${colour}, ${count} of 9`;
    });
    this.#showTurn(turn);
  }

  /** @param {Turn} [turn] */
  #showTurn(turn) {
    this.#turning.remove();
    this.#faces.forEach((face, at) => {
      update(face, { "data-turned": turn?.face === at });
      if (turn?.face !== at) return;
      const transform = `scale(${Math.sign(turn.quarters)} 1)`;
      update(this.#arrow, { d: ARROWS[Math.abs(turn.quarters) - 1], transform });
      face.append(this.#turning);
    });
  }

  /** A centre never changes, so pressing one picks up its colour. @param {number} place */
  #press(place) {
    if (isCentre(place))
      this.#brushes[FACES.findIndex((it) => it.letter === this.#facelets[place])].click();
    else this.#paint(place, FACES[this.#brushes.findIndex((it) => it.checked)].letter);
  }

  /** A letter paints and moves on, so that a cube can be typed as it is read. @param {number} place @param {KeyboardEvent} event */
  #type(place, event) {
    const letter = faceOf(event.key)?.letter;
    if (!letter || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!isCentre(place)) this.#paint(place, letter);
    if (this.#facelets[place] === letter) this.#stickers[place + 1]?.focus();
  }

  /** @param {number} place @param {string} letter */
  #paint(place, letter) {
    if (this.#facelets[place] === letter) return;
    this.#change(this.#facelets.slice(0, place) + letter + this.#facelets.slice(place + 1));
  }
}
