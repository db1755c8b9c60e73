// The site's transport, which stands in for the page's `core/transport.js`.

import { system } from "../browser/system.js";
import { commandAdvice } from "../solver/command.js";
import { Pool } from "../solver/pool.js";

export const LOST = "The solver could not be loaded. This goes on once the network is back.";
export const UNTIL_BACK = "once the network is back";

const pool = new Pool(system);
/** @type {Map<number, AbortController>} */
const running = new Map();
let lastJob = 0;

/** @type {typeof import("../../crates/unriddle/page/core/transport.js").send} */
export async function send(request, signal, receive) {
  const [job, stopper] = [++lastJob, new AbortController()];
  running.set(job, stopper);
  try {
    receive({ job });
    const lines = pool.run(request, { signal: AbortSignal.any([signal, stopper.signal]) });
    for await (const line of lines) {
      signal.throwIfAborted();
      const message = JSON.parse(line);
      if (message.answer?.limit === "memory") {
        message.text += `\nThat is beyond a browser. ${commandAdvice(request)}`;
      }
      receive(message);
    }
    return true;
  } finally {
    running.delete(job);
  }
}

/** @param {number} job */
export async function stop(job) {
  running.get(job)?.abort();
}
