// The maze with one method's visits and route. Walls and marks are SVG, over a canvas that has one
// pixel for each cell.

import { div, element, fill, shape, span, update } from "../../core/dom.js";
import { heading } from "../../core/layout.js";
import { Drawing } from "./drawing.js";

/** @import { Terrain } from "../../core/terrain.js" */
/** @import { Search } from "./search.js" */

/** Translucent, so it suits both themes and needs no redrawing when they change. */
const VISITED = [61, 132, 255];
const [OLD, RECENT] = [95, 255];

/** @param {Terrain} maze */
function wallOutline(maze) {
  const runs = maze.lines.flatMap((line, row) =>
    [...line.matchAll(/#+/g)].map(
      ({ index, 0: run }) => `M${index} ${row}h${run.length}v1h-${run.length}z`,
    ),
  );
  return runs.join("");
}

/** @param {Terrain} maze @param {"S" | "E"} sign */
function endMark(maze, sign) {
  const [row, col] = maze.find(sign);
  // In a large maze, a mark of one cell could not be seen.
  const scale = Math.max(1, maze.rows / 20, maze.cols / 20);
  const transform = `translate(${col + 0.5} ${row + 0.5}) scale(${scale / 20})`;
  return shape(
    "g",
    { class: sign === "S" ? "start" : "end", transform },
    shape("rect", { x: -10, y: -10, width: 20, height: 20, rx: sign === "S" ? 10 : 4 }),
    shape("text", {}, sign),
  );
}

/** The tile between two visited cells counts as visited too. A wall there hides it. @param {Int32Array} latest @param {number} cols */
function withPassages(latest, cols) {
  const between = (/** @type {number} */ place, /** @type {number} */ step) =>
    Math.min(latest[place - step] ?? 0, latest[place + step] ?? 0);
  return latest.map((visit, place) => visit || between(place, 1) || between(place, cols));
}

export class Pane {
  /** @type {Search | null} */
  #search = null;
  /** The visits that are drawn, or -1. */
  #drawn = -1;
  #hasPassages = false;
  #canvas = element("canvas");
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #walls = shape("path", { class: "walls" });
  #route = shape("g");
  #ends = shape("g");
  #cursor = shape("rect", { class: "cursor", width: 1, height: 1 });
  #picture = shape("svg", { "aria-hidden": "true" });
  #effort = span("effort");
  #result = span("result");

  /** @param {string} method @param {string} title */
  constructor(method, title) {
    this.method = method;
    fill(this.#picture, [this.#walls, this.#route, this.#ends, this.#cursor]);
    this.surface = div("surface", this.#canvas, this.#picture);
    update(this.surface, { tabindex: 0, role: "application", "aria-label": `Maze, ${title}` });
    const caption = element("figcaption", {}, this.#effort, this.#result);
    this.element = element("figure", {}, heading(title), this.surface, caption);
    this.element.dataset.method = method;
  }

  /** @param {Terrain} maze @param {boolean} isDraft whether the search is of another maze */
  drawMaze(maze, isDraft) {
    const { rows, cols } = maze;
    this.#hasPassages = maze instanceof Drawing;
    if (this.#canvas.width !== cols || this.#canvas.height !== rows) {
      update(this.#canvas, { width: cols, height: rows });
    }
    update(this.surface, { style: { "--rows": rows, "--cols": cols } });
    update(this.#picture, { viewBox: `0 0 ${cols} ${rows}` });
    update(this.#walls, { d: wallOutline(maze) });
    fill(this.#ends, [endMark(maze, "S"), endMark(maze, "E")]);
    this.element.classList.toggle("draft", isDraft);
  }

  /** @param {import("../../core/cells.js").Place} cell */
  drawCursor([row, col]) {
    update(this.#cursor, { x: col, y: row });
  }

  /** It shows nothing of the search until `show`. @param {Search | null} search */
  load(search) {
    [this.#search, this.#drawn] = [search, -1];
    this.#context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    for (const part of [this.#route, this.#effort, this.#result]) part.replaceChildren();
  }

  /** @param {number} step */
  show(step) {
    const search = this.#search;
    if (!search) return;
    const { visits, cells, latest, isOver } = search.at(step);
    if (visits === this.#drawn) return;
    this.#drawn = visits;

    const image = new ImageData(this.#canvas.width, this.#canvas.height);
    const glow = 3 + cells / 6;
    (this.#hasPassages ? withPassages(latest, image.width) : latest).forEach((visit, place) => {
      if (visit === 0) return;
      const freshness = isOver ? 0 : Math.max(0, 1 - (visits - visit) / glow);
      image.data.set(VISITED, 4 * place);
      image.data[4 * place + 3] = OLD + (RECENT - OLD) * freshness;
    });
    this.#context.putImageData(image, 0, 0);

    const route = isOver ? search.route() : [];
    const points = route.map(([row, col]) => [col + 0.5, row + 0.5]).join(" ");
    fill(this.#route, [points && shape("polyline", { points, pathLength: 1 })]);
    const [result, tone] = isOver ? search.result() : ["Searching…", "plain"];
    this.#effort.textContent = search.effort(step);
    this.#result.textContent = result;
    this.#result.className = `result ${tone}`;
  }
}
