// The floor, the walls, the pieces, the goal and a hint.

import { boardOf, minus, placesOf, plus, same, sizeOf, STEPS, trail } from "../../core/cells.js";
import { fill, shape, update, wantsStillness } from "../../core/dom.js";
import { CELL, translation } from "../sliding/tray.js";
import { outline } from "./outline.js";
import { namesOf, routes, WALL } from "./pieces.js";

/** @import { Board, Place } from "../../core/cells.js" */

/** Red is left to the pieces that the goal names. */
const HUES = [250, 165, 300, 205, 130, 275, 95, 225];
const GLIDE_MS = 170;
const SPOT = { class: "spot", width: 92, height: 92, rx: 12 };

/** @param {Place} place */
function centre([row, col]) {
  return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** The middle of a rectangle, or else the cell nearest to the middle. @param {Place[]} places @returns {Place} */
function middleOf(places) {
  const spans = [0, 1].map((axis) => places.map((place) => place[axis]));
  const [row, col] = spans.map((span) => (Math.min(...span) + Math.max(...span)) / 2);
  if (new Set(spans[0]).size * new Set(spans[1]).size === places.length) return [row, col];
  const distance = (/** @type {Place} */ place) => Math.hypot(...minus(place, [row, col]));
  return places.toSorted((one, other) => distance(one) - distance(other))[0];
}

/** The letter at the corner of a piece's goal. @param {Board} goal @param {string} name */
function goalTag(goal, name) {
  const [[row, col]] = placesOf(goal, name);
  const [x, y] = [col * CELL + 3, row * CELL + 3];
  const ring = shape("circle", { cx: x, cy: y, r: 13 });
  return shape("g", { class: "tag" }, ring, shape("text", { x, y }, name));
}

/** @param {Board} board @param {string} move */
function hintMark(board, move) {
  const [name, way] = move.split(":");
  const places = placesOf(board, name);
  const stops = trail(middleOf(places), way);
  const shift = minus(stops[way.length], stops[0]);
  const [down, across] = STEPS[way[way.length - 1]];
  // The line leaves the piece's letter clear.
  const lead = STEPS[way[0]];
  stops[0] = plus(stops[0], [lead[0] * 0.3, lead[1] * 0.3]);
  const points = stops.map(centre).map(({ x, y }) => `${x},${y}`);
  const wing = (/** @type {number} */ side) =>
    `M${points[way.length]}l${16 * (side * down - across)},${16 * (side * across - down)}`;
  const d = `M${points.join("L")}${wing(1)}${wing(-1)}`;
  const end = places.map((place) => plus(place, shift));
  return shape(
    "g",
    { class: "hint", "data-move": move },
    shape("path", { class: "landing", d: outline(end, 5, 14) }),
    shape("path", { class: "halo", d }),
    shape("path", { d }),
  );
}

export class Drawing {
  /** Each is kept while it is on the board, so that it glides and keeps the focus. @type {Map<string, SVGGElement>} */
  pieces = new Map();
  /** @type {Board | null} */
  #board = null;
  #floor = shape("g", { "aria-hidden": "true" });
  #layer = shape("g");
  #marks = shape("g", { class: "marks", "aria-hidden": "true" });

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    fill(svg, [this.#floor, this.#layer, this.#marks]);
  }

  /** @param {Board} board @param {{ goal: Board | null, hint?: string, chosen: string | null, editing: boolean }} marks */
  draw(board, { goal, hint, chosen, editing }) {
    const [names, wanted] = [namesOf(board), namesOf(goal)];
    const spots = boardOf(...sizeOf(board), (row, col) =>
      shape("rect", { ...SPOT, x: col * CELL + 4, y: row * CELL + 4 }),
    ).flat();
    const walls = shape("path", { class: "wall", d: outline(placesOf(board, WALL), 1, 5) });
    const targets = wanted.map(
      (name) => goal && shape("path", { class: "target", d: outline(placesOf(goal, name), 0, 16) }),
    );
    fill(this.#floor, [...spots, walls, ...targets]);
    const tags = wanted.map((name) => goal && goalTag(goal, name));
    fill(this.#marks, [...tags, hint && hintMark(board, hint)]);
    if (String([...this.pieces.keys()]) !== String(names)) {
      this.pieces = new Map(names.map((name) => [name, this.#piece(name)]));
      fill(this.#layer, [...this.pieces.values()]);
      this.#board = null;
    }
    for (const [name, node] of this.pieces) {
      const places = placesOf(board, name);
      const cells = places.map((place) => minus(place, places[0]));
      const [row, col] = places[0];
      const { x, y } = centre(middleOf(cells));
      for (const path of node.querySelectorAll("path")) update(path, { d: outline(cells, 5, 14) });
      for (const text of node.querySelectorAll("text")) update(text, { x, y: y - 2 });
      update(node, {
        style: { translate: translation(places[0]) },
        tabindex: editing ? null : 0,
        "aria-hidden": editing && "true",
        "aria-label": `Piece ${name}, at row ${row + 1}, column ${col + 1}`,
        "data-wanted": wanted.includes(name),
        "data-chosen": name === chosen,
      });
      if (!editing) this.#glide(node, name, places[0]);
    }
    this.#board = board;
  }

  /** Shows a piece that is held, which then needs no glide. @param {string} name @param {Place} place */
  hold(name, place) {
    this.pieces.get(name)?.style.setProperty("translate", translation(place));
    this.#board = null;
  }

  /** @param {string} name */
  #piece(name) {
    const hue = HUES[(name.codePointAt(0) ?? 0) % HUES.length];
    return shape(
      "g",
      { class: "piece", role: "button", "data-name": name, style: { "--hue": hue } },
      shape("path", { class: "side" }),
      shape("path", { class: "face" }),
      shape("text", {}, name),
    );
  }

  /** Round corners where there is a way, and else straight. @param {SVGGElement} node @param {string} name @param {Place} to */
  #glide(node, name, to) {
    if (!this.#board || wantsStillness()) return;
    const [from] = placesOf(this.#board, name);
    if (same(from, to)) return;
    const free = routes(this.#board, name, { metric: "slide", lengthwise: false });
    const route = free.find(({ shift }) => same(plus(from, shift), to));
    const stops = route ? trail(from, route.way) : [from, to];
    const duration = GLIDE_MS * Math.min(2, Math.sqrt(stops.length - 1));
    node.animate({ translate: stops.map(translation) }, { duration, easing: "ease-out" });
  }
}
