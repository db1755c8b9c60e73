// Workers, the module and stored tables in a browser.

import { keepTable, shelf } from "./tables.js";

const GIB = 2 ** 30;

/** Only some browsers tell, and roughly. */
const deviceGib = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : Infinity;

/** @type {import("../solver/types.d.ts").System<Map<string, Blob>>} */
export const system = {
  cores: navigator.hardwareConcurrency ?? 1,
  memoryBytes: Math.min(2, deviceGib / 2) * GIB,
  shelf,
  keepTable,

  async compile(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
    // Compiling while it arrives needs this type, which not every host sends.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  },

  startThread(receive) {
    // Bundlers know this form.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => receive(new Error(message ?? "cannot load the worker"));
    return { post: (order) => worker.postMessage(order), hold() {}, end: () => worker.terminate() };
  },
};
