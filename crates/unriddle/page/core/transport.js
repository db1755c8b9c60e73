// The server's two routes. The site has another module in this one's place.

/** @import { Request } from "../../../../js/solver/types.d.ts" */

export const LOST =
  "The solver does not answer. Start unriddle serve again, and this goes on by itself.";
export const UNTIL_BACK = "once unriddle serve runs again";

/**
 * Runs a job, which ends if the signal aborts. False if there is no room for it now.
 * @param {Request} request @param {AbortSignal} signal @param {(message: any) => void} receive
 */
export async function send(request, signal, receive) {
  const json = JSON.stringify(request);
  const response = await fetch("api/jobs", { method: "POST", body: json, signal });
  if (response.status === 503) return false;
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
  return true;
}

/** Makes a job answer now, with what it has proved. @param {number} job */
export async function stop(job) {
  await fetch(`api/jobs/${job}`, { method: "DELETE" });
}
