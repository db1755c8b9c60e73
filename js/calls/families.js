// A function for each verb.

import { Pool } from "../solver/pool.js";
import { answerOf, parseExactly } from "./answers.js";
import { Failure, InvalidInput } from "./errors.js";
import { batchText, movesText, optionValue, text } from "./text.js";
import { DECLARED } from "./verbs.js";

/**
 * @import { Request, System } from "../solver/types.d.ts"
 * @import { Declared, Shared } from "./types.d.ts"
 *
 * @typedef {{ pool: Pick<Pool<unknown>, "run">, family: string, verb: string } & Declared} Verb
 * @typedef {Shared & Record<string, unknown>} Options
 */

const SHARED = ["signal", "progress", "time_limit", "memory_limit", "batch"];

/** @param {Verb} verb @param {unknown[]} values @param {Options} options @returns {Request} */
function requestOf({ family, verb, takesMoves }, values, options) {
  const isMoves = (/** @type {number} */ place) => takesMoves && place === values.length - 1;
  const own = Object.entries(options).filter(([name]) => !SHARED.includes(name));
  return {
    family,
    verb,
    arguments: values.map((value, place) => (isMoves(place) ? movesText : text)(value)),
    options: Object.fromEntries(own.map(([name, value]) => [name, optionValue(name, value)])),
    batch: "batch" in options ? batchText(options.batch) : undefined,
    time_limit: "time_limit" in options ? text(options.time_limit) : undefined,
  };
}

/** @param {Verb} verb @param {unknown[]} values @param {Options} options @param {boolean} isPaced */
async function* answers(verb, values, options, isPaced) {
  const request = requestOf(verb, values, options);
  const memoryLimit = "memory_limit" in options ? text(options.memory_limit) : undefined;
  for await (const line of verb.pool.run(request, {
    signal: options.signal,
    memoryLimit,
    isPaced,
  })) {
    const message = parseExactly(line);
    if (message.progress) options.progress?.(message.progress);
    if (!message.answer) continue;
    const answer = answerOf(line, message, verb.wholes ?? [], request);
    // One bad line does not end a batch.
    if (!("line" in answer)) {
      if (answer.status === "invalid") throw new InvalidInput(answer.error, answer.fault);
      if (answer.status === "failed") throw new Failure(answer.error);
    }
    yield answer;
  }
}

/** @param {Verb} verb @param {unknown[]} values @param {Options} options */
async function* listing(verb, values, options) {
  for await (const answer of answers(verb, values, options, true)) {
    if (answer.status !== "impossible") yield answer;
  }
}

/** @param {Verb} verb @param {unknown[]} values @param {Options} options */
async function collected(verb, values, options) {
  const found = [];
  for await (const answer of answers(verb, values, options, false)) found.push(answer);
  const isRange = verb.takesRange && /^\s*\d[^/\n]*\.\.[^/\n]*\s*$/.test(String(values[0]));
  const isPlural = isRange || hasAny(options, ["batch", ...(verb.plural ?? [])]);
  return found.length === 1 && !isPlural ? found[0] : found;
}

/** @param {Options} options @param {string[]} names */
const hasAny = (options, names) => names.some((name) => (options[name] ?? false) !== false);

/** @param {Verb} verb @param {unknown[]} given the arguments, and then any options */
function call(verb, given) {
  const last = given.at(-1);
  const hasOptions = Object.prototype.toString.call(last) === "[object Object]";
  const values = given.slice(0, hasOptions ? -1 : undefined);
  while (values.length && values.at(-1) === undefined) values.pop();
  const entries = Object.entries(hasOptions ? /** @type {Options} */ (last) : {});
  const options = Object.fromEntries(entries.filter(([, value]) => (value ?? null) !== null));
  const lists = verb.listsUnless && !hasAny(options, verb.listsUnless);
  return (lists ? listing : collected)(verb, values, options);
}

/** @template T, U @param {Record<string, T>} object @param {(value: T, key: string) => U} change */
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** @template Shelf @param {System<Shelf>} system */
export function families(system) {
  const pool = new Pool(system);
  return mapped(DECLARED, (verbs, family) =>
    Object.fromEntries(
      Object.entries(verbs).map(([verb, declared]) => [
        verb.replaceAll("-", "_"),
        (/** @type {unknown[]} */ ...given) => call({ pool, family, verb, ...declared }, given),
      ]),
    ),
  );
}
