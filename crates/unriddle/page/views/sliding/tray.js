// A framed drawing of a board, under a grid of unseen buttons that label its cells.

import { sizeOf } from "../../core/cells.js";
import { element, shape, update } from "../../core/dom.js";
import { Grid } from "../../core/grid.js";

/** @import { Board, Place } from "../../core/cells.js" */

/** The side of a cell in the drawing. */
export const CELL = 100;

/** The CSS `translate` of a drawing at a place. @param {Place} place */
export function translation([row, col]) {
  return `${col * CELL}px ${row * CELL}px`;
}

export class Tray {
  svg = shape("svg");

  /** @param {(place: Place) => unknown} press */
  constructor(press) {
    this.grid = new Grid("Board", (row, col) => press([row, col]));
    this.element = element("div", { class: "tray", hidden: true }, this.svg, this.grid.element);
  }

  /** @param {Board} board @param {(sign: string, place: Place) => string} describe */
  show(board, describe) {
    const [rows, cols] = sizeOf(board);
    update(this.element, { hidden: false, style: { "--rows": rows, "--cols": cols } });
    update(this.svg, { viewBox: `0 0 ${cols * CELL} ${rows * CELL}` });
    this.grid.resize(rows, cols);
    this.grid.each((cell, row, col) => {
      cell.ariaLabel = `Row ${row + 1}, column ${col + 1}: ${describe(board[row][col], [row, col])}`;
    });
  }
}

/** Whether the user last went to a control by Tab, and so means to work it by keys. */
let isTabbing = false;
addEventListener("keydown", ({ key }) => (isTabbing ||= key === "Tab"), true);
addEventListener("pointerdown", () => (isTabbing = false), true);

/**
 * Offers keys to the board wherever the focus is, unless a control needs them.
 * @param {AbortSignal} signal @param {(key: string) => boolean} take tells whether it used the key
 */
export function onKeys(signal, take) {
  const listen = (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isChoice = target.matches("select, [type=radio], [type=checkbox]");
    const needsKeys = isChoice ? isTabbing : target.closest("input, textarea");
    if (needsKeys || !take(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("keydown", listen, { signal, capture: true });
}
