// Where each sticker is in space, and where a move takes it.
// The axes are those of CSS: x runs to the right, y down, and z towards the front.

import { listOf } from "../../core/cells.js";
import { FACES } from "./faces.js";

/** @typedef {number[]} Vector */

/** For each face: where its columns run, where its rows run, and its outward direction. */
// prettier-ignore
export const FRAMES = [
  [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
  [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
  [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
  [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
  [[-1, 0, 0], [0, 1, 0], [0, 0, -1]],
];

/** The face whose direction a slice or a rotation follows. @type {Record<string, string>} */
const FOLLOWS = { M: "L", E: "D", S: "F", x: "R", y: "U", z: "F" };
/** @type {Record<string, [number, string]>} */
const AMOUNTS = { 2: [2, "a half turn"], "'": [-1, "anticlockwise"] };

/** @param {Vector} one @param {Vector} other */
const dot = (one, other) => one.reduce((sum, it, axis) => sum + it * other[axis], 0);

/** For each facelet, the middle of its piece, from -1 to 1, and the way that it faces. */
export const STICKERS = listOf(54, (at) => {
  const [right, down, out] = FRAMES[Math.floor(at / 9)];
  const [row, col] = [Math.floor((at % 9) / 3) - 1, (at % 3) - 1];
  return { piece: out.map((it, axis) => it + col * right[axis] + row * down[axis]), out };
});
const PLACES = new Map(STICKERS.map(({ piece, out }, at) => [String([piece, out]), at]));

/** @typedef {ReturnType<typeof turnOf>} Turn */

/** A move of a solution, such as `R'`, `Rw`, `r2`, `M` or `x`. @param {string} move */
export function turnOf(move) {
  const sign = move[0];
  const face = FACES.findIndex((it) => it.letter === (FOLLOWS[sign] ?? sign.toUpperCase()));
  const [{ name }, axis] = [FACES[face], FRAMES[face][2]];
  const [quarters, way] = AMOUNTS[move.slice(-1)] ?? [1, "clockwise"];
  let [heights, what] = [[1], `${name} face`];
  if ("MES".includes(sign)) [heights, what] = [[0], `middle layer, seen from the ${name} face`];
  else if (sign in FOLLOWS)
    [heights, what] = [[-1, 0, 1], `whole cube, seen from the ${name} face`];
  else if (/[a-z]/.test(move)) [heights, what] = [[0, 1], `two layers at the ${name} face`];
  return {
    axis,
    quarters,
    /** Null unless it turns one face alone. */
    face: String(heights) === "1" ? face : null,
    words: `${what}, ${way}`,
    /** @param {Vector} piece */
    takes: (piece) => heights.includes(dot(axis, piece)),
  };
}

/** The facelets after a move. @param {string} facelets @param {string} move */
export function turned(facelets, move) {
  const { axis, quarters, takes } = turnOf(move);
  /** @param {Vector} point */
  const quarter = (point) =>
    axis.map((own, at) => {
      const [next, last] = [(at + 1) % 3, (at + 2) % 3];
      return own * dot(axis, point) + axis[next] * point[last] - axis[last] * point[next];
    });
  const after = [...facelets];
  STICKERS.forEach(({ piece, out }, at) => {
    if (!takes(piece)) return;
    let place = [piece, out];
    for (let left = (quarters + 4) % 4; left > 0; left--) place = place.map(quarter);
    after[PLACES.get(String(place)) ?? at] = facelets[at];
  });
  return after.join("");
}
