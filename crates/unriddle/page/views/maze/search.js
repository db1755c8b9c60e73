// One method's search of a maze, as its answer tells it.

import { trail } from "../../core/cells.js";
import { counted, grouped } from "../../core/words.js";
import { strideOf, tileOf } from "./drawing.js";

/** @import { Answer, Reply } from "../../core/server.js" */

/**
 * The steps of a player. Each is one visit, until every open cell could have had one. Methods that
 * come back to cells may make a million, so from there on the steps grow.
 * @param {number} visits of the longest search @param {number} cells that are open
 */
export function timeline(visits, cells) {
  const steps = Math.min(visits, Math.max(3 * cells, 200));
  const grown = (/** @type {number} */ step) =>
    Math.round(cells * (visits / cells) ** ((step - cells) / (steps - cells)));
  const visitsAt = (/** @type {number} */ step) =>
    step <= cells ? step : Math.max(step, grown(step));
  return { steps, visitsAt };
}

/** The solver traces only the last pass of these, and makes none if there is no route. */
const ITERATIVE = ["iddfs", "idastar"];

export class Search {
  /** How many visits `#latest` has seen. */
  #seen = 0;
  #latest;
  #cells = 0;
  #maze;

  /** @param {Reply<Answer<"maze solve">>} reply @param {import("../../core/terrain.js").Terrain} maze */
  constructor({ answer, text }, maze) {
    const { rows, cols } = (this.#maze = maze);
    const { visited = [], reason, limit } = answer;
    this.answer = { ...answer, visited: [] };
    // The text of a search ends with the maze, which the pane draws.
    this.verdict = limit
      ? `Stopped by the ${limit} limit.`
      : reason
        ? `Impossible: ${reason}.`
        : text;
    /** Each visit's tile, as its place in reading order. */
    this.visits = Int32Array.from(visited, (cell) => {
      const [row, col] = tileOf(maze, cell);
      return row * cols + col;
    });
    this.#latest = new Int32Array(rows * cols);
  }

  /**
   * The search after so many visits. `latest` has the number of each cell's latest visit, or 0.
   * @param {number} step
   */
  at(step) {
    const visits = Math.min(step, this.visits.length);
    if (visits < this.#seen) {
      this.#latest.fill(0);
      this.#seen = this.#cells = 0;
    }
    while (this.#seen < visits) {
      const place = this.visits[this.#seen++];
      if (this.#latest[place] === 0) this.#cells++;
      this.#latest[place] = this.#seen;
    }
    const isOver = visits === this.visits.length;
    return { visits, cells: this.#cells, latest: this.#latest, isOver };
  }

  /** @param {number} step */
  effort(step) {
    const { visits, cells, isOver } = this.at(step);
    const { algorithm = "", status } = this.answer;
    const pass =
      ITERATIVE.includes(algorithm) && status !== "impossible" ? " in the last pass" : "";
    const seen = `${counted(cells, "cell")} visited${pass}`;
    if (isOver && this.answer.truncated) return `${seen}, in the first ${grouped(visits)} visits`;
    return visits === cells ? seen : `${seen}, in ${grouped(visits)} visits`;
  }

  /** @returns {[string, import("../../core/job.js").Tone]} */
  result() {
    const { status, length, cost, directions, optimal } = this.answer;
    if (status !== "solved") return [this.verdict, status === "invalid" ? "bad" : "warn"];
    const size = counted(length, "move") + (directions === 8 ? ` at cost ${cost.toFixed(2)}` : "");
    return optimal
      ? [`${size}, proved shortest`, "good"]
      : [`${size}, perhaps not shortest`, "plain"];
  }

  /** The route's tiles, counted from 0. */
  route() {
    if (this.answer.status !== "solved") return [];
    const steps = this.answer.moves.flatMap((move) => Array(strideOf(this.#maze)).fill(move));
    return trail(tileOf(this.#maze, this.answer.from), steps);
  }
}
