// A worker in Node.

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { Instance } from "../solver/instance.js";
import { ENDING } from "./tables.js";

/** @type {Instance<string> | undefined} */
let instance;

/** @param {string} folder @param {string} name @returns {import("../solver/types.d.ts").TableFile | null} */
function open(folder, name) {
  const path = join(folder, name + ENDING);
  /** The solver does not say when it is done, so no file stays open. @param {Uint8Array} into @param {number} position */
  const read = (into, position) => {
    const file = openSync(path, "r");
    try {
      return readSync(file, into, { position });
    } finally {
      closeSync(file);
    }
  };
  try {
    return { bytes: statSync(path).size, read };
  } catch {
    return null;
  }
}

parentPort?.on("message", (order) => {
  instance ??= new Instance(order, (report) => parentPort?.postMessage(report), open);
  instance.run(order);
});
