// A pad on which to draw a piece.

import { button, numberField } from "../../core/controls.js";
import { div, update } from "../../core/dom.js";
import { Grid } from "../../core/grid.js";
import { group, row } from "../../core/layout.js";
import { offerStrokes, Terrain } from "../../core/terrain.js";

const SIDE = 6;
const BLANK = new Terrain(Array(SIDE).fill(".".repeat(SIDE)));

/** Without the empty rows and columns around it. @param {Terrain} pad */
function trimmed({ lines }) {
  const used = lines.filter((line) => line.includes("#"));
  const [top, bottom] = [lines.indexOf(used[0]), lines.findLastIndex((it) => it.includes("#"))];
  const left = Math.min(...used.map((line) => line.indexOf("#")));
  const right = Math.max(...used.map((line) => line.lastIndexOf("#")));
  return lines
    .slice(top, bottom + 1)
    .map((line) => line.slice(left, right + 1))
    .join("/");
}

/** @param {import("../../core/address.js").Address} address @param {(entry: string) => unknown} add takes an entry for a list of pieces */
export function sketchPad(address, add) {
  const read = (/** @type {string} */ text) =>
    text.replaceAll("#", ".") === String(BLANK) ? new Terrain(text.split("/")) : undefined;
  let pad = address.read("sketch", read) ?? BLANK;
  const grid = new Grid("New piece", (...cell) => commit(pad.with(cell, pad.brush("#", cell))));
  const copies = numberField("Copies", { min: 1, max: 999, value: 1 }, () => {});
  const adder = button("Add this piece", () => {
    if (!String(pad).includes("#") || !copies.input.reportValidity()) return;
    const count = copies.input.valueAsNumber;
    add((count > 1 ? `${count}*` : "") + trimmed(pad));
    commit(BLANK);
  });

  /** @param {Terrain} draft */
  function preview(draft) {
    grid.resize(SIDE, SIDE);
    grid.each((cell, row, col) => {
      const isSet = draft.at([row, col]) === "#";
      update(cell, {
        "aria-label": `New piece, ${row + 1},${col + 1}`,
        "aria-pressed": String(isSet),
      });
    });
    adder.ariaDisabled = String(!String(draft).includes("#"));
  }

  /** @param {Terrain} next */
  function commit(next) {
    pad = next;
    address.set({ sketch: String(pad).includes("#") && String(pad) });
    preview(pad);
  }

  offerStrokes(grid.element, {
    terrain: () => pad,
    begin: (cell) => pad.brush("#", cell),
    lay: (draft, cell, sign) => draft.with(cell, sign),
    preview,
    commit,
  });
  preview(pad);
  return div("sketch", grid.element, group(copies, row(adder)));
}
