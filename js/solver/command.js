// The command line that asks the same as a request, for a job that is too large here.

/** @import { Request } from "./types.d.ts" */

const LONGEST_WORD = 500;

/** Double quotes serve in every shell, if the text has none of these signs. @param {string} text */
function quoted(text) {
  if (/^[\w./=+-]+$/.test(text)) return text;
  return /["$\\!%]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** @param {Request} request */
export function commandAdvice({ family, verb, arguments: texts, options, batch }) {
  /** @type {string[]} */
  const files = [];
  /** @param {string} what */
  const file = (what) => (files.push(`the ${what} in ${what}.txt`), `${what}.txt`);
  /** @param {string} text */
  const fits = (text) => text.length <= LONGEST_WORD && !/[\n`]/.test(text);

  const words = texts.map((text, place) =>
    fits(text) || place > 0 ? quoted(text) : `--file ${file("puzzle")}`,
  );
  if (batch !== undefined) words.push(`--batch ${file("batch")}`);
  for (const [name, given] of Object.entries(options)) {
    const flag = `--${name.replaceAll("_", "-")}`;
    for (const value of [given ?? []].flat()) {
      if (value === false || name === "svg") continue;
      const text = String(value);
      words.push(value === true ? flag : `${flag} ${fits(text) ? quoted(text) : file(name)}`);
    }
  }
  const saved = files.length ? `, with ${files.join(" and ")}` : "";
  return `The program can use all of a computer's memory. Run this${saved}:\n${["unriddle", family, verb, ...words].join(" ")}`;
}
