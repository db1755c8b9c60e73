// The rounded outline of joined cells.

import { plus, STEPS } from "../../core/cells.js";
import { CELL } from "../sliding/tray.js";

/** @import { Place } from "../../core/cells.js" */

/** Clockwise from the top: side N of a cell faces AROUND[N], and runs towards AROUND[N + 1]. @type {Place[]} */
const AROUND = [STEPS.U, STEPS.R, STEPS.D, STEPS.L];

/** An SVG path, with a loop for each hole too. @param {Place[]} places @param {number} gap from the cells' edges @param {number} radius */
export function outline(places, gap, radius) {
  const inside = new Set(places.map(String));
  const has = (/** @type {Place} */ place) => inside.has(String(place));
  const walked = new Set();
  let path = "";
  for (const start of places) {
    for (let first = 0; first < 4; first++) {
      if (has(plus(start, AROUND[first]))) continue;
      const corners = [];
      for (let [cell, side] = [start, first]; !walked.has(`${cell} ${side}`);) {
        walked.add(`${cell} ${side}`);
        const [out, along] = [AROUND[side], AROUND[(side + 1) % 4]];
        const ahead = plus(cell, along);
        if (has(ahead) && !has(plus(ahead, out))) {
          cell = ahead;
          continue;
        }
        // Round the cell's own corner, or else into a bend, where the outline turns outwards.
        const turn = has(ahead) ? -1 : 1;
        const point = (/** @type {number} */ before, /** @type {number} */ after) =>
          [1, 0].map(
            (axis) =>
              (cell[axis] + 0.5) * CELL +
              along[axis] * (CELL / 2 - turn * gap - before) +
              out[axis] * (CELL / 2 - gap - turn * after),
          );
        corners.push(`${point(radius, 0)}Q${point(0, 0)} ${point(0, radius)}`);
        [cell, side] = [turn > 0 ? cell : plus(ahead, out), (side + 4 + turn) % 4];
      }
      if (corners.length) path += `M${corners.join("L")}Z`;
    }
  }
  return path;
}
