// A rectangle of open and closed cells with a start and an end, and the tools that edit it.

import { segments } from "./controls.js";

/** @typedef {[row: number, col: number]} Cell counted from 0 */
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
    return new Terrain(
      Array.from({ length: rows }, (_, row) => signs.slice(row * cols, (row + 1) * cols)),
    );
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

  /** @param {Cell} cell */
  at([row, col]) {
    return /** @type {Sign} */ (this.lines[row][col]);
  }

  /** The first cell with a sign. @param {Sign} sign @returns {Cell} */
  find(sign) {
    const row = this.lines.findIndex((line) => line.includes(sign));
    return [row, this.lines[row].indexOf(sign)];
  }

  /** An end moves to the cell. Nothing covers an end. @param {Cell} cell @param {Sign} sign */
  with(cell, sign) {
    if (isEnd(this.at(cell))) return this;
    const lines = this.lines.map((line) => (isEnd(sign) ? line.replace(sign, ".") : line));
    const [row, col] = cell;
    lines[row] = lines[row].slice(0, col) + sign + lines[row].slice(col + 1);
    return new Terrain(lines);
  }

  /** What a tool lays down from a cell on. An end that is pressed is picked up. @param {Sign} tool @param {Cell} cell @returns {Sign} */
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
  return segments("Tool", tools, "#", (tool) => take(/** @type {Sign} */ (tool)));
}

/** The end that a key places, if any. @param {KeyboardEvent} event */
export function endForKey({ key, ctrlKey, metaKey, altKey }) {
  const sign = /** @type {Sign} */ (key.toUpperCase());
  return isEnd(sign) && !ctrlKey && !metaKey && !altKey ? sign : null;
}

/**
 * @typedef {object} Editor
 * @property {() => Terrain} terrain the one that is shown
 * @property {(cell: Cell) => Sign} begin what a stroke from a cell lays down
 * @property {(draft: Terrain, cell: Cell, sign: Sign) => Terrain} lay
 * @property {(draft: Terrain) => void} preview
 * @property {(draft: Terrain) => void} commit
 */

/**
 * Lets a pointer draw on an element that the terrain fills. A touch that turns into scrolling
 * changes nothing.
 * @param {HTMLElement} surface @param {Editor} editor
 */
export function offerStrokes(surface, editor) {
  /** @type {{ before: Terrain, draft: Terrain, sign: Sign, last: Cell } | null} */
  let stroke = null;

  /** @param {PointerEvent} event @returns {Cell} */
  function cellAt({ clientX, clientY }) {
    const [box, { rows, cols }] = [surface.getBoundingClientRect(), editor.terrain()];
    const line = (/** @type {number} */ share, /** @type {number} */ lines) =>
      Math.max(0, Math.min(lines - 1, Math.floor(share * lines)));
    return [
      line((clientY - box.top) / box.height, rows),
      line((clientX - box.left) / box.width, cols),
    ];
  }

  /** @param {PointerEvent} event */
  function extend(event) {
    // An answer may have brought another terrain since the stroke began.
    if (!event.isPrimary || stroke?.before !== editor.terrain()) return;
    const [cell, { sign, last }] = [cellAt(event), stroke];
    if (!isEnd(sign)) {
      for (const it of between(last, cell)) stroke.draft = editor.lay(stroke.draft, it, sign);
    } else if (!isEnd(stroke.before.at(cell)) || stroke.before.at(cell) === sign) {
      // An end that is dragged opens only the cell where it is dropped.
      stroke.draft = editor.lay(stroke.before, cell, sign);
    }
    stroke.last = cell;
    editor.preview(stroke.draft);
  }

  surface.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const [before, last] = [editor.terrain(), cellAt(event)];
    stroke = { before, draft: before, sign: editor.begin(last), last };
    surface.setPointerCapture(event.pointerId);
    extend(event);
  };
  surface.onpointermove = extend;
  surface.onpointerup = surface.onpointercancel = (event) => {
    if (!stroke || !event.isPrimary) return;
    const { before, draft } = stroke;
    stroke = null;
    const isKept = event.type === "pointerup" && before === editor.terrain();
    if (isKept && String(draft) !== String(before)) editor.commit(draft);
    else editor.preview(editor.terrain());
  };
  // The stroke has dealt with a pointer's click. A key's click has no detail.
  surface.addEventListener("click", (event) => event.detail && event.stopPropagation(), true);
}

/** The cells along a line, since a quick pointer skips some. @param {Cell} from @param {Cell} to @returns {Cell[]} */
function between([row, col], [toRow, toCol]) {
  const steps = Math.max(1, Math.abs(toRow - row), Math.abs(toCol - col));
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(col + ((toCol - col) * step) / steps),
  ]);
}
