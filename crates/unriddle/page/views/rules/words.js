// The solver's verdicts and states, in the page's words.

import { counted, grouped } from "../../core/words.js";

/** @param {{ length: number, cost?: number, metric?: string }} way */
export function size({ length, cost = 0, metric }) {
  return counted(length, "move") + (metric === "cost" ? ` at a cost of ${grouped(cost)}` : "");
}

/** A state or a change, with arrows, and with names bare where that is as clear. @param {string} text */
export function readable(text) {
  const bare = (/** @type {string} */ name) =>
    /^"\p{L}[\p{L}\d_]*"$/u.test(name) ? name.slice(1, -1) : name;
  return text.replace(/"(?:\\.|[^"\\])*"| -> /g, (it) => (it === " -> " ? " → " : bare(it)));
}

/** @param {number | undefined} plies */
const inPlies = (plies) => (plies ? ` in ${counted(plies, "ply", "plies")}` : "");

/** @param {{ outcome?: string, plies?: number }} value */
export const valueWords = ({ outcome, plies }) => (outcome ? `a ${outcome}${inPlies(plies)}` : "");

/** The player lists the moves. @param {import("../../core/server.js").Solved<"rules solve">} answer */
export function summary(answer) {
  const { outcome, plies, metric, optimal } = answer;
  if (outcome === "draw") return "With best play, it is a draw.";
  if (outcome)
    return `With best play, the first player ${outcome === "win" ? "wins" : "loses"}${inPlies(plies)}.`;
  const best = metric === "cost" ? "cheapest" : "shortest";
  return `${size(answer)}, ${optimal ? "proved" : "perhaps not"} ${best}.`;
}
