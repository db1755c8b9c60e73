// Counting the paths on a board with holes, and drawing one at random.

import {
  button,
  checkbox,
  field,
  note,
  numberInput,
  row,
  segments,
  sizeChooser,
  workspace,
} from "../core/controls.js";
import { element, fill, shape, update } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { Terrain, endForKey, isEnd, offerStrokes, toolChooser } from "../core/terrain.js";
import { Total } from "../core/total.js";
import { counted } from "../core/words.js";

/** @import { Cell, Sign } from "../core/terrain.js" */

const SIDES = { min: 2, max: 20 };
const SEEDS = { min: 0, max: 999_999_999 };
/** A random path takes far more memory than a count, so a wider board gets one only on request. */
const WIDEST_DRAWN_UNASKED = 10;
const NAMES = { ".": "open", "#": "hole", S: "start", E: "end" };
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

/** Keeps the holes and ends that fit. An end in the last corner stays there. @param {Terrain} board @param {number} rows @param {number} cols */
function resized(board, rows, cols) {
  const inside = (/** @type {Cell} */ [row, col]) => row < rows && col < cols;
  const [start, end] = [board.find("S"), board.find("E")];
  let next = Terrain.open(rows, cols);
  if (inside(start)) next = next.with(start, "S");
  if (inside(end) && String(end) !== String([board.rows - 1, board.cols - 1])) {
    next = next.with(end, "E");
  }
  board.lines.forEach((line, row) =>
    [...line].forEach((sign, col) => {
      if (sign === "#" && inside([row, col])) next = next.with([row, col], "#");
    }),
  );
  return next;
}

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let board = address.read("board", readBoard) ?? Terrain.open(8, 8);
  let [cycles, hamiltonian] = [address.flag("cycles"), address.flag("hamiltonian")];
  /** @type {Sign} */
  let tool = "#";

  const [counting, drawing, total] = [new Job(signal), new Job(signal), new Total()];
  const grid = new Grid("Board", (...cell) => edit(lay(board, cell, begin(cell))));
  const overlay = shape("svg", { "aria-hidden": "true" });
  const sizes = sizeChooser({ ...SIDES, value: 8 }, (...size) => edit(resized(board, ...size)));
  sizes.element.append(button("Clear", () => edit(Terrain.open(board.rows, board.cols))));
  const seed = numberInput(
    { ...SEEDS, value: address.number("seed", { ...SEEDS, value: 1 }) },
    draw,
  );
  const another = button("", () => draw(Math.floor(Math.random() * 1e5)), { class: "primary" });
  const tools = toolChooser("Holes", (it) => (tool = it));

  const presets = exampleMenu(PRESETS, (text) => edit(readBoard(text) ?? board));

  const noun = () => (cycles ? "cycle" : "path");
  const options = () => ({ format: "picture", cycles, hamiltonian });

  /** @param {Cell} cell @returns {Sign} */
  function begin(cell) {
    if (!cycles) return board.brush(tool, cell);
    return board.at(cell) === "#" ? "." : "#";
  }

  /** @param {Terrain} draft @param {Cell} cell @param {Sign} sign */
  function lay(draft, cell, sign) {
    // Cycles have no ends, so a hidden one makes way for a hole.
    const isInTheWay =
      cycles && sign === "#" && isEnd(draft.at(cell)) && String(draft).includes(".");
    return (isInTheWay ? draft.with(draft.find("."), draft.at(cell)) : draft).with(cell, sign);
  }

  /** @param {Terrain} shown */
  function paint(shown) {
    grid.resize(shown.rows, shown.cols);
    if (!overlay.parentNode) grid.element.append(overlay);
    update(overlay, { viewBox: `0.5 0.5 ${shown.cols} ${shown.rows}` });
    overlay.classList.toggle("stale", String(shown) !== String(board));
    grid.each((cell, row, col) => {
      const sign = cycles && isEnd(shown.at([row, col])) ? "." : shown.at([row, col]);
      if (cell.className === NAMES[sign]) return;
      cell.className = NAMES[sign];
      cell.ariaLabel = `Row ${row + 1}, column ${col + 1}: ${NAMES[sign]}`;
      fill(cell, [isEnd(sign) && element("span", {}, sign)]);
    });
  }

  async function count() {
    total.lack("Counting…");
    counting.say("");
    const reply = await counting.ask("paths count", [String(board)], options());
    const count = reply?.answer.count;
    if (!count) return counting.isBusy || total.lack("Not counted");
    const words = [
      noun() + (count === "1" ? "" : "s"),
      !cycles && "from S to E",
      hamiltonian && "through every cell",
    ];
    total.show(count, words.filter(Boolean).join(" "));
  }

  function erase() {
    drawing.cancel();
    drawing.say("");
    fill(overlay, []);
  }

  /** @param {number} value the seed */
  async function draw(value) {
    erase();
    seed.value = String(value);
    address.set({ seed: value });
    const route = await drawing.solved("paths sample", [String(board)], {
      ...options(),
      seed: value,
    });
    if (!route) return;
    const { path, length } = route;
    const points = path.map((name) => name.split(",").reverse()).join(" ");
    overlay.append(shape("polyline", { points, pathLength: 1 }));
    drawing.say(
      `A ${noun()} of ${counted(length, "step")}, picked from them all with equal chances.`,
    );
  }

  function renew(isAsked = false) {
    address.set({ board: boardText(board), cycles, hamiltonian, seed: null });
    sizes.show([board.rows, board.cols]);
    another.textContent = `Draw a random ${noun()}`;
    presets.show((text) => text === boardText(board));
    tools.hidden = cycles;
    paint(board);
    count();
    erase();
    if (isAsked || Math.min(board.rows, board.cols) <= WIDEST_DRAWN_UNASKED) {
      draw(seed.checkValidity() ? seed.valueAsNumber : 1);
    }
  }

  /** @param {Terrain} next */
  function edit(next) {
    if (next === board) return;
    board = next;
    renew();
  }

  offerStrokes(grid.element, { terrain: () => board, begin, lay, preview: paint, commit: edit });
  grid.element.onkeydown = (event) => {
    const end = endForKey(event);
    if (!end || cycles) return;
    grid.each((cell, row, col) => cell === event.target && edit(board.with([row, col], end)));
  };
  renew(address.has("seed"));

  return workspace(
    [grid.element, total.element, counting.element],
    [
      segments(
        "Routes",
        { paths: "Paths", cycles: "Cycles" },
        cycles ? "cycles" : "paths",
        (it) => {
          cycles = it === "cycles";
          renew();
        },
      ),
      checkbox("Through every cell", hamiltonian, (it) => {
        hamiltonian = it;
        renew();
      }),
      row(another, field("Seed", seed)),
      drawing.element,
      element("h2", {}, "Board"),
      presets.element,
      tools,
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
