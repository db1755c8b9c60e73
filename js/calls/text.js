// JavaScript's values as the text that the command line takes.

import { InvalidInput } from "./errors.js";

/** @param {unknown} value */
function scalar(value) {
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new InvalidInput(`${value} may have been rounded; give a BigInt or text`);
  }
  if (["string", "bigint"].includes(typeof value) || Number.isFinite(value)) return String(value);
  const shown = value && typeof value === "object" ? "an object" : String(value);
  throw new InvalidInput(`expected text, a number or an array, not ${shown}`);
}

/** The solver reads pasted lists and matrices itself. @param {unknown} value @returns {string} */
function pasted(value) {
  if (Array.isArray(value)) return `[${Array.from(value, pasted).join(", ")}]`;
  return typeof value === "string" ? JSON.stringify(value) : scalar(value);
}

/** @param {unknown} value */
export const text = (value) => (Array.isArray(value) ? pasted(value) : scalar(value));

/** @param {unknown} value @returns {value is unknown[]} */
const isFlat = (value) => Array.isArray(value) && !value.some(Array.isArray);

/** @param {unknown} value */
export const movesText = (value) =>
  isFlat(value) ? Array.from(value, scalar).join(" ") : text(value);

/** A flat array repeats the option. @param {string} name @param {unknown} value */
export function optionValue(name, value) {
  if (typeof value === "boolean") return value;
  if (!isFlat(value)) return text(value);
  if (!value.length) throw new InvalidInput(`${name}: give one value at least`);
  return Array.from(value, scalar);
}

/** @param {unknown} batch */
export function batchText(batch) {
  if (!Array.isArray(batch)) return scalar(batch);
  const lines = Array.from(batch, text);
  // The solver would skip such a line, or take it for two.
  const unfit = lines.findIndex((line) => /[\r\n]|^\s*$/.test(line));
  if (unfit >= 0) throw new InvalidInput(`batch: item ${unfit + 1} must be one line of text`);
  return lines.join("\n");
}
