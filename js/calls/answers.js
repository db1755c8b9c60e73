// From the solver's lines to answers.

import { commandAdvice } from "../solver/command.js";

const LONG_NUMBER = /[[:,]-?\d{16,}[\]},]/;
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/g;
const MARK = "\0whole";

/** It gives a BigInt where `JSON.parse` would round. @param {string} json */
export function parseExactly(json) {
  if (!LONG_NUMBER.test(json)) return JSON.parse(json);
  const marked = json.replace(TOKENS, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(+token)
      ? JSON.stringify({ [MARK]: token })
      : token,
  );
  return JSON.parse(marked, (_, value) => (value?.[MARK] ? BigInt(value[MARK]) : value));
}

/** @param {any} value @param {string[]} path @returns {any} */
function withWholes(value, path) {
  if (Array.isArray(value)) return value.map((item) => withWholes(item, path));
  if (!path.length) return typeof value === "string" ? BigInt(value) : value;
  if (value === null || typeof value !== "object") return value;
  for (const key of path[0] === "*" ? Object.keys(value) : [path[0]]) {
    if (Object.hasOwn(value, key)) value[key] = withWholes(value[key], path.slice(1));
  }
  return value;
}

/**
 * @param {string} line @param {{ answer: any, text: string, svg?: string }} reply the line, parsed
 * @param {string[][]} wholes @param {import("../solver/types.d.ts").Request} request
 */
export function answerOf(line, { answer, text, svg }, wholes, request) {
  const advice = answer.limit === "memory" ? `\n${commandAdvice(request)}` : "";
  return Object.defineProperties(wholes.reduce(withWholes, answer), {
    // A quotation mark inside the words is escaped, so the last such key is the reply's own.
    json: { get: () => line.slice('{"answer":'.length, line.lastIndexOf(',"text":"')) },
    svg: { value: svg },
    toString: { value: () => text + advice },
  });
}
