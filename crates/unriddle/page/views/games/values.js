// What a move is worth to the player who makes it.

import { span } from "../../core/dom.js";
import { counted } from "../../core/words.js";

/**
 * Only an `outcome` is proved. A `score` is an estimate, in hundredths of a man.
 * @typedef {{ outcome?: string, plies?: number, atMost?: boolean, score?: number }} Value
 */

/** @param {number} score @param {number} digits */
function men(score, digits) {
  /** @type {Intl.NumberFormatOptions} */
  const format = { signDisplay: "exceptZero", maximumFractionDigits: digits };
  return (score / 100).toLocaleString("en", format).replace("-", "−");
}

/** @param {Value} value */
export function valueWords({ outcome, plies, atMost, score }) {
  if (!outcome) return score === undefined ? "no proved value" : `estimate ${men(score, 2)} men`;
  if (!plies || outcome === "draw") return `a ${outcome}`;
  return `a ${outcome} ${atMost ? "within" : "in"} ${counted(plies, "ply", "plies")}`;
}

/** @param {Value} value @param {boolean} roomy whether a whole word fits */
export function badge({ outcome, plies, score }, roomy = false) {
  const name = roomy ? outcome : outcome?.[0].toUpperCase();
  const length = plies && outcome !== "draw" ? `${roomy ? " " : ""}${plies}` : "";
  const guess = score === undefined ? "?" : `${men(score, 1)}?`;
  return span(`value ${outcome ?? "unproved"}`, name ? name + length : guess);
}

/** What a screen reader should add about a move. @param {import("./match.js").Scene} scene @param {string} move */
export function remarks({ values, hint }, move) {
  const value = values.get(move);
  return (value ? `, ${valueWords(value)}` : "") + (move === hint ? ", the hint" : "");
}
