// A maze from text in any form that the solver reads.

import { Terrain } from "../../core/terrain.js";

export const LONGEST_SIDE = 101;

/**
 * The solver reads the text, and echoes it in a regular form with its ends.
 * @param {import("../../core/job.js").Job} job @param {string} text
 * @returns {Promise<{ maze: Terrain, remark: string } | void>} nothing once the job has said why not
 */
export async function readMaze(job, text) {
  const reply = await job.ask("maze solve", [text]);
  const { input, from, to: ends } = reply?.answer ?? {};
  if (!from || !ends) return;
  const to = ends.flat();
  const refuse = (/** @type {string} */ words) => job.say(`This view ${words}.`, "bad");
  const isCliffed = input?.startsWith("type octile-corner");
  if (isCliffed) return refuse("cannot show the cliffs of an octile-corner map");
  const lines = input?.replace(/^type.*?\/map\//, "").split("/") ?? [];
  if (!input || Math.max(lines.length, lines[0].length) > LONGEST_SIDE) {
    return refuse(`shows mazes of up to ${LONGEST_SIDE} × ${LONGEST_SIDE} cells`);
  }
  const isDrawn = input.startsWith("+");
  /** @type {string[][]} */
  const signs = lines.map((line) => [...line].map((it) => (" .SE".includes(it) ? "." : "#")));
  const place = (/** @type {number} */ line) => (isDrawn ? 2 * line - 1 : line - 1);
  signs[place(from[0])][place(from[1])] = "S";
  signs[place(to[0])][place(to[1])] = "E";
  const maze = Terrain.read(signs.map((line) => line.join("")).join("/"));
  if (!maze) return refuse("needs a start and an end in different cells");
  const remark = isDrawn ? "Walls between cells became cells, so each move now takes two." : "";
  return { maze, remark };
}
