// A board of square cells, for the mouse, a finger or the keyboard.

import { ARROWS, boardOf } from "./cells.js";
import { element, update } from "./dom.js";

/** One of a group's buttons, of which Tab stops at the one that last had the focus. @param {Element} group @param {() => unknown} press */
export function member(group, press) {
  const button = element("button", { type: "button", tabindex: -1, onclick: press });
  button.onfocus = () => {
    group.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
  };
  return button;
}

/** One stop for Tab. The arrows move within it, and Enter or Space presses. It counts from 0. */
export class Grid {
  /** @type {HTMLButtonElement[][]} */
  cells = [];

  /** @param {string} label @param {(row: number, col: number) => unknown} press @param {...Element} overlays */
  constructor(label, press, ...overlays) {
    this.overlays = overlays;
    this.press = press;
    this.element = element("div", { class: "grid", role: "group", "aria-label": label });
  }

  /** Makes new, blank cells, unless it has this size already. @param {number} rows @param {number} cols */
  resize(rows, cols) {
    if (this.cells.length === rows && this.cells[0]?.length === cols) return;
    this.cells = boardOf(rows, cols, (row, col) => this.#cell(row, col));
    update(this.element, { style: { "--rows": rows, "--cols": cols } });
    this.element.replaceChildren(...this.cells.flat(), ...this.overlays);
    this.cells[0][0].tabIndex = 0;
  }

  /** @param {(cell: HTMLButtonElement, row: number, col: number) => unknown} visit */
  each(visit) {
    this.cells.forEach((cells, row) => cells.forEach((cell, col) => visit(cell, row, col)));
  }

  /** @param {number} row @param {number} col */
  #cell(row, col) {
    const cell = member(this.element, () => this.press(row, col));
    cell.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      this.cells[row + step[0]]?.[col + step[1]]?.focus();
    };
    return cell;
  }
}
