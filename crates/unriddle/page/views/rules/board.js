// A state: the picture that the file's `show` gives, or else its variables.

import { breakable, div, element, fill, update, wantsStillness } from "../../core/dom.js";
import { Grid } from "../../core/grid.js";
import { parts } from "./moves.js";
import { isStaggered, looksOf, tile } from "./tiles.js";
import { readable } from "./words.js";

/**
 * @import { Place } from "../../core/cells.js"
 * @import { Look, Signs } from "./tiles.js"
 */

const MOTION = { duration: 140, easing: "ease-out" };
/** A move that changes more cells is not animated. */
const MOST_MOVING = 60;
/** These come and go, rather than travel. */
const STILL = ["peg", "bar"];

/** @param {Look} look */
const pieceOf = ({ piece, text }) => piece && `${piece} ${text}`;

export class Board {
  /** @type {Look[][]} */
  #looks = [];
  /** @type {string[]} */
  #settings = [];
  #grid;
  #variables = element("div", {
    class: "variables",
    tabindex: 0,
    role: "group",
    "aria-label": "State",
  });

  /** @param {(place: Place) => unknown} press @param {(place: Place | null) => unknown} point */
  constructor(press = () => {}, point = () => {}) {
    this.#grid = new Grid("Board", (row, col) => press([row, col]));
    const over = (/** @type {Event} */ { target }) =>
      this.#grid.each(
        (cell, row, col) => cell.contains(/** @type {Node} */ (target)) && point([row, col]),
      );
    const out = () => point(null);
    update(this.#grid.element, {
      onpointerover: over,
      onfocusin: over,
      onpointerleave: out,
      onfocusout: out,
    });
    this.element = div("board", this.#grid.element, this.#variables);
    this.#grid.element.hidden = this.#variables.hidden = true;
  }

  focus() {
    const cell = this.#grid.element.querySelector("button[tabindex='0']");
    const target = this.#grid.element.hidden ? this.#variables : cell;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {string} state @param {Signs | undefined} signs @param {boolean} follows whether one move led here */
  show(state, signs, follows) {
    [this.#grid.element.hidden, this.#variables.hidden] = [!signs, Boolean(signs)];
    if (signs) this.#draw(signs, follows);
    else this.#list(parts(readable(state)), follows);
  }

  /** Sets a `data-` attribute on just these cells. @param {string} name @param {Place[]} places */
  mark(name, places) {
    const marked = new Set(places.map(String));
    this.#grid.each((cell, ...place) =>
      cell.toggleAttribute(`data-${name}`, marked.has(String(place))),
    );
  }

  /** @param {string[]} settings such as `jug=[2,3]` @param {boolean} follows */
  #list(settings, follows) {
    const rows = settings.map((setting) => {
      const [name, ...value] = setting.split("=");
      const isNew = follows && !this.#settings.includes(setting);
      const shown = element("strong", {}, ...breakable(value.join("=")));
      return element("p", { "data-changed": isNew }, element("span", {}, `${name} = `), shown);
    });
    fill(this.#variables, rows);
    this.#settings = settings;
  }

  /** @param {Signs} signs @param {boolean} follows */
  #draw(signs, follows) {
    const [before, looks] = [this.#looks, looksOf(signs)];
    const hadFocus = this.element.contains(document.activeElement);
    this.#looks = looks;
    this.#grid.resize(looks.length, looks[0].length);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
    update(this.#grid.element, { "data-staggered": isStaggered(looks) });
    /** @type {Place[]} */
    const changed = [];
    this.#grid.each((cell, row, col) => {
      const [old, look] = [before[row]?.[col], looks[row][col]];
      cell.ariaLabel = `Row ${row + 1}, column ${col + 1}: ${signs[row]?.[col]?.trim() || "blank"}`;
      if (cell.firstChild && JSON.stringify(old) === JSON.stringify(look)) return;
      cell.replaceChildren(tile(look));
      if (old) changed.push([row, col]);
    });
    if (follows && changed.length <= MOST_MOVING && !wantsStillness())
      this.#animate(before, changed);
  }

  /** A piece slides from a cell that has lost one like it, and any other grows. @param {Look[][]} before @param {Place[]} changed */
  #animate(before, changed) {
    const left = new Set(changed);
    for (const [row, col] of changed) {
      const [look, cell] = [this.#looks[row][col], this.#grid.cells[row][col]];
      const from = [...left].find(([r, c]) => pieceOf(before[r][c]) === pieceOf(look));
      const token = cell.querySelector("[data-piece]");
      if (!from || STILL.includes(look.piece ?? "")) {
        token?.animate({ scale: [0.4, 1] }, MOTION);
        continue;
      }
      left.delete(from);
      const [across, down] = [
        (from[1] - col) * cell.offsetWidth,
        (from[0] - row) * cell.offsetHeight,
      ];
      token?.animate({ translate: [`${across}px ${down}px`, "0 0"] }, MOTION);
    }
  }
}
