// How the signs of a file's `show` are drawn. Any sign that has no custom is a coloured tile with its text.

import { element, update } from "../../core/dom.js";

/**
 * @typedef {string[][]} Signs
 * @typedef {{ ground: string, piece?: string, text?: string }} Look
 */

/** @type {Map<string, Look>} */
const USUAL = new Map([
  ["", { ground: "void" }],
  ["#", { ground: "wall" }],
  [".", { ground: "floor" }],
  ["o", { ground: "floor", piece: "peg" }],
  ["=", { ground: "void", piece: "bar" }],
]);
/** Where there are walls and a man, the signs are Sokoban's. @type {Map<string, Look>} */
const WAREHOUSE = new Map([
  ...USUAL,
  [".", { ground: "goal" }],
  ["$", { ground: "void", piece: "box" }],
  ["*", { ground: "goal", piece: "box" }],
  ["@", { ground: "void", piece: "man" }],
  ["+", { ground: "goal", piece: "man" }],
]);
/** Successive multiples of it are far apart on the colour wheel. */
const GOLDEN_ANGLE = 137.5;
const HUES = new Map([
  ["X", 255],
  ["O", 70],
]);

/** In rows of one length. @param {Signs} signs @returns {Look[][]} */
export function looksOf(signs) {
  const all = new Set(signs.flat());
  const hasMan = all.has("@") || all.has("+");
  const known = hasMan && all.has("#") && (all.has("$") || all.has("*")) ? WAREHOUSE : USUAL;
  const width = signs.reduce((most, row) => Math.max(most, row.length), 1);
  /** @param {string} text @returns {Look} */
  const own = (text) =>
    text === "x" && !all.has("o")
      ? { ground: "goal floor" }
      : { ground: "floor", piece: /^\p{L}$/u.test(text) ? "disc" : "block", text };
  return (signs.length ? signs : [[]]).map((row) =>
    Array.from({ length: width }, (_, col) => (row[col] ?? "").trim()).map(
      (text) => known.get(text) ?? own(text),
    ),
  );
}

/** Whether every other cell is blank, as text must draw hexagons. @param {Look[][]} looks */
export function isStaggered(looks) {
  const parities = looks.flatMap((row, down) =>
    row.flatMap((look, across) => (look === USUAL.get("") ? [] : [(down + across) % 2])),
  );
  return looks.length > 1 && parities.length > 3 && new Set(parities).size === 1;
}

/** @param {Look} look */
export function tile({ ground, piece, text = "" }) {
  const code = [...text].reduce((sum, sign) => sum + (sign.codePointAt(0) ?? 0), 0);
  const style = {
    "--hue": HUES.get(text) ?? (code * GOLDEN_ANGLE) % 360,
    "--signs": [...text].length,
  };
  const token = piece && element("span", { "data-piece": piece, style }, text);
  return element("span", { class: "tile", "data-ground": ground }, token);
}

/** A board that only shows. @param {Signs} signs */
export function thumbnail(signs) {
  const looks = looksOf(signs);
  const style = { "--rows": looks.length, "--cols": looks[0].length };
  const node = element("span", { class: "grid", style }, ...looks.flat().map(tile));
  return update(node, { "data-staggered": isStaggered(looks), "aria-hidden": "true" });
}
