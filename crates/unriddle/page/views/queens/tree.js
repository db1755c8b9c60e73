// The backtracking tree as it stands at a step.

import { listOf } from "../../core/cells.js";
import { div, fill, shape, update } from "../../core/dom.js";
import { branchTo } from "./search.js";

/** @import { Node } from "./search.js" */

// In pixels. A slot is the width that a leaf has.
const [NARROWEST_SLOT, WIDEST_SLOT] = [23, 72];
const [NARROWEST_NUMBERED, NARROWEST_DOTTED] = [15, 6];
const MARGIN = { left: 26, right: 6, top: 14, bottom: 34 };
const MARKS = /** @type {Record<string, string>} */ ({ dead_end: "×", solution: "✓" });

export class Tree {
  /** Whether it shrinks to fit, in place of following the newest leaves. */
  isWhole = false;
  /** @type {Node[]} */
  #nodes = [];
  #step = 0;
  #levels = 1;
  #choose;
  #picture = shape("svg", { role: "img", "aria-label": "The backtracking tree" });
  element = div("tree", this.#picture);

  /** @param {AbortSignal} leaving @param {(step: number) => void} choose told of a node that is clicked */
  constructor(leaving, choose) {
    this.#choose = choose;
    const observer = new ResizeObserver(() => this.draw());
    observer.observe(this.element);
    leaving.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Node[]} nodes @param {number} levels below the root */
  load(nodes, levels) {
    [this.#nodes, this.#levels] = [nodes, levels];
    this.draw(0);
  }

  draw(step = this.#step) {
    this.#step = step;
    const [present, { clientWidth, clientHeight }] = [this.#nodes[step], this.element];
    if (!present || clientWidth === 0) return void fill(this.#picture, []);
    const width = clientWidth - MARGIN.left - MARGIN.right;
    const level = (clientHeight - MARGIN.top - MARGIN.bottom) / this.#levels;

    const newest = present.first;
    const room = this.isWhole ? Infinity : Math.floor(width / NARROWEST_SLOT);
    const leaves = Math.min(room, newest + 1);
    const [oldest, slot] = [newest + 1 - leaves, Math.min(WIDEST_SLOT, width / leaves)];
    const left = MARGIN.left + (width - slot * leaves) / 2;
    // A node stands over those of its leaves that are in sight, so the present branch always is.
    const x = (/** @type {Node} */ { first, last }) => {
      const halves = Math.max(first, oldest) + Math.min(last, newest) + 1 - 2 * oldest;
      return Math.round(left + (slot * halves) / 2);
    };
    const y = (/** @type {number} */ col) => Math.round(MARGIN.top + col * level);
    const inSight = this.#nodes.filter((node) => node.step <= step && node.last >= oldest);
    const fruitful = inSight.filter((node) => node.solvedAt <= step);
    const branch = branchTo(present);

    // In a dense tree, many edges fall on the same pixels.
    const edges = (/** @type {Node[]} */ nodes, /** @type {string} */ kind) => {
      const lines = nodes.map((it) =>
        it.parent ? `M${x(it.parent)} ${y(it.col - 1)}L${x(it)} ${y(it.col)}` : "",
      );
      return shape("path", { class: kind, d: [...new Set(lines)].join("") });
    };
    const radius = Math.min(13, slot * 0.44, level * 0.36);
    const disc = (/** @type {Node} */ node) => {
      const isPresent = branch.includes(node);
      const isSpelt = slot >= NARROWEST_NUMBERED;
      const size = node.parent ? Math.max(radius, isPresent ? 4 : 2.5) : 5;
      const kinds = ["node", node.outcome, isPresent && "present", !isSpelt && "small"];
      const mark = slot >= NARROWEST_DOTTED && MARKS[node.outcome];
      const transform = `translate(${x(node)} ${y(node.col)})`;
      const onclick = () => this.#choose(node.step);
      return shape(
        "g",
        { class: kinds.filter(Boolean).join(" "), transform, onclick },
        shape("circle", { r: size }),
        isSpelt && node.parent && shape("text", { "font-size": size * 1.25 }, String(node.row)),
        mark && shape("text", { class: "mark", y: size + 9 }, mark),
      );
    };
    const hasDisc = (/** @type {Node} */ node) =>
      slot >= NARROWEST_DOTTED || node.outcome === "solution" || branch.includes(node);
    const guide = (/** @type {number} */ col) => [
      shape("path", { class: "guide", d: `M${MARGIN.left} ${y(col)}h${width}` }),
      shape("text", { class: "level", x: 9, y: y(col) }, String(col)),
    ];
    update(this.#picture, { class: slot < NARROWEST_DOTTED ? "dense" : null });
    fill(this.#picture, [
      shape("text", { class: "level heading", y: y(0) }, "Column"),
      ...listOf(this.#levels, (above) => guide(above + 1)).flat(),
      edges(inSight, "edges"),
      edges(fruitful, "edges fruitful"),
      edges(branch, "edges branch"),
      ...inSight.filter(hasDisc).map(disc),
    ]);
  }
}
