// A framed drawing of a board, under a grid of unseen buttons that label its cells.

import { element, shape, update } from "../../core/dom.js";
import { Grid } from "../../core/grid.js";

/** @import { Place } from "./cells.js" */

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

  /** @param {import("./cells.js").Board} board @param {(sign: string, place: Place) => string} describe */
  show(board, describe) {
    const [rows, cols] = [board.length, board[0].length];
    update(this.element, { hidden: false, style: { "--rows": rows, "--cols": cols } });
    update(this.svg, { viewBox: `0 0 ${cols * CELL} ${rows * CELL}` });
    this.grid.resize(rows, cols);
    this.grid.each((cell, row, col) => {
      cell.ariaLabel = `Row ${row + 1}, column ${col + 1}: ${describe(board[row][col], [row, col])}`;
    });
  }

  /** In cells and their fractions. @param {PointerEvent} event @returns {Place} */
  pointOf(event) {
    const box = this.svg.getBoundingClientRect();
    const side = box.height / this.grid.cells.length;
    return [(event.clientY - box.top) / side, (event.clientX - box.left) / side];
  }

  /** @param {PointerEvent} event @returns {Place} */
  placeOf(event) {
    const [row, col] = this.pointOf(event);
    return [Math.floor(row), Math.floor(col)];
  }

  /**
   * Follows a pointer that has just gone down, until it lifts.
   * @param {PointerEvent} down @param {AbortSignal} leaving
   * @param {(event: PointerEvent) => void} move @param {(lifted: boolean) => void} end
   */
  follow(down, leaving, move, end) {
    const ended = new AbortController();
    const options = { signal: AbortSignal.any([leaving, ended.signal]) };
    const track = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type === "pointermove") return move(event);
      ended.abort();
      end(event.type === "pointerup");
    };
    addEventListener("pointermove", track, options);
    addEventListener("pointerup", track, options);
    addEventListener("pointercancel", track, options);
  }
}
