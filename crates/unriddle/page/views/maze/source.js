// A maze from text in any form that the solver reads.

import { same } from "../../core/cells.js";
import { Terrain } from "../../core/terrain.js";
import { cellsOf, Drawing, tileOf } from "./drawing.js";

export const LONGEST_SIDE = 101;
const TOO_LARGE = `shows mazes of up to ${LONGEST_SIDE} × ${LONGEST_SIDE} cells`;

/** A maze, with the directions that its form brings. @typedef {{ maze: Terrain, directions?: string }} Reading */

/**
 * The solver reads the text, and echoes it in a regular form with its ends.
 * @param {import("../../core/job.js").Job} job @param {string} text
 * @returns {Promise<Reading | void>} nothing once the job has said why not
 */
export async function readMaze(job, text) {
  const reply = await job.ask("maze solve", [text]);
  const { input, from, to: ends } = reply?.answer ?? {};
  if (!from || !ends) return;
  const to = /** @type {[number, number]} */ (ends.flat());
  const refuse = (/** @type {string} */ words) => job.say(`This view ${words}.`, "bad");
  const isCliffed = input?.startsWith("type octile-corner");
  if (isCliffed) return refuse("cannot show the cliffs of an octile-corner map");
  if (!input) return refuse(TOO_LARGE);
  const Form = input.startsWith("+") ? Drawing : Terrain;
  const lines = input.replace(/^type.*?\/map\//, "").split("/");
  const bare = new Form(lines.map((line) => line.replace(/[ SE]/g, ".").replace(/[^.]/g, "#")));
  if (Math.max(...cellsOf(bare)) > LONGEST_SIDE) return refuse(TOO_LARGE);
  if (same(from, to)) return refuse("needs a start and an end in different cells");
  const maze = bare.with(tileOf(bare, from), "S").with(tileOf(bare, to), "E");
  job.say("");
  return { maze, directions: input.startsWith("type") ? "8" : undefined };
}
