// Refusals and tips in the page's words, where an option is a control.

/** @import { Common, common_Fault as Fault, common_Setting as Setting } from "../../answers.d.ts" */

/** Any other option is plainly the field that the user has just typed in. @type {Record<string, string>} */
const NAMES = { goal: "the goal", set: "the settings", pieces: "the pieces", start: "the level" };
/** @type {Record<string, string>} */
const TIPS = { goal: "Change the goal", fast: "Tick “Fast”" };
/** What to do in place of giving an option, in any family or in one. The page has no way to give any other. @type {Record<string, string>} */
const REMEDIES = {
  goal: "give a goal",
  "blocks goal": "give a goal with the Goal tool, under Edit",
  size: "first set the rows and columns",
  wall: "write # for a wall and . for an open cell",
  target: "give a goal with the Goal tool, under Edit",
  batch: "give only one",
};

/** @param {Setting} setting */
const named = ({ option }) => NAMES[option] ?? option.replaceAll("_", " ");

/** @param {Fault} fault @param {string} family */
function faultWords({ place, cause, options, readings, advice, remedy, other_remedy }, family) {
  const units = /** @type {const} */ (["value", "line", "row", "column"]);
  const numbers = units.filter((unit) => unit in place).map((unit) => `${unit} ${place[unit]}`);
  const where = [NAMES[place.option ?? ""], ...numbers].filter(Boolean).join(", ");
  const what = options ? `${named(options[0])} ${cause} ${named(options[1])}` : cause;
  const doubt = readings ? ` could be ${readings.join(" or ")}` : "";
  // No control gives one particular value.
  const remedies = [remedy, other_remedy].map(
    (it) =>
      it && it.values.length !== 1 && (REMEDIES[`${family} ${it.option}`] ?? REMEDIES[it.option]),
  );
  const ways = [advice, ...new Set(remedies)].filter(Boolean).join(", or ");
  return (where && `${where}: `) + what + doubt + (ways && `; ${ways}`);
}

/** A terminal's backticks become quotation marks. @param {string} text */
export const plain = (text) => text.replace(/`([^`\n]*)`/g, "“$1”");

/** @param {{ answer: Common, text: string }} reply @param {string} family */
export function replyWords({ answer: { fault, tip, tip_gain }, text }, family) {
  if (fault) return plain(faultWords(fault, family));
  return tip && tip.option in TIPS ? `${text}\n${TIPS[tip.option]} ${tip_gain}.` : text;
}
