// The chessboard, with its queens and the squares that they attack.

import { update } from "../../core/dom.js";

/** @typedef {[row: number, col: number]} Square counted from 1 */

/** The selector asks for the letter form, and not an emoji. */
const QUEEN = "♛\uFE0E";
const SIGNS = { "given queen": QUEEN, queen: QUEEN, attacked: "×", free: "" };

/**
 * @param {import("../../core/grid.js").Grid} grid @param {number} size @param {Square[]} given
 * @param {number[]} rows of the queens in the first columns
 * @param {string} outcome of the last of them, or "" outside a search
 */
export function drawBoard(grid, size, given, rows, outcome) {
  const placed = rows.map((row, before) => [row, before + 1]);
  const queens = [...given, ...placed];
  grid.resize(size, size);
  grid.element.dataset.outcome = outcome;
  grid.each((cell, above, before) => {
    const [row, col] = [above + 1, before + 1];
    const isHere = (/** @type {number[]} */ [r, c]) => r === row && c === col;
    const attacks = (/** @type {number[]} */ [r, c]) =>
      r === row || c === col || Math.abs(r - row) === Math.abs(c - col);
    /** @type {keyof typeof SIGNS} */
    let state = queens.some(attacks) ? "attacked" : "free";
    if (queens.some(isHere)) state = given.some(isHere) ? "given queen" : "queen";
    const kinds = [
      state,
      (row + col) % 2 && "dark",
      col <= rows.length && "filled",
      outcome && col === rows.length + 1 && "next",
    ];
    update(cell, {
      class: kinds.filter(Boolean).join(" "),
      "aria-label": `Row ${row}, column ${col}: ${state}`,
      "data-row": col === 1 && row,
      "data-col": row === 1 && col,
    });
    if (cell.textContent !== SIGNS[state]) cell.textContent = SIGNS[state];
  });
}
