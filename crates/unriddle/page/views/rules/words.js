// The solver's verdicts, in a line each.

import { counted, grouped } from "../../core/words.js";

/** @param {{ length: number, cost?: number, metric?: string }} way */
export function size({ length, cost = 0, metric }) {
  return counted(length, "move") + (metric === "cost" ? ` at a cost of ${grouped(cost)}` : "");
}

/** @param {number | undefined} plies */
const inPlies = (plies) => (plies ? ` in ${counted(plies, "ply", "plies")}` : "");

/** @param {{ outcome?: string, plies?: number }} value */
export const valueWords = ({ outcome, plies }) => (outcome ? `a ${outcome}${inPlies(plies)}` : "");

/** The player lists the moves. @param {import("../../core/server.js").Solved<"rules solve">} answer */
export function summary(answer) {
  const { outcome, plies, metric, optimal } = answer;
  if (outcome === "draw") return "A draw: neither player can force a win.";
  if (outcome) return `The first player ${outcome === "win" ? "wins" : "loses"}${inPlies(plies)}.`;
  const best = metric === "cost" ? "cheapest" : "shortest";
  return `${size(answer)}, ${optimal ? "proved" : "perhaps not"} ${best}.`;
}
