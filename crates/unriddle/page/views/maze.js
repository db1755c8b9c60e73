// Search methods side by side on one maze.

import {
  button,
  checkbox,
  field,
  group,
  note,
  numberField,
  numberInput,
  row,
  segments,
  textArea,
  wideWorkspace,
} from "../core/controls.js";
import { element, fill } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { ARROWS } from "../core/grid.js";
import { Job } from "../core/job.js";
import { Player } from "../core/player.js";
import { Terrain, endForKey, offerStrokes, toolChooser } from "../core/terrain.js";
import { Pane } from "./maze/pane.js";
import { Search, timeline } from "./maze/search.js";
import { LONGEST_SIDE, randomMaze, readMaze } from "./maze/source.js";

/** @import { Cell, Sign } from "../core/terrain.js" */

/** The two that may run long come last, so that they hold up no other. @type {Record<string, string>} */
const METHODS = {
  bfs: "Breadth first",
  dfs: "Depth first",
  bidirectional: "From both ends",
  dijkstra: "Dijkstra",
  astar: "A*",
  idastar: "IDA*",
  iddfs: "Iterative deepening",
};
const SECONDS_EACH = 2;
/** How long it takes to play a visit to every open cell. */
const SECONDS_TO_FILL = 6;
const SIDES = { min: 3, max: LONGEST_SIDE };
const WALLS = { min: 0, max: 50 };
const SEEDS = { min: 0, max: 999_999_999 };
const NAMES = { ".": "open", "#": "wall", S: "start", E: "end" };
const PRESETS = {
  "Open field": Terrain.open(21, 21).with([10, 4], "S").with([10, 16], "E"),
  Trap: new Terrain([
    ...Array(4).fill("....................."),
    ".......########......",
    ...Array(5).fill("..............#......"),
    "...S..........#...E..",
    ...Array(5).fill("..............#......"),
    ".......########......",
    ...Array(4).fill("....................."),
  ]),
};

/** @param {string} text */
function readMethods(text) {
  const names = text.split(",");
  return names.every((name) => Object.hasOwn(METHODS, name)) ? new Set(names) : undefined;
}

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  const recipe = {
    rows: address.number("rows", { ...SIDES, value: 21 }),
    cols: address.number("cols", { ...SIDES, value: 21 }),
    walls: address.has("walls") ? address.number("walls", { ...WALLS, value: 30 }) : null,
    seed: address.number("seed", { ...SEEDS, value: 1 }),
  };
  const methods = address.read("methods", readMethods) ?? new Set(["bfs", "dfs", "astar"]);
  let directions = address.choice("directions", /** @type {string[]} */ (["4", "8"]));
  let maze = Terrain.open(recipe.rows, recipe.cols);
  /** @type {Sign} */
  let tool = "#";
  /** @type {Cell} */
  let cursor = [0, 0];
  let time = timeline(0, 0);

  const [making, searching] = [new Job(signal), new Job(signal)];
  const panes = Object.entries(METHODS).map(([method, title]) => ({
    method,
    pane: new Pane(method, title),
  }));
  const chosen = () => panes.filter(({ method }) => methods.has(method));
  const gallery = element("div", { class: "gallery" });
  const player = new Player(signal, (step) =>
    chosen().forEach(({ pane }) => pane.show(time.visitsAt(step))),
  );
  const presets = exampleMenu(PRESETS, (preset) => edit(preset, true));
  const spoken = element("p", { class: "spoken", "aria-live": "polite" });

  /** @param {Terrain} shown */
  function paint(shown) {
    for (const { pane } of chosen()) pane.drawMaze(shown, String(shown) !== String(maze));
  }

  /** Within the maze. @param {Cell} cell */
  function moveCursor([row, col]) {
    cursor = [Math.max(0, Math.min(maze.rows - 1, row)), Math.max(0, Math.min(maze.cols - 1, col))];
    for (const { pane } of panes) pane.drawCursor(cursor);
  }

  function forget() {
    searching.cancel();
    searching.say("");
    player.goTo(0);
    for (const { pane } of panes) pane.load(null);
  }

  /** @param {boolean} plays or else it shows how each search ends, which suits editing */
  async function compare(plays) {
    forget();
    paint(maze);
    const cells = String(maze).replace(/[#/]/g, "").length;
    let visits = 0;
    for (const { method, pane } of chosen()) {
      // Each pane tells its own outcome.
      const options = {
        algorithm: method,
        directions,
        trace: true,
        time_limit: `${SECONDS_EACH}s`,
      };
      const reply = await searching.askQuietly("maze solve", [String(maze)], options);
      if (!reply) return;
      const search = new Search(reply, maze);
      pane.load(search);
      visits = Math.max(visits, search.visits.length);
      time = timeline(visits, cells);
      player.load(time.steps, Math.max(3, cells / SECONDS_TO_FILL));
      if (!plays) player.goTo(time.steps);
    }
    if (plays) player.present();
  }

  /** @param {Terrain} next @param {boolean} plays */
  function adopt(next, plays) {
    making.cancel();
    making.say("");
    maze = next;
    presets.show((preset) => String(preset) === String(maze));
    moveCursor(cursor);
    compare(plays);
  }

  /** A maze that no seed gives. @param {Terrain} next */
  function edit(next, plays = false) {
    if (next === maze && !plays) return;
    address.set({ maze: String(next) });
    adopt(next, plays);
  }

  /** The controls may lie far below the message. */
  function showFault() {
    if (making.element.querySelector(".bad")) making.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Partial<typeof recipe>} changes */
  async function generate(changes) {
    making.say("");
    Object.assign(recipe, changes);
    seed.value = String(recipe.seed);
    wallsField.hidden = recipe.walls === null;
    const made = await randomMaze(making, recipe);
    if (!made) return showFault();
    address.set({ ...recipe, maze: null });
    adopt(made, true);
  }

  /** @param {string} text */
  async function load(text) {
    making.say("");
    const read = await readMaze(making, text);
    if (!read) return showFault();
    edit(read.maze, true);
    making.say(read.remark);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [step, end] = [ARROWS[event.key], endForKey(event)];
    if (step && !event.altKey) moveCursor([cursor[0] + step[0], cursor[1] + step[1]]);
    else if (end) edit(maze.with(cursor, end));
    else if ([" ", "Enter"].includes(event.key)) edit(maze.with(cursor, maze.brush(tool, cursor)));
    else return;
    event.preventDefault();
    spoken.textContent = `Row ${cursor[0] + 1}, column ${cursor[1] + 1}: ${NAMES[maze.at(cursor)]}`;
  }

  function arrange() {
    gallery.dataset.panes = String(methods.size);
    fill(
      gallery,
      chosen().map(({ pane }) => pane.element),
    );
    for (const { method, input } of choices)
      input.disabled = methods.size === 1 && methods.has(method);
  }

  const choices = Object.entries(METHODS).map(([method, title]) => {
    const label = checkbox(title, methods.has(method), (isOn) => {
      if (isOn) methods.add(method);
      else methods.delete(method);
      const names = chosen().map((it) => it.method);
      address.set({ methods: names.join() });
      arrange();
      compare(false);
    });
    return { method, label, input: /** @type {HTMLInputElement} */ (label.control) };
  });
  const seed = numberInput({ ...SEEDS, value: recipe.seed }, (seed) => generate({ seed }));
  const walls = numberInput({ ...WALLS, value: recipe.walls ?? 30 }, (walls) =>
    generate({ walls }),
  );
  const wallShare = () => (walls.checkValidity() ? walls.valueAsNumber : 30);
  const wallsField = field("Walls, %", walls);
  const pasted = textArea({ rows: 3, wrap: "off", placeholder: "S..#.\n.#...\n...#E" });

  for (const { pane } of panes) {
    pane.surface.onkeydown = onKey;
    offerStrokes(pane.surface, {
      terrain: () => maze,
      begin: (cell) => {
        moveCursor(cell);
        return maze.brush(tool, cell);
      },
      lay: (draft, cell, sign) => draft.with(cell, sign),
      preview: paint,
      commit: edit,
    });
  }
  arrange();
  paint(maze);
  wallsField.hidden = recipe.walls === null;
  if (address.has("maze")) load(address.get("maze"));
  else generate({});

  const heading = (/** @type {string} */ title) => element("h2", {}, title);
  return wideWorkspace(
    [making.element, gallery, player.element, searching.element, spoken],
    [
      group(
        heading("Methods"),
        element("div", { class: "methods" }, ...choices.map(({ label }) => label)),
        segments("Directions", { 4: "4 directions", 8: "8 directions" }, directions, (it) => {
          directions = it;
          address.set({ directions });
          compare(false);
        }),
        note(
          `Each method has ${SECONDS_EACH} seconds. A diagonal move costs √2. Playing speeds up for the methods that visit cells again.`,
        ),
      ),
      group(
        heading("Random maze"),
        segments(
          "Kind",
          { corridors: "Corridors", walls: "Scattered walls" },
          recipe.walls === null ? "corridors" : "walls",
          (it) => generate({ walls: it === "corridors" ? null : wallShare() }),
        ),
        row(
          numberField("Rows", { ...SIDES, value: recipe.rows }, (rows) => generate({ rows })),
          numberField("Columns", { ...SIDES, value: recipe.cols }, (cols) => generate({ cols })),
          wallsField,
        ),
        row(
          button("New maze", () => generate({ seed: Math.floor(Math.random() * 1e5) }), {
            class: "primary",
          }),
          field("Seed", seed),
        ),
        note(`Up to ${LONGEST_SIDE} × ${LONGEST_SIDE}. Corridors suit odd sides.`),
      ),
      group(
        heading("Your own maze"),
        presets.element,
        toolChooser("Walls", (it) => (tool = it)),
        note(
          "Click or drag on any picture. By keyboard, the arrows move, Space uses the tool, and S and E place the ends.",
        ),
        field("Maze as text", pasted),
        row(button("Use this text", () => load(pasted.value))),
      ),
    ],
  );
}
