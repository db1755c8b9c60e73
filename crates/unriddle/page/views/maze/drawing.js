// A maze whose walls lie between its cells, as one drawn with `+--+` has them.

import { boardOf } from "../../core/cells.js";
import { isEnd, Terrain } from "../../core/terrain.js";

/** @import { Place } from "../../core/cells.js" */

/** A closed tile's sign, by whether its row and its column are odd. */
const STROKES = ["+-", "|#"];

/** Its places are tiles. Cells are those at odd places, and walls and posts the rest. */
export class Drawing extends Terrain {
  toString() {
    const stroked = (/** @type {string} */ line, /** @type {number} */ row) =>
      line.replaceAll(".", " ").replace(/#/g, (_, col) => STROKES[row % 2][col % 2]);
    return this.lines.map(stroked).join("/");
  }

  /** An end goes to a cell, and only the inner walls change. @type {Terrain["with"]} */
  with([row, col], sign) {
    /** @type {Place} */
    const inner = [Math.min(row | 1, this.rows - 2), Math.min(col | 1, this.cols - 2)];
    if (isEnd(sign)) return new Drawing(super.with(inner, sign).lines);
    const isWall = (row + col) % 2 === 1 && isInside([row, col], this.rows, this.cols);
    return isWall ? new Drawing(super.with([row, col], sign).lines) : this;
  }

  /** To so many cells. The outer wall moves out or in. @type {Terrain["resized"]} */
  resized(rows, cols) {
    const odd = (/** @type {unknown} */ _, /** @type {number} */ at) => at % 2 === 1;
    const old = new Terrain(this.lines.filter(odd).map((line) => [...line].filter(odd).join("")));
    const cells = old.resized(rows, cols);
    const [height, width] = [2 * rows + 1, 2 * cols + 1];
    const tiles = boardOf(height, width, (row, col) => {
      if (row % 2 && col % 2) return cells.at([row >> 1, col >> 1]);
      if ((row + col) % 2 === 0 || !isInside([row, col], height, width)) return "#";
      return isInside([row, col], this.rows, this.cols) ? this.at([row, col]) : ".";
    });
    return new Drawing(tiles.map((line) => line.join("")));
  }
}

/** Whether a tile is within the outer wall. @param {Place} tile @param {number} rows @param {number} cols */
function isInside([row, col], rows, cols) {
  return row > 0 && col > 0 && row < rows - 1 && col < cols - 1;
}

/** The tiles that a move crosses. @param {Terrain} maze */
export const strideOf = (maze) => (maze instanceof Drawing ? 2 : 1);

/** The tile of a cell as the solver names it, from 1. @param {Terrain} maze @param {number[]} cell @returns {Place} */
export const tileOf = (maze, [row, col]) => [strideOf(maze) * row - 1, strideOf(maze) * col - 1];

/** The rows and columns of cells. @param {Terrain} maze @returns {[number, number]} */
export function cellsOf(maze) {
  return [Math.floor(maze.rows / strideOf(maze)), Math.floor(maze.cols / strideOf(maze))];
}
