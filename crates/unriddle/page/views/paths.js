// Counting the paths on a board with holes, and drawing one at random.

import { button, checkbox, numberField, primary, segments, sizeChooser } from "../core/controls.js";
import { element, fill, shape, update } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { heading, note, row, workspace } from "../core/layout.js";
import { endForKey, isEnd, offerStrokes, Terrain, toolChooser } from "../core/terrain.js";
import { Total } from "../core/total.js";
import { counted } from "../core/words.js";

/** @import { Place } from "../core/cells.js" */
/** @import { Sign } from "../core/terrain.js" */

const SIDES = { min: 2, max: 20, value: 8 };
const SEEDS = { min: 0, max: 999_999_999, value: 1 };
/** A random path takes far more memory than a count, so a wider board gets one only on request. */
const WIDEST_DRAWN_UNASKED = 10;
const NAMES = { ".": "open", "#": "hole", S: "start", E: "end" };
const ROUTES = { paths: "Paths", cycles: "Cycles" };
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

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let board = address.read("board", readBoard) ?? Terrain.open(8, 8);
  let [cycles, hamiltonian] = [address.flag("cycles"), address.flag("hamiltonian")];
  /** @type {Sign} */
  let tool = "#";

  const [counting, drawing, total] = [new Job(signal), new Job(signal), new Total()];
  const overlay = shape("svg", { "aria-hidden": "true" });
  const grid = new Grid("Board", (...cell) => edit(lay(board, cell, begin(cell))), overlay);
  const sizes = sizeChooser(SIDES, (...size) => edit(board.resized(...size)));
  sizes.element.append(button("Clear", () => edit(Terrain.open(board.rows, board.cols))));
  const seed = numberField("Seed", { ...SEEDS, value: address.number("seed", SEEDS) }, draw);
  const another = primary("", () => draw(Math.floor(Math.random() * 1e5)));
  const tools = toolChooser("Holes", (it) => (tool = it));
  const routes = segments("Routes", ROUTES, cycles ? "cycles" : "paths", (it) => {
    cycles = it === "cycles";
    renew();
  });
  const presets = exampleMenu(PRESETS, (text) => edit(readBoard(text) ?? board));

  const noun = () => (cycles ? "cycle" : "path");
  const options = () => ({ format: "picture", cycles, hamiltonian });

  /** @param {Place} cell @returns {Sign} */
  function begin(cell) {
    if (!cycles) return board.brush(tool, cell);
    return board.at(cell) === "#" ? "." : "#";
  }

  /** @param {Terrain} draft @param {Place} cell @param {Sign} sign */
  function lay(draft, cell, sign) {
    // Cycles have no ends, so a hidden one makes way for a hole.
    const isInTheWay =
      cycles && sign === "#" && isEnd(draft.at(cell)) && String(draft).includes(".");
    return (isInTheWay ? draft.with(draft.find("."), draft.at(cell)) : draft).with(cell, sign);
  }

  /** @param {Terrain} shown */
  function paint(shown) {
    grid.resize(shown.rows, shown.cols);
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
    const kind = (cycles ? "" : " from S to E") + (hamiltonian ? " through every cell" : "");
    total.show(count, noun() + (count === "1" ? "" : "s") + kind);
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
    const choices = { ...options(), seed: value };
    const route = await drawing.solved("paths sample", [String(board)], choices);
    if (!route?.path || route.length === undefined) return;
    const points = route.path.map((name) => name.split(",").reverse()).join(" ");
    overlay.append(shape("polyline", { points, pathLength: 1 }));
    const length = counted(route.length, "step");
    drawing.say(`A ${noun()} of ${length}, picked from them all with equal chances.`);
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
      draw(seed.input.checkValidity() ? seed.input.valueAsNumber : 1);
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
      routes,
      checkbox("Through every cell", hamiltonian, (it) => {
        hamiltonian = it;
        renew();
      }),
      row(another, seed),
      drawing.element,
      heading("Board"),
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
