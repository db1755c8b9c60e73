// The moves and goals of a sliding puzzle.

import {
  anyOf,
  ARROWS,
  at,
  boardOf,
  directionName,
  minus,
  placesOf,
  plus,
  same,
  stamped,
} from "../../core/cells.js";

/** @import { Board, Place } from "../../core/cells.js" */

export const BLANK = "0";
/** A walk this long leaves a board of any size quick to solve exactly. */
const LONGEST_LIGHT_SHUFFLE = 36;

/** @param {string} text in the solver's canonical form */
export function read(text) {
  // A lone row ends with a slash.
  return text
    .split("/")
    .filter(Boolean)
    .map((tiles) => tiles.split(" "));
}

/** @param {Board} board */
export function written(board) {
  return board.map((tiles) => tiles.join(" ")).join("/");
}

/** With a line for each row, and the columns lined up. @param {Board} board */
export function laidOut(board) {
  return board.map((tiles) => tiles.map((tile) => tile.padStart(2)).join(" ")).join("\n");
}

/** @param {Board} board @param {string} tile */
export function placeOf(board, tile) {
  return placesOf(board, tile)[0];
}

/** @param {string} goal a name, or a board in canonical form @param {number} rows @param {number} cols */
export function goalBoard(goal, rows, cols) {
  const inOrder = (/** @type {number} */ first) =>
    boardOf(rows, cols, (row, col) => String((first + row * cols + col) % (rows * cols)));
  if (goal === "last") return inOrder(1);
  if (goal === "first") return inOrder(0);
  if (goal !== "spiral") return read(goal);
  const board = boardOf(rows, cols, () => BLANK);
  let [row, col, down, across] = [0, 0, 0, 1];
  for (let tile = 1; tile < rows * cols; tile++) {
    board[row][col] = String(tile);
    if (at(board, [row + down, col + across]) !== BLANK) [down, across] = [across, -down];
    [row, col] = [row + down, col + across];
  }
  return board;
}

/** @param {Board} board @param {Place} one @param {Place} other */
export function swapped(board, one, other) {
  const [first, second] = [one, other].map(([row, col]) => board[row][col]);
  return stamped(stamped(board, [one], second), [other], first);
}

/** From a tile towards the blank, if they share a line. @param {Board} board @param {Place} place @returns {Place | null} */
export function wayToBlank(board, place) {
  const [down, across] = minus(placeOf(board, BLANK), place);
  const isInLine = at(board, place) && (down === 0) !== (across === 0);
  return isInLine ? [Math.sign(down), Math.sign(across)] : null;
}

/** Slides a tile, and those between it and the blank. @param {Board} board @param {Place} place @param {string} metric */
export function slide(board, place, metric) {
  const way = wayToBlank(board, place);
  /** @type {import("../sliding/play.js").Step[]} */
  const steps = [];
  for (let blank = placeOf(board, BLANK); way && !same(blank, place); blank = minus(blank, way)) {
    board = swapped(board, blank, minus(blank, way));
    const stroke = metric === "mtm" ? (way[0] ? "column" : "row") : null;
    steps.push({ board, stroke, move: board[blank[0]][blank[1]] });
  }
  return steps;
}

/** @param {Board} board @param {string} tile */
export function advice(board, tile) {
  const way = minus(placeOf(board, BLANK), placeOf(board, tile));
  return `Slide ${tile} ${directionName(way)}.`;
}

/** Why a board of two rows and columns or more cannot be solved. @param {Board} board @param {Board} goal */
export function obstacle(board, goal) {
  const astray = board
    .flat()
    .filter((tile, at) => tile !== goal.flat()[at])
    .sort((a, b) => +a - +b);
  const fault =
    astray.length === 2 && !astray.includes(BLANK)
      ? `two tiles are swapped, ${astray.join(" and ")}`
      : "at best, two tiles end up swapped";
  return `Impossible: ${fault}. No moves can swap just two tiles. Swap any two under Edit, and it can be solved.`;
}

/** A short random walk that never steps straight back, and ends elsewhere. @param {Board} goal */
export function lightlyShuffled(goal) {
  const length = Math.min(LONGEST_LIGHT_SHUFFLE, 2 * goal.flat().length);
  let [board, blank] = [goal, placeOf(goal, BLANK)];
  let before = blank;
  for (let step = 0; step < length || same(board, goal); step++) {
    const near = Object.values(ARROWS).map((change) => plus(blank, change));
    const next = anyOf(near.filter((place) => at(goal, place) && !same(place, before)));
    [board, before, blank] = [swapped(board, blank, next), blank, next];
  }
  return board;
}
