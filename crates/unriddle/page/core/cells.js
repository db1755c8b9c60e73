// Boards as rows of signs. A board is never changed, so a history can keep it.

/** @typedef {string[][]} Board */
/** A row and a column from 0, or a change of them. @typedef {[number, number]} Place */

/** @type {Record<string, Place>} */
export const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
/** @type {Record<string, Place>} */
export const ARROWS = {
  ArrowUp: STEPS.U,
  ArrowDown: STEPS.D,
  ArrowLeft: STEPS.L,
  ArrowRight: STEPS.R,
};

/** @template T @param {number} length @param {(at: number) => T} make */
export const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));

/** @template T @param {number} rows @param {number} cols @param {(row: number, col: number) => T} sign */
export function boardOf(rows, cols, sign) {
  return listOf(rows, (row) => listOf(cols, (col) => sign(row, col)));
}

/** @param {Board} board @returns {[number, number]} */
export function sizeOf(board) {
  return [board.length, board[0].length];
}

/** @param {Board} board @param {Place} place @returns {string | undefined} nothing beyond the edge */
export function at(board, [row, col]) {
  return board[row]?.[col];
}

/** In reading order. @param {Board} board @param {string} sign */
export function placesOf(board, sign) {
  /** @type {Place[]} */
  const places = [];
  board.forEach((signs, row) => signs.forEach((it, col) => it === sign && places.push([row, col])));
  return places;
}

/** @param {Board} board @param {Place[]} places @param {string} sign */
export function stamped(board, places, sign) {
  const copy = board.map((signs) => [...signs]);
  for (const [row, col] of places) copy[row][col] = sign;
  return copy;
}

/** @param {Place} place @param {Place} change @returns {Place} */
export function plus([row, col], [down, across]) {
  return [row + down, col + across];
}

/** @param {Place} to @param {Place} from @returns {Place} */
export function minus(to, from) {
  return [to[0] - from[0], to[1] - from[1]];
}

/** Two places, or two boards of one size. @template {Board | Place} T @param {T} one @param {T} other */
export function same(one, other) {
  return String(one) === String(other);
}

/** The places along a way, from its start. @param {Place} start @param {Iterable<string>} way letters of `STEPS`, or pairs of them for diagonals */
export function trail(start, way) {
  const places = [start];
  for (const move of way) {
    places.push([...move].map((it) => STEPS[it]).reduce(plus, places[places.length - 1]));
  }
  return places;
}

/** @param {Place} change along a row or a column */
export function directionName([down, across]) {
  if (down) return down < 0 ? "up" : "down";
  return across < 0 ? "left" : "right";
}

/** @template T @param {T[]} items */
export function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
