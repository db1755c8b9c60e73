// Counting paths, trees and matchings on a board with holes, and drawing one at random.

import { boardOf, same } from "../core/cells.js";
import {
  button,
  checkbox,
  modes,
  numberField,
  primary,
  segments,
  sizeChooser,
} from "../core/controls.js";
import { element, fill, shape, update } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { heading, note, row, workspace } from "../core/layout.js";
import { endForKey, isEnd, offerStrokes, Terrain, toolChooser } from "../core/terrain.js";
import { Total } from "../core/total.js";
import { countOf, KINDS, sampleOf } from "./paths/kinds.js";

/** @import { Place } from "../core/cells.js" */
/** @import { Sign } from "../core/terrain.js" */

const SIDES = { min: 2, max: 20, value: 8 };
const SEEDS = { min: 0, max: 999_999_999, value: 1 };
/** A random path takes far more memory than a count, so a wider board gets one only on request. */
const WIDEST_DRAWN_UNASKED = 10;
const NAMES = { ".": "open", "#": "hole", S: "start", E: "end" };
const TITLES = Object.fromEntries(Object.entries(KINDS).map(([kind, it]) => [kind, it.title]));
/** Each pair has a letter. */
const MOST_PAIRS = 26;
const PRESETS = {
  "3 × 3": "3x3",
  "8 × 8": "8x8",
  "12 × 12": "12x12",
  Courtyard: "S......./......../..####../..####../..####../..####../......../.......E",
  Diamond: "###S.###/##....##/#......#/......../......../#......#/##....##/###.E###",
  Pillars: "S........../.#..#.#..#./.........../...#...#.../.........../.#..#.#..#./..........E",
};

/** A size or a picture, as the address has it. @param {string} text */
function readBoard(text) {
  const fits = (/** @type {number} */ side) => side >= SIDES.min && side <= SIDES.max;
  const size = /^(\d+)x(\d+)$/.exec(text)?.slice(1).map(Number);
  if (size) return size.every(fits) ? Terrain.open(size[0], size[1]) : undefined;
  const board = Terrain.read(text);
  return board && fits(board.rows) && fits(board.cols) ? board : undefined;
}

/** @param {Terrain} board */
function boardText(board) {
  const isPlain = String(board) === String(Terrain.open(board.rows, board.cols));
  return isPlain ? `${board.rows}x${board.cols}` : String(board);
}

/** @param {Place} cell */
const nameOf = ([row, col]) => `${row + 1},${col + 1}`;

/** The cells of each pair in turn. The last may still lack its partner. @param {string} text */
function readPairs(text) {
  const names = text.split(" ");
  const isSound =
    names.every((name) => /^\d+,\d+$/.test(name)) && new Set(names).size === names.length;
  return isSound && names.length <= 2 * MOST_PAIRS ? names : undefined;
}

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let board = address.read("board", readBoard) ?? Terrain.open(8, 8);
  let kind = address.flag("cycles") ? "cycles" : address.choice("kind", Object.keys(KINDS));
  let hamiltonian = address.flag("hamiltonian");
  /** The ends whose cells are holes for the kinds that have no ends. */
  let covered = address.get("covered");
  let paired = address.read("pairs", readPairs) ?? [];
  /** The board as this kind sees it. */
  let shown = board;
  /** @type {Sign} */
  let tool = "#";
  let isPairing = true;

  const [counting, drawing, total] = [new Job(signal), new Job(signal), new Total()];
  const overlay = shape("svg", { "aria-hidden": "true" });
  const grid = new Grid("Board", (...cell) => press(cell), overlay);
  const sizes = sizeChooser(SIDES, (...size) => replace(board.resized(...size), covered));
  const clear = () => ((paired = []), replace(Terrain.open(board.rows, board.cols)));
  sizes.element.append(button("Clear", clear));
  const seed = numberField("Seed", { ...SEEDS, value: address.number("seed", SEEDS) }, draw);
  const another = primary("", () => draw(Math.floor(Math.random() * 1e5)));
  const tools = toolChooser("Holes", (it) => (tool = it));
  const pairTools = modes(
    "Tool for pairs",
    { pairs: "Pairs", holes: "Holes" },
    "pairs",
    (it) => (isPairing = it === "pairs"),
  );
  const kinds = segments("What to count", TITLES, kind, (it) => ((kind = it), renew()));
  const everyCell = checkbox(
    "Through every cell",
    hamiltonian,
    (it) => ((hamiltonian = it), renew()),
  );
  const presets = exampleMenu(PRESETS, (text) => replace(readBoard(text) ?? board));
  const about = note();

  const placesPairs = () => kind === "pairs" && isPairing;
  const pairs = () => paired.flatMap((name, at) => (at % 2 ? [`${paired[at - 1]}:${name}`] : []));
  const question = () => ({ kind, picture: String(shown), hamiltonian, pairs: pairs() });

  /** @param {Place} cell */
  const brush = (cell) => shown.brush(kind === "paths" ? tool : "#", cell);

  /** @param {Place} cell */
  function press(cell) {
    if (!placesPairs()) return edit(shown.with(cell, brush(cell)));
    const at = paired.indexOf(nameOf(cell));
    if (at >= 0) paired = paired.toSpliced(at - (at % 2), 2);
    else if (paired.length < 2 * MOST_PAIRS) paired = [...paired, nameOf(cell)];
    renew();
  }

  /** @param {Terrain} draft */
  function paint(draft) {
    grid.resize(draft.rows, draft.cols);
    update(overlay, { viewBox: `0.5 0.5 ${draft.cols} ${draft.rows}` });
    overlay.classList.toggle("stale", String(draft) !== String(shown));
    grid.each((cell, row, col) => {
      const sign = draft.at([row, col]);
      const pair = kind === "pairs" ? paired.indexOf(nameOf([row, col])) >> 1 : -1;
      const letter = pair >= 0 ? String.fromCharCode(65 + pair) : isEnd(sign) && sign;
      const label = `Row ${row + 1}, column ${col + 1}: ${pair >= 0 ? `pair ${letter}` : NAMES[sign]}`;
      if (cell.ariaLabel === label) return;
      update(cell, {
        class: pair >= 0 ? "paired" : NAMES[sign],
        "aria-label": label,
        style: { "--pair": pair },
      });
      fill(cell, [letter && element("span", {}, letter)]);
    });
  }

  async function count() {
    total.lack("Counting…");
    const count = await countOf(counting, question());
    if (!count) return counting.isBusy || total.lack("Not counted");
    const ends = kind === "paths" ? " from S to E" : "";
    const cells = hamiltonian && !everyCell.hidden ? " through every cell" : "";
    total.show(count, KINDS[kind].noun + (count === "1" ? "" : "s") + ends + cells);
  }

  function erase() {
    drawing.clear();
    fill(overlay, []);
  }

  /** @param {number} value the seed */
  async function draw(value) {
    erase();
    seed.input.value = String(value);
    address.set({ seed: value });
    if (kind === "pairs" && paired.length < 2) return;
    const found = await sampleOf(drawing, question(), value);
    if (!found) return;
    const line = (/** @type {string[]} */ cells, /** @type {number} */ at) => {
      const points = cells.map((name) => name.split(",").reverse()).join(" ");
      return shape("polyline", {
        points,
        pathLength: 1,
        class: kind === "pairs" && "paired",
        style: { "--pair": at },
      });
    };
    fill(overlay, found.lines.map(line));
    drawing.say(`A ${KINDS[kind].noun} of ${found.size}, picked from them all with equal chances.`);
  }

  function renew(isAsked = false) {
    const floor = String(board).replace(/[SE]/g, (end) => (covered.includes(end) ? "#" : "."));
    shown = kind === "paths" ? board : new Terrain(floor.split("/"));
    if (kind === "pairs") {
      // A pair goes with either of its cells.
      const isOpen = (/** @type {string} */ name) => {
        const [row, col] = name.split(",").map(Number);
        return shown.lines[row - 1]?.[col - 1] === ".";
      };
      paired = paired.filter((name, at, all) => isOpen(name) && isOpen(all[at ^ 1] ?? name));
    }
    const cycles = kind === "cycles";
    address.set({
      board: boardText(board),
      cycles,
      kind: !cycles && kind !== "paths" && kind,
      hamiltonian,
      covered,
      pairs: paired.join(" "),
      seed: null,
    });
    sizes.show([board.rows, board.cols]);
    another.textContent = `Draw a random ${KINDS[kind].noun}`;
    about.textContent = KINDS[kind].about;
    presets.show((text) => text === boardText(board));
    [tools.hidden, pairTools.hidden, everyCell.hidden] = [
      kind !== "paths",
      kind !== "pairs",
      kind === "trees",
    ];
    paint(shown);
    erase();
    counting.clear();
    if (kind === "pairs" && paired.length < 2) return total.lack("Click two cells to make a pair");
    count();
    if (isAsked || Math.min(board.rows, board.cols) <= WIDEST_DRAWN_UNASKED) {
      draw(seed.input.checkValidity() ? seed.input.valueAsNumber : 1);
    }
  }

  /** @param {Terrain} next */
  function replace(next, nextCovered = "") {
    [board, covered] = [next, nextCovered];
    renew();
  }

  /** Where a kind has no ends, they stay where they are, out of sight. @param {Terrain} next */
  function edit(next) {
    if (next === shown) return;
    if (kind === "paths") return replace(next);
    const ends = /** @type {Sign[]} */ (["S", "E"]);
    const signAt = (/** @type {Place} */ cell) =>
      ends.find((end) => same(board.find(end), cell)) ?? next.at(cell);
    const lines = boardOf(next.rows, next.cols, (...cell) => signAt(cell)).map((it) => it.join(""));
    replace(new Terrain(lines), ends.filter((end) => next.at(board.find(end)) === "#").join(""));
  }

  offerStrokes(grid.element, {
    isOff: placesPairs,
    terrain: () => shown,
    begin: brush,
    lay: (draft, cell, sign) => draft.with(cell, sign),
    preview: paint,
    commit: edit,
  });
  grid.element.onkeydown = (event) => {
    const end = endForKey(event);
    if (!end || kind !== "paths") return;
    grid.each((cell, row, col) => cell === event.target && edit(board.with([row, col], end)));
  };
  renew(address.has("seed"));

  return workspace(
    [grid.element, total.element, counting.element],
    [
      kinds,
      about,
      everyCell,
      row(another, seed),
      drawing.element,
      heading("Board"),
      presets.element,
      tools,
      pairTools,
      sizes.element,
      note(
        "Click or drag to make holes, and drag S and E. By keyboard, the arrows move, Space uses the tool, and S and E place the ends.",
      ),
      note(
        `Up to ${SIDES.max} × ${SIDES.max}. The largest boards may need more time or memory than a job has. Random paths reach about 12 × 12.`,
      ),
    ],
  );
}
