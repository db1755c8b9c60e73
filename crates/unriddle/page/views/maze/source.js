// Where a maze comes from: chance, or text in any form that the solver reads.

import { Terrain } from "../../core/terrain.js";

/** @import { Job } from "../../core/job.js" */
/** @typedef {{ rows: number, cols: number, walls: number | null, seed: number }} Recipe null walls make corridors */

export const LONGEST_SIDE = 101;

/** @param {Job} job @param {Recipe} recipe */
export async function randomMaze(job, { rows, cols, walls, seed }) {
  const drawn = await job.solved("maze random", [`${rows}x${cols}`], { seed, walls });
  return drawn && Terrain.read(drawn.maze);
}

/**
 * The solver reads the text, and echoes it in a regular form with its ends.
 * @param {Job} job @param {string} text
 * @returns {Promise<{ maze: Terrain, remark: string } | null>} null once the job has said why not
 */
export async function readMaze(job, text) {
  const reply = await job.ask("maze solve", [text]);
  const { input, from, to: ends } = reply?.answer ?? {};
  if (!from || !ends) return null;
  const to = ends.flat();
  if (input?.startsWith("type octile-corner")) {
    job.say("This view cannot show the cliffs of an octile-corner map.", "bad");
    return null;
  }
  const lines = input?.replace(/^type.*?\/map\//, "").split("/") ?? [];
  if (!input || Math.max(lines.length, lines[0].length) > LONGEST_SIDE) {
    job.say(`This view shows mazes of up to ${LONGEST_SIDE} × ${LONGEST_SIDE} cells.`, "bad");
    return null;
  }
  const isDrawn = input.startsWith("+");
  /** @type {string[][]} */
  const signs = lines.map((line) => [...line].map((it) => (" .SE".includes(it) ? "." : "#")));
  const place = (/** @type {number} */ line) => (isDrawn ? 2 * line - 1 : line - 1);
  signs[place(from[0])][place(from[1])] = "S";
  signs[place(to[0])][place(to[1])] = "E";
  const maze = Terrain.read(signs.map((line) => line.join("")).join("/"));
  if (!maze) job.say("This view needs a start and an end in different cells.", "bad");
  const remark = isDrawn ? "Walls between cells became cells, so each move now takes two." : "";
  return maze ? { maze, remark } : null;
}
