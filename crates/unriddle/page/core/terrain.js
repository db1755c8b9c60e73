// A rectangle of open and closed cells with a start and an end, and the tools that edit it.

import { boardOf, listOf, minus, same } from "./cells.js";
import { modes } from "./controls.js";
import { offerDrags, pointOn } from "./pointer.js";

/** @import { Place } from "./cells.js" */
/** @typedef {"." | "#" | "S" | "E"} Sign open, closed, the start, or the end */

/** Each edit gives a new terrain. As text, it is the picture that `paths` and `maze` read. */
export class Terrain {
  /** @param {string[]} lines of signs, with one start and one end */
  constructor(lines) {
    this.lines = lines;
    this.rows = lines.length;
    this.cols = lines[0].length;
  }

  /** With its ends in opposite corners. @param {number} rows @param {number} cols */
  static open(rows, cols) {
    const signs = `S${".".repeat(rows * cols - 2)}E`;
    return new Terrain(listOf(rows, (row) => signs.slice(row * cols, (row + 1) * cols)));
  }

  /** Reads only what `toString` writes. @param {string} text */
  static read(text) {
    const lines = text.split("/");
    const isEven = lines.every((line) => line.length === lines[0].length);
    const hasEnds = ["SE", "ES"].includes(text.replace(/[.#/]/g, ""));
    return isEven && hasEnds ? new Terrain(lines) : undefined;
  }

  toString() {
    return this.lines.join("/");
  }

  /** @param {Place} cell */
  at([row, col]) {
    return /** @type {Sign} */ (this.lines[row][col]);
  }

  /** The nearest cell. @param {Place} point @returns {Place} */
  within([row, col]) {
    const line = (/** @type {number} */ at, /** @type {number} */ lines) =>
      Math.max(0, Math.min(lines - 1, Math.floor(at)));
    return [line(row, this.rows), line(col, this.cols)];
  }

  /** The first cell with a sign. @param {Sign} sign @returns {Place} */
  find(sign) {
    const row = this.lines.findIndex((line) => line.includes(sign));
    return [row, this.lines[row].indexOf(sign)];
  }

  /** An end moves to the cell. Nothing covers an end. @param {Place} cell @param {Sign} sign */
  with(cell, sign) {
    if (isEnd(this.at(cell))) return this;
    const lines = this.lines.map((line) => (isEnd(sign) ? line.replace(sign, ".") : line));
    const [row, col] = cell;
    lines[row] = lines[row].slice(0, col) + sign + lines[row].slice(col + 1);
    return new Terrain(lines);
  }

  /**
   * Keeps the closed cells and the ends that fit. An end that does not fit goes to the nearest free cell, and
   * one in the last corner stays in the last corner.
   * @param {number} rows @param {number} cols
   */
  resized(rows, cols) {
    const signs = boardOf(rows, cols, (row, col) => (this.lines[row]?.[col] === "#" ? "#" : "."));
    const cells = boardOf(rows, cols, (row, col) => /** @type {Place} */ ([row, col])).flat();
    const isInside = (/** @type {Sign} */ end) =>
      this.find(end)[0] < rows && this.find(end)[1] < cols;
    /** @type {Sign[]} */
    const ends = isInside("S") ? ["S", "E"] : ["E", "S"];
    for (const end of ends) {
      const isInCorner = same(this.find(end), [this.rows - 1, this.cols - 1]);
      /** @type {Place} */
      const wanted = isInCorner ? [rows - 1, cols - 1] : this.find(end);
      const distance = (/** @type {Place} */ cell) => Math.hypot(...minus(cell, wanted));
      const free = cells.filter(([row, col]) => ".#".includes(signs[row][col]));
      const [row, col] = free.reduce((best, cell) =>
        distance(cell) < distance(best) ? cell : best,
      );
      Object.assign(signs[row], { [col]: end });
    }
    return new Terrain(signs.map((line) => line.join("")));
  }

  /** What a tool lays down from a cell on. An end that is pressed is picked up. @param {Sign} tool @param {Place} cell @returns {Sign} */
  brush(tool, cell) {
    const sign = this.at(cell);
    if (isEnd(sign)) return sign;
    return tool === "#" && sign === "#" ? "." : tool;
  }
}

/** @param {Sign} sign */
export function isEnd(sign) {
  return sign === "S" || sign === "E";
}

/** @param {string} closed what a closed cell is called @param {(tool: Sign) => unknown} take */
export function toolChooser(closed, take) {
  const tools = { "#": closed, S: "Start", E: "End" };
  return modes("Tool", tools, "#", (tool) => take(/** @type {Sign} */ (tool)));
}

/** The end that a key places, if any. @param {KeyboardEvent} event */
export function endForKey({ key, ctrlKey, metaKey, altKey }) {
  const sign = /** @type {Sign} */ (key.toUpperCase());
  return isEnd(sign) && !ctrlKey && !metaKey && !altKey ? sign : null;
}

/**
 * @typedef {object} Editor
 * @property {() => boolean} [isOff] whether a pointer just presses cells for now
 * @property {() => Terrain} terrain the one that is shown
 * @property {(cell: Place) => Sign} begin what a stroke from a cell lays down
 * @property {(draft: Terrain, cell: Place, sign: Sign) => Terrain} lay
 * @property {(draft: Terrain) => void} preview
 * @property {(draft: Terrain) => void} commit
 */

/**
 * Lets a pointer draw on an element that the terrain fills. A touch that turns into scrolling
 * changes nothing.
 * @param {HTMLElement} surface @param {Editor} editor
 */
export function offerStrokes(surface, editor) {
  offerDrags(surface, (down) => {
    if (editor.isOff?.()) return;
    const before = editor.terrain();
    const cellAt = (/** @type {PointerEvent} */ event) =>
      before.within(pointOn(surface, before.rows, before.cols, event));
    let [draft, last] = [before, cellAt(down)];
    const sign = editor.begin(last);
    /** @param {PointerEvent} event */
    function move(event) {
      // An answer may have brought another terrain since the stroke began.
      if (before !== editor.terrain()) return;
      const cell = cellAt(event);
      if (!isEnd(sign)) {
        for (const it of between(last, cell)) draft = editor.lay(draft, it, sign);
      } else if (!isEnd(before.at(cell)) || before.at(cell) === sign) {
        // An end that is dragged opens only the cell where it is dropped.
        draft = editor.lay(before, cell, sign);
      }
      last = cell;
      editor.preview(draft);
    }
    /** @param {boolean} lifted */
    function end(lifted) {
      const isKept = lifted && before === editor.terrain();
      if (isKept && String(draft) !== String(before)) editor.commit(draft);
      else editor.preview(editor.terrain());
    }
    surface.setPointerCapture(down.pointerId);
    move(down);
    return { move, end };
  });
  // The stroke has dealt with a pointer's click. A key's click has no detail.
  surface.addEventListener(
    "click",
    (event) => event.detail && !editor.isOff?.() && event.stopPropagation(),
    true,
  );
}

/** The cells along a line, since a quick pointer skips some. @param {Place} from @param {Place} to @returns {Place[]} */
function between([row, col], [toRow, toCol]) {
  const steps = Math.max(1, Math.abs(toRow - row), Math.abs(toCol - col));
  return listOf(steps + 1, (step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(col + ((toCol - col) * step) / steps),
  ]);
}
