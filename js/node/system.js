// Workers, the module and stored tables in Node.

import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { keepTable, shelf } from "./tables.js";

/** @type {import("../solver/types.d.ts").System<string>} */
export const system = {
  cores: availableParallelism(),
  memoryBytes: Math.floor(
    Math.min(2 ** 31, totalmem() / 2, process.constrainedMemory() / 2 || Infinity),
  ),
  shelf: async () => shelf(),
  keepTable,

  async compile(url) {
    return WebAssembly.compile(await readFile(url));
  },

  startThread(receive) {
    // A worker refuses some of the options that its parent may have, such as --input-type.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", receive).on("error", receive);
    return {
      post: (order) => worker.postMessage(order),
      hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  },
};
