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

/** How many answers of each verb are remembered. */
const MOST = { "rules play": 50, "rules solve": 3, "rules random": 3, "rules explain": 3 };
/** By verb, and then by question, the oldest first. @type {Map<string, Map<string, Reply<any>[]>>} */
const remembered = new Map();

/**
 * Asks, unless the answer is remembered. Undo then repeats no search, and the board does not blink.
 * @template {keyof typeof MOST} V
 * @param {Job} job @param {V} verb @param {Source} source @param {Options<V>} options
 * @returns {Promise<Reply<Answer<V>>[] | null>}
 */
export async function search(job, verb, { file, ...settings }, options, afresh = false) {
  const key = JSON.stringify([file, settings, { ...options, time_limit: null }]);
  const answers = remembered.get(verb) ?? new Map();
  remembered.set(verb, answers);
  /** @type {Reply<Answer<V>>[] | undefined} */
  const known = afresh ? undefined : answers.get(key);
  if (known) job.cancel();
  for (const reply of known ?? []) if (reply.answer.status !== "solved") job.tell(reply);
  const replies = known ?? (await job.run(verb, [file], { ...settings, ...options }));
  if (!replies) return null;
  answers.delete(key);
  answers.set(key, replies);
  if (answers.size > MOST[verb]) answers.delete(answers.keys().next().value);
  return replies;
}

/** The position after some moves, with no reply. @param {Job} job @param {Source} source @param {string[]} moves */
export async function look(job, source, moves, isGame = false) {
  // The solver is told that the user is to move.
  const options = { moves: moves.join(" "), second: isGame && moves.length % 2 === 1, cells: true };
  return (await search(job, "rules play", source, options))?.at(-1)?.answer;
}
