// Questions to the solver, and the types of its answers.

import { send } from "./transport.js";

/**
 * @import { Common, Verbs } from "../../answers.d.ts"
 *
 * A family and a verb, such as "slide solve".
 * @typedef {keyof Verbs} Verb
 * @typedef {{ stage: string, done: number, total: number | null }} Progress
 */
/**
 * The verb's own options, and the two other fields of a request.
 * @template {Verb} V
 * @typedef {{ [option in Verbs[V]["options"]]?: unknown } & { batch?: string, time_limit?: string }} Options
 */
/**
 * @template {Verb} V
 * @typedef {Common & { status: "solved" } & Verbs[V]["fields"]} Solved
 */
/**
 * The fields that `--json` prints.
 * @template {Verb} V
 * @typedef {Solved<V> | Common & { status: Exclude<Common["status"], "solved"> } & Partial<Verbs[V]["fields"]>} Answer
 */
/**
 * One answer, its text, and the picture if `svg` was asked for.
 * @template {Common} [A=Common]
 * @typedef {{ answer: A, text: string, svg?: string }} Reply
 */

const RETRY_MS = 700;

/** The server runs as many jobs as it may. */
export class Crowded extends Error {}

/** Resolves a little later: to true, or to false if the signal has aborted. @param {AbortSignal} signal @returns {Promise<boolean>} */
export function rest(signal) {
  return new Promise((resolve) => setTimeout(() => resolve(!signal.aborted), RETRY_MS));
}

/** False if the signal aborts first. @param {AbortSignal} signal */
export async function untilServerAnswers(signal) {
  const answers = () => fetch("icon.svg", { cache: "no-store" }).then(Boolean, () => false);
  while (await rest(signal)) if (await answers()) return !signal.aborted;
  return false;
}

/**
 * Runs a job, which ends if the signal aborts.
 * @template {Verb} V @param {V} question @param {string[]} texts the arguments
 * @param {Options<V>} given @param {AbortSignal} signal
 * @param {(message: { job: number } | { progress: Progress } | { notice: string } | Reply<Answer<V>>) => void} receive
 */
export async function stream(question, texts, given, signal, receive) {
  const [[family, verb], { batch, time_limit, ...options }] = [question.split(" "), given];
  const request = { family, verb, arguments: texts, options, batch, time_limit };
  if (!(await send(request, signal, receive))) throw new Crowded();
}
