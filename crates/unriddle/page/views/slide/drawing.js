// Numbered tiles that glide to their places.

import { at, directionName, listOf, sizeOf } from "../../core/cells.js";
import { fill, shape, update } from "../../core/dom.js";
import { CELL, translation } from "../sliding/tray.js";
import { BLANK, placeOf, wayToBlank } from "./tiles.js";

/** @import { Board } from "../../core/cells.js" */

/** @param {string} tile */
function tileShape(tile) {
  const square = { x: 4, y: 4, width: 92, height: 88, rx: 13 };
  return shape(
    "g",
    { class: tile === BLANK ? "tile blank" : "tile" },
    shape("rect", { ...square, class: "side", height: 92 }),
    shape("rect", { ...square, class: "face" }),
    shape("text", { x: 50, y: 48 }, tile !== BLANK && tile),
    shape("path", { class: "tick", d: "M73 18l4 4l8-8" }),
    shape("path", { class: "arrow", d: "M42 21l8-9l8 9z" }),
  );
}

/**
 * @param {SVGSVGElement} svg which keeps its tiles from one drawing to the next
 * @param {Board} board
 * @param {{ goal?: Board | null, hint?: string, chosen?: string | null }} marks
 */
export function drawTiles(svg, board, { goal, hint, chosen } = {}) {
  const [rows, cols] = sizeOf(board);
  if (svg.children.length !== rows * cols) fill(svg, listOf(rows * cols, String).map(tileShape));
  update(svg, { viewBox: `0 0 ${cols * CELL} ${rows * CELL}` });
  [...svg.querySelectorAll("g")].forEach((node, number) => {
    const tile = String(number);
    const place = placeOf(board, tile);
    const way = tile === hint && wayToBlank(board, place);
    update(node, {
      style: { translate: translation(place), "--turn": way ? Math.atan2(way[1], -way[0]) : 0 },
      "data-home": Boolean(goal && at(goal, place) === tile),
      "data-hint": way && directionName(way),
      "data-chosen": tile === chosen,
    });
  });
}
