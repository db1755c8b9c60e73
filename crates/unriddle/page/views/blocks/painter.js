// The tools that edit a board and its goal. The solver judges the result.

import { at, boardOf, minus, placesOf, plus, sizeOf, stamped, STEPS } from "../../core/cells.js";
import { EMPTY, isPiece, namesOf, WALL } from "./pieces.js";

/** @import { Board, Place } from "../../core/cells.js" */
/** @typedef {{ board: Board, goal: Board | null }} Draft */

/** The solver reads `o` as empty, and `x` as a wall. */
const NAMES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz123456789"];

export const TOOLS = { piece: "Piece", wall: "Wall", erase: "Erase", goal: "Goal" };
/** @type {Record<string, string>} */
export const TOOL_HELP = {
  piece:
    "Drag over empty cells to draw a piece. A click beside the outlined piece adds to it; " +
    "click that piece to finish it.",
  wall: "Click an empty cell to build a wall, or a wall to remove it.",
  erase: "Click a piece or a wall to remove it.",
  goal: "Click a piece, then the cell where that part of it must end.",
};

/** The goal's pieces with their new shapes, where they still fit. @param {Draft} draft @param {Board} board the edited one @returns {Draft} */
function refitted(draft, board) {
  let goal = boardOf(...sizeOf(board), () => EMPTY);
  for (const name of namesOf(draft.goal)) {
    const shift = minus(placesOf(draft.goal ?? [], name)[0], placesOf(draft.board, name)[0]);
    const places = placesOf(board, name).map((place) => plus(place, shift));
    const fits = places.every((place) => at(goal, place) === EMPTY && at(board, place) !== WALL);
    if (fits) goal = stamped(goal, places, name);
  }
  return { board, goal: namesOf(goal).length ? goal : null };
}

/** Pieces that the new edge would cut are removed. @param {Draft} draft @param {number} rows @param {number} cols */
export function resized(draft, rows, cols) {
  const isCut = (/** @type {string} */ sign) =>
    isPiece(sign) && placesOf(draft.board, sign).some(([row, col]) => row >= rows || col >= cols);
  const board = boardOf(rows, cols, (row, col) => {
    const sign = at(draft.board, [row, col]) ?? EMPTY;
    return isCut(sign) ? EMPTY : sign;
  });
  return refitted(draft, board);
}

export class Painter {
  tool = "piece";
  /** A cell of the piece that the tool is working on. @type {Place | null} */
  held = null;

  /** A click. @param {Draft} draft @param {Place} place @returns {Draft | null} null if nothing changes */
  press(draft, place) {
    const { board } = draft;
    const [sign, chosen] = [at(board, place), this.chosen(board)];
    const paint = (/** @type {Place[]} */ places, /** @type {string} */ paint) =>
      refitted(draft, stamped(board, places, paint));
    if (sign === undefined) return null;
    if (this.tool === "goal" && chosen) return this.#aim(draft, chosen, place);
    if (this.tool === "wall" || this.tool === "erase") {
      if (sign === WALL) return paint([place], EMPTY);
      if (this.tool === "wall") return sign === EMPTY ? paint([place], WALL) : null;
      return sign === EMPTY ? null : paint(placesOf(board, sign), EMPTY);
    }
    if (this.tool === "goal" || sign !== EMPTY) {
      this.held = sign === chosen ? null : place;
      return null;
    }
    const joins = Object.values(STEPS).some((step) => at(board, plus(place, step)) === chosen);
    const name = joins ? chosen : NAMES.find((name) => !namesOf(board).includes(name));
    this.held = place;
    return name ? paint([place], name) : null;
  }

  /** A drag has reached a cell. It only adds, or with the eraser, only removes. @param {Draft} draft @param {Place} place */
  sweep(draft, place) {
    const isEmpty = at(draft.board, place) === EMPTY;
    return this.tool === "erase" || isEmpty ? this.press(draft, place) : null;
  }

  /** The name of the piece that the tool is working on. @param {Board} board */
  chosen(board) {
    const sign = this.held ? at(board, this.held) : undefined;
    return isPiece(sign) ? sign : null;
  }

  /** Wants a piece as near to a place as the edges allow, in place of any other wanted there. @param {Draft} draft @param {string} name @param {Place} place */
  #aim({ board, goal }, name, place) {
    const [from, size] = [placesOf(board, name), sizeOf(board)];
    const [down, across] = minus(place, this.held ?? place).map((shift, axis) => {
      const span = from.map((cell) => cell[axis]);
      return Math.max(-Math.min(...span), Math.min(size[axis] - 1 - Math.max(...span), shift));
    });
    const to = from.map((cell) => plus(cell, [down, across]));
    if (to.some((cell) => at(board, cell) === WALL)) return null;
    const ousted = [name, ...to.map((cell) => goal && at(goal, cell))];
    const rest = boardOf(...size, (row, col) =>
      goal && !ousted.includes(goal[row][col]) ? goal[row][col] : EMPTY,
    );
    this.held = null;
    return { board, goal: stamped(rest, to, name) };
  }
}
