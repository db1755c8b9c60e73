// The board of a packing: its layers side by side, as the solver's picture has them.

import { listOf } from "../../core/cells.js";
import { Terrain } from "../../core/terrain.js";

export const SIDES = { min: 1, max: 24, value: 6 };
export const LAYERS = { min: 1, max: 6, value: 1 };

/** @typedef {[rows: number, cols: number, layers: number]} Size */

/** The signs of each row, in each layer. @param {Terrain} board */
const split = (board) => board.lines.map((line) => line.split("|"));

/** @param {Terrain} board @returns {Size} */
export function sizeOf(board) {
  const [layers] = split(board);
  return [board.rows, layers[0].length, layers.length];
}

/** With the holes and optional cells of `old` that fit. @param {Size} size @param {Terrain} [old] */
export function sized([rows, cols, layers], old) {
  const signs = old && split(old);
  const line = (/** @type {number} */ row, /** @type {number} */ layer) =>
    listOf(cols, (col) => signs?.[row]?.[layer]?.[col] ?? ".").join("");
  return new Terrain(listOf(rows, (row) => listOf(layers, (layer) => line(row, layer)).join("|")));
}

/** Reads only what `written` writes. @param {string} text */
export function read(text) {
  const given = /^(\d+)x(\d+)(?:x(\d+))?$/.exec(text);
  const drawn = /^[.#?|/]+$/.test(text) ? new Terrain(text.split("/")) : undefined;
  /** @type {Size | undefined} */
  const size = given ? [+given[1], +given[2], +(given[3] ?? 1)] : drawn && sizeOf(drawn);
  if (!size?.every((side, axis) => side >= 1 && side <= (axis < 2 ? SIDES : LAYERS).max)) return;
  const board = sized(size, drawn);
  return given || String(board) === text ? board : undefined;
}

/** A size if it is plain, and else a picture. @param {Terrain} board */
export function written(board) {
  const size = sizeOf(board);
  return /[#?]/.test(String(board)) ? String(board) : size.slice(0, size[2] > 1 ? 3 : 2).join("x");
}
