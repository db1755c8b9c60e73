// The server's two routes.

/**
 * A request in the words of the command line.
 * @typedef {{ family: string, verb: string, arguments?: string[], batch?: string, options?: Record<string, unknown>, time_limit?: string }} Request
 *
 * One answer: the fields that `--json` prints, the text, and the picture if `svg` was asked for.
 * @typedef {{ answer: { status: string, [field: string]: any }, text: string, svg?: string }} Reply
 *
 * @typedef {{ stage: string, done: number, total: number | null }} Progress
 * @typedef {{ job: number } | { progress: Progress } | { notice: string } | Reply} Message
 */

/**
 * Runs a job, which ends if the signal aborts.
 * @param {Request} request @param {AbortSignal} signal @param {(message: Message) => void} receive
 */
export async function stream(request, signal, receive) {
  const response = await fetch("api/jobs", {
    method: "POST",
    body: JSON.stringify(request),
    signal,
  });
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
