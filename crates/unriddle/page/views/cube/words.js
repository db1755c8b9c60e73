// The solver's words about a cube, with colours in place of the letters of faces.

import { counted } from "../../core/words.js";
import { faceOf } from "./faces.js";

/** @typedef {{ moves: string[], length: number, optimal: boolean, side?: string, auf_before?: string, auf_after?: string }} Solution */

/** "UFR" is "white, green and red". @param {string} letters */
export function colours(letters) {
  const names = [...letters].map((letter) => faceOf(letter)?.colour ?? letter);
  return new Intl.ListFormat("en-GB").format(names);
}

/** @param {string} letters of the faces that meet at a piece */
const place = (letters) => `the ${colours(letters)} centres`;

/** @type {[RegExp, (...letters: string[]) => string][]} */
const REWORDINGS = [
  [/(?<=\d) of [`“]([URFDLB])[`”]/g, (letter) => ` ${colours(letter)}`],
  [/(?<=a colour has 9) facelets/g, () => " stickers"],
  [/has the colours of ([URFDLB]{2,3})\b/g, (letters) => `is ${colours(letters)}`],
  [
    /(?<=corners|edges) at ([URFDLB]{2,3}) and ([URFDLB]{2,3})\b/g,
    (one, other) => ` between ${place(one)} and between ${place(other)}`,
  ],
  [/(?<=corner|edge|piece) at ([URFDLB]{2,3})\b/g, (letters) => ` between ${place(letters)}`],
  [/ to ([URFDLB]{2,3})\b/g, (letters) => ` to the place between ${place(letters)}`],
];

/** @param {string} text */
export function inColours(text) {
  return REWORDINGS.reduce(
    (words, [pattern, reword]) => words.replace(pattern, (_, ...letters) => reword(...letters)),
    text,
  );
}

/** @param {{ length: number }} solution @param {string} metric */
export function size({ length }, metric) {
  return counted(length, metric === "qtm" ? "quarter turn" : "move");
}

/** With any free turns. @param {Solution} solution */
export function turnsOf({ moves, auf_before, auf_after }) {
  return [auf_before ?? "", ...moves, auf_after ?? ""].filter(Boolean);
}

/** As cubers write it, with any free turns in brackets. @param {Solution} solution */
export function written({ moves, auf_before, auf_after }) {
  const [before, after] = [auf_before, auf_after].map((turn) => turn && `(${turn})`);
  return [before, ...moves, after].filter(Boolean).join(" ");
}

/** The player lists the moves. @param {Solution} solution @param {string} metric */
export function summary(solution, metric) {
  const where = solution.side ? `, on ${colours(solution.side)}` : "";
  if (turnsOf(solution).length === 0) return `Already solved${where}.`;
  return `${size(solution, metric)}${where}, ${solution.optimal ? "proved" : "perhaps not"} shortest.`;
}
