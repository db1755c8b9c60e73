// A worker in a browser.

/* global FileReaderSync */

import { Instance } from "../solver/instance.js";

/** Each read costs a call to another process, so it takes this much at once. */
const WINDOW_BYTES = 8 << 20;

/** @type {Instance<Map<string, Blob>> | undefined} */
let instance;

/** @param {Map<string, Blob>} shelf @param {string} name @returns {import("../solver/types.d.ts").TableFile | null} */
function open(shelf, name) {
  const file = shelf.get(name);
  if (!file) return null;
  let [start, held] = [0, new Uint8Array()];
  return {
    bytes: file.size,
    read(into, position) {
      if (position >= start + held.length) {
        const piece = file.slice(position, position + WINDOW_BYTES);
        [start, held] = [position, new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece))];
      }
      const bytes = held.subarray(position - start).subarray(0, into.length);
      into.set(bytes);
      return bytes.length;
    },
  };
}

onmessage = ({ data: order }) => {
  instance ??= new Instance(order, (report) => postMessage(report), open);
  instance.run(order);
};
