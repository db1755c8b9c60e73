// Backtracking on the queens' board, beside its tree, and the exact count.

import { same } from "../core/cells.js";
import { button, numberField, segments } from "../core/controls.js";
import { div, element, fill, paragraph, span } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { group, note, row, workspace } from "../core/layout.js";
import { Player } from "../core/player.js";
import { Total } from "../core/total.js";
import { counted } from "../core/words.js";
import { drawBoard } from "./queens/board.js";
import { branchTo, treeOf } from "./queens/search.js";
import { Tree } from "./queens/tree.js";

/** @import { Square } from "./queens/board.js" */
/** @import { Node } from "./queens/search.js" */

const SIZES = { min: 1, max: 20 };
/** The solver's trace holds the whole search up to this size. */
const LARGEST_TREE = 10;
/** A long search plays faster, so as to last this long at most. */
const MOST_SECONDS = 300;
/** Each is a size, and the given queens. @type {Record<string, [number, string]>} */
const PRESETS = {
  "4 queens": [4, ""],
  "6 queens": [6, ""],
  "8 queens": [8, ""],
  "8 queens, two given": [8, "5,2 4,4"],
  "16 queens": [16, ""],
};

/** @param {string} text @param {number} size */
function readSquares(text, size) {
  const words = [...new Set(text.split(" "))];
  const squares = words.map((word) => /** @type {Square} */ (word.split(",").map(Number)));
  const isSound = words.every((word) => /^[1-9]\d*,[1-9]\d*$/.test(word));
  return isSound && squares.flat().every((line) => line <= size) ? squares : undefined;
}

/** @param {Node[]} nodes @param {number} step */
function narrate(nodes, step) {
  const [{ row, col, outcome }, before] = [nodes[step], nodes[step - 1]];
  if (!before) return nodes.length > 1 ? "The search starts at column 1." : "";
  const placed = `${before.col >= col ? "Back to column" : "Column"} ${col}: row ${row}.`;
  if (step === nodes.length - 1) {
    return `${placed} ${outcome === "solution" ? "A solution" : "Dead end"}, and nothing is left to try.`;
  }
  if (outcome === "dead_end") return `${placed} Dead end: column ${col + 1} has no safe square.`;
  return outcome === "solution" ? `${placed} A solution!` : placed;
}

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let size = address.number("size", { ...SIZES, value: 6 });
  let given = address.read("given", (text) => readSquares(text, size)) ?? [];
  /** @type {Node[]} */
  let nodes = [];

  const [job, total, player] = [new Job(signal), new Total(), new Player(signal, show)];
  const tree = new Tree(signal, (step) => player.goTo(step));
  const board = new Grid("Board", (row, col) => {
    const others = given.filter((it) => !same(it, [row + 1, col + 1]));
    renew(size, others.length < given.length ? others : [...given, [row + 1, col + 1]]);
  });
  const [caption, tally] = [paragraph("caption"), paragraph("tally")];
  const sizeField = numberField("Size", { ...SIZES, value: size }, (it) => renew(it, given));
  const presets = exampleMenu(PRESETS, ([size, text]) => renew(size, readSquares(text, size)));
  const nextSolution = button("Next solution", () => {
    const solutions = nodes.filter((node) => node.outcome === "solution");
    player.goTo((solutions.find((node) => node.step > player.step) ?? solutions[0]).step);
  });
  const zoom = address.choice("tree", ["follow", "whole"]);
  tree.isWhole = zoom === "whole";
  const zooms = segments("Tree", { follow: "Follow", whole: "Whole tree" }, zoom, (it) => {
    tree.isWhole = it === "whole";
    address.set({ tree: it });
    tree.draw();
  });
  const search = div("search", tally, tree.element, div("bar", zooms, nextSolution));

  /** @param {number} step */
  function show(step) {
    const node = nodes[step];
    const [, ...rows] = branchTo(node).map((it) => it.row);
    drawBoard(board, size, given, rows, node.outcome);
    tree.draw(step);
    caption.textContent = narrate(nodes, step);
    fill(tally, [
      element("span", {}, `${counted(step, "queen")} placed`),
      span("dead_end", `× ${counted(node.deadEnds, "dead end")}`),
      span("solution", `✓ ${counted(node.solutions, "solution")}`),
    ]);
  }

  /** @param {number} newSize @param {Square[]} squares of which those that fit are given */
  async function renew(newSize, squares = []) {
    [size, given, nodes] = [newSize, squares.filter((it) => Math.max(...it) <= newSize), []];
    const hasTree = size <= LARGEST_TREE;
    address.set({ size, given: given.join(" ") });
    sizeField.input.value = String(size);
    presets.show((it) => it[0] === size && it[1] === given.join(" "));
    search.hidden = !hasTree;
    nextSolution.disabled = true;
    caption.textContent = tally.textContent = "";
    player.clear();
    tree.load(nodes, size);
    drawBoard(board, size, given, [], "");
    total.lack("Counting…");
    job.say("");

    const [texts, options] = [[String(size)], { given: given.join(" ") || null }];
    // Only `solve` says why there is no solution, and only it has one for a board without a tree.
    const one = await job.ask("queens solve", texts, options);
    if (one?.answer.status === "solved" && !hasTree) {
      drawBoard(board, size, given, one.answer.rows, "");
      caption.textContent = `One of the solutions. Trees are drawn up to size ${LARGEST_TREE}.`;
    }
    const goesOn = ["solved", "impossible"].includes(one?.answer.status ?? "");
    const all = goesOn && (await job.solved("queens count", texts, { ...options, trace: hasTree }));
    if (!all || !all.count) return job.isBusy || total.lack("Not counted");
    const { count, trace } = all;
    const kept = given.length ? ` with ${counted(given.length, "given queen")}` : "";
    total.show(count, `${count === "1" ? "solution" : "solutions"} on ${size} × ${size}${kept}`);
    if (!trace) return;
    nodes = treeOf(trace.steps);
    nextSolution.disabled = count === "0";
    tree.load(nodes, size);
    player.load(trace.steps.length, Math.max(2.5, trace.steps.length / MOST_SECONDS));
    player.present();
  }

  renew(size, given);
  const pair = div("pair", div("side", board.element, caption), search);
  const clear = button("Clear queens", () => renew(size));
  return workspace(
    [pair, div("controls", player.element)],
    [
      group(total.element, job.element),
      group(
        presets.element,
        row(sizeField, clear),
        note(
          `Click a square, or use the arrows and Space, to give a queen that every solution keeps. A number in the tree is a queen's row. Sizes go up to ${SIZES.max}, and the largest may need more time than a job has.`,
        ),
      ),
    ],
    { wide: true },
  );
}
