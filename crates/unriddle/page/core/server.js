// The server's two routes.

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
  const request = JSON.stringify({ family, verb, arguments: texts, options, batch, time_limit });
  const response = await fetch("api/jobs", { method: "POST", body: request, signal });
  if (response.status === 503) throw new Crowded();
  const body = /** @type {ReadableStream<BufferSource>} */ (response.body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    for (const line of lines) {
      signal.throwIfAborted();
      receive(JSON.parse(line));
    }
  }
}

/** Makes a job answer now, with what it has proved. @param {number} job */
export function stop(job) {
  return fetch(`api/jobs/${job}`, { method: "DELETE" });
}
