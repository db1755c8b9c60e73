// A flag that one thread sets once, and that another can see while it computes.
//
// A busy worker receives no message, and a page shares no memory with it unless the host sends
// special headers. Such a page revokes the URL of a blob, which the worker keeps trying to load.

/** @import { Latch } from "./types.d.ts" */

const NAP_MS = 5;

/** @returns {Latch} */
export function newLatch() {
  const sharesMemory = globalThis.crossOriginIsolated ?? true;
  return sharesMemory ? new Int32Array(new SharedArrayBuffer(4)) : URL.createObjectURL(new Blob());
}

/** @param {Latch} latch */
export function release(latch) {
  if (typeof latch === "string") return URL.revokeObjectURL(latch);
  Atomics.store(latch, 0, 1);
  Atomics.notify(latch, 0);
}

/** @param {string} url */
function loads(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** A content policy may forbid it, which must not pass for a release. @type {boolean | undefined} */
let loadsBlobs;

/** @param {Latch} latch */
export function isReleased(latch) {
  if (typeof latch !== "string") return Atomics.load(latch, 0) === 1;
  loadsBlobs ??= loads(URL.createObjectURL(new Blob()));
  return loadsBlobs && !loads(latch);
}

/** Blocks a worker until either is released. @param {Latch} latch @param {Latch} other */
export function waitForEither(latch, other) {
  const word = typeof latch === "string" ? privateWord() : latch;
  while (!isReleased(latch) && !isReleased(other) && loadsBlobs !== false) {
    Atomics.wait(word, 0, 0, NAP_MS);
  }
}

/** @type {Int32Array | undefined} */
let ownWord;

/** Any page may make such memory, though it may not share it. It serves to sleep on. */
function privateWord() {
  ownWord ??= new Int32Array(
    new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer,
  );
  return ownWord;
}
