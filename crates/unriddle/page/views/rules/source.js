// Asking about a rule file.

/**
 * @import { Job } from "../../core/job.js"
 * @import { Answer, Options, Reply } from "../../core/server.js"
 *
 * The text, its settings, and a level if one is chosen, as the solver takes them.
 * @typedef {{ file: string, set: string, start?: string }} Source
 */

/** A word of a shell, with its quoted parts. */
const WORDS = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\S)+/g;
const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'/g;
const OPTION = /^--set(?:=|$)/;

/** Takes off the `--set` and the quotes that a command line needs, if they are there. @param {string} typed */
export function bareSettings(typed) {
  if (!/^\s*--set\b/.test(typed)) return typed;
  const words = (typed.match(WORDS) ?? []).map((word) =>
    word
      .replace(OPTION, ",")
      .replace(QUOTED, (_, double, single) => single ?? double.replace(/\\(["\\])/g, "$1")),
  );
  return words.join(" ").replace(/^,\s*/, "");
}

/** The settings that comments offer, as in `#  a shorter race:  --set target=20`. @param {string} text */
export function variantsOf(text) {
  const lines = text.matchAll(/^# {0,9}(\S[^:\n]{0,59}): +(--set .*)$/gm);
  return [...lines].map(([, title, settings]) => ({ title, settings: settings.trim() }));
}

/** @param {string} text @param {string} settings @param {string} start @returns {Source} */
export function sourceOf(text, settings, start) {
  // One word alone would be taken for the name of a bundled puzzle.
  const file = /\S\s+\S/.test(text) ? text : `${text} # #`;
  return { file, set: bareSettings(settings), start: start || undefined };
}

/** The last question of each verb. @type {Map<string, { key: string, replies: Reply<any>[] }>} */
const asked = new Map();

/**
 * Runs a search, unless it was the last of its kind: undoing a move should not repeat it.
 * @template {"rules solve" | "rules random" | "rules explain"} V
 * @param {Job} job @param {V} verb @param {Source} source @param {Options<V>} options
 * @returns {Promise<Reply<Answer<V>>[] | null>}
 */
export async function search(job, verb, { file, ...settings }, options, afresh = false) {
  const key = JSON.stringify([file, settings, { ...options, time_limit: null }]);
  const last = asked.get(verb);
  if (last?.key === key && !afresh) {
    job.cancel();
    for (const reply of last.replies) if (reply.answer.status !== "solved") job.tell(reply);
    return last.replies;
  }
  const replies = await job.run(verb, [file], { ...settings, ...options });
  if (replies) asked.set(verb, { key, replies });
  return replies;
}
