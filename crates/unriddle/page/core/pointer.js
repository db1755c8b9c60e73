// Dragging with the mouse, a pen or a finger.

/**
 * `end` is told whether the pointer was lifted, which it was not if a touch turned into scrolling.
 * @typedef {{ move: (event: PointerEvent) => void, end: (lifted: boolean) => void }} Drag
 */

/** Follows each pointer that goes down on a surface. @param {HTMLElement} surface @param {(down: PointerEvent) => Drag | void} begin */
export function offerDrags(surface, begin) {
  surface.onpointerdown = (down) => {
    const drag = down.button === 0 && down.isPrimary && begin(down);
    if (!drag) return;
    const ended = new AbortController();
    const track = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type === "pointermove") return drag.move(event);
      ended.abort();
      drag.end(event.type === "pointerup");
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, track, { signal: ended.signal });
    }
  };
}

/** In cells and their fractions. @param {Element} board @param {number} rows @param {number} cols @param {PointerEvent} event @returns {import("./cells.js").Place} */
export function pointOn(board, rows, cols, { clientX, clientY }) {
  const { top, left, height, width } = board.getBoundingClientRect();
  return [((clientY - top) / height) * rows, ((clientX - left) / width) * cols];
}
