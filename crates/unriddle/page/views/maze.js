// Search methods side by side on one maze.

import { ARROWS, plus } from "../core/cells.js";
import { checkbox, numberField, primary, segments, sizeChooser } from "../core/controls.js";
import { div, element, update } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { Job } from "../core/job.js";
import { group, heading, note, row, workspace } from "../core/layout.js";
import { Player } from "../core/player.js";
import { endForKey, offerStrokes, Terrain, toolChooser } from "../core/terrain.js";
import { cellsOf, Drawing } from "./maze/drawing.js";
import { Pane } from "./maze/pane.js";
import { Search, timeline } from "./maze/search.js";
import { LONGEST_SIDE, readMaze } from "./maze/source.js";
import { mazeText } from "./maze/text.js";

/** @import { Place } from "../core/cells.js" */
/** @import { Sign } from "../core/terrain.js" */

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
const SIDES = { min: 3, max: LONGEST_SIDE, value: 21 };
const WALLS = { min: 0, max: 50, value: 30 };
const SEEDS = { min: 0, max: 999_999_999, value: 1 };
const NAMES = { ".": "open", "#": "wall", S: "start", E: "end" };
const KINDS = { corridors: "Corridors", walls: "Scattered walls" };
const DIRECTIONS = { 4: "4 directions", 8: "8 directions" };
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
export function mount(context) {
  const { address, signal } = context;
  const recipe = {
    rows: address.number("rows", SIDES),
    cols: address.number("cols", SIDES),
    // Null makes corridors.
    walls: address.has("walls") ? address.number("walls", WALLS) : null,
    seed: address.number("seed", SEEDS),
  };
  const methods = address.read("methods", readMethods) ?? new Set(["bfs", "dfs", "astar"]);
  let directions = address.choice("directions", Object.keys(DIRECTIONS));
  let maze = Terrain.open(recipe.rows, recipe.cols);
  /** @type {Sign} */
  let tool = "#";
  /** @type {Place} */
  let cursor = [0, 0];
  let time = timeline(0, 0);

  const [making, searching] = [new Job(signal), new Job(signal)];
  const panes = Object.entries(METHODS).map(([method, title]) => new Pane(method, title));
  const chosen = () => panes.filter(({ method }) => methods.has(method));
  const gallery = div("gallery");
  const player = new Player(signal, (step) =>
    chosen().forEach((pane) => pane.show(time.visitsAt(step))),
  );
  const presets = exampleMenu(PRESETS, (preset) => edit(preset, true));
  const text = mazeText(context, use);
  const size = sizeChooser({ ...SIDES, min: 1 }, resize);
  const compass = segments("Directions", DIRECTIONS, directions, (it) => {
    steer(it);
    compare(false);
  });
  const spoken = element("p", { class: "spoken", "aria-live": "polite" });

  /** @param {Terrain} shown */
  function paint(shown) {
    for (const pane of chosen()) pane.drawMaze(shown, String(shown) !== String(maze));
  }

  /** @param {Place} cell */
  function moveCursor(cell) {
    cursor = maze.within(cell);
    for (const pane of panes) pane.drawCursor(cursor);
  }

  /** A drawing has a post at each corner, and so no diagonals. @param {string} wanted */
  function steer(wanted) {
    const isDrawn = maze instanceof Drawing;
    const next = isDrawn ? "4" : wanted;
    if (next !== directions) address.set({ directions: (directions = next) });
    for (const input of compass.querySelectorAll("input")) {
      [input.checked, input.disabled] = [input.value === directions, isDrawn];
    }
  }

  /** @param {boolean} plays or else it shows how each search ends, which suits editing */
  async function compare(plays) {
    searching.clear();
    player.goTo(0);
    for (const pane of panes) pane.load(null);
    paint(maze);
    const [rows, cols] = cellsOf(maze);
    const cells =
      maze instanceof Drawing ? rows * cols : maze.lines.join("").replaceAll("#", "").length;
    const shared = { directions, trace: true, time_limit: `${SECONDS_EACH}s` };
    let visits = 0;
    for (const pane of chosen()) {
      const options = { ...shared, algorithm: pane.method };
      // Each pane tells its own outcome.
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
    making.clear();
    maze = next;
    presets.show((preset) => String(preset) === String(maze));
    text.show(maze);
    size.show(cellsOf(maze));
    [recipe.rows, recipe.cols] = cellsOf(maze).map((side) => Math.max(SIDES.min, side));
    steer(directions);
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
    seed.input.value = String(recipe.seed);
    walls.hidden = recipe.walls === null;
    const { rows, cols, ...options } = recipe;
    const drawn = await making.solved("maze random", [`${rows}x${cols}`], options);
    const made = drawn && Terrain.read(drawn.maze);
    if (!made) return showFault();
    address.set({ ...recipe, maze: null });
    adopt(made, true);
  }

  /** @param {number} rows @param {number} cols */
  function resize(rows, cols) {
    // The two ends need a cell each.
    if (rows * cols < 2) size.show(cellsOf(maze));
    else if (address.has("maze")) edit(maze.resized(rows, cols));
    else generate({ rows: Math.max(SIDES.min, rows), cols: Math.max(SIDES.min, cols) });
  }

  /** @param {import("./maze/source.js").Reading} read */
  function use(read) {
    maze = read.maze;
    steer(read.directions ?? directions);
    edit(maze, true);
  }

  async function begin() {
    if (address.has("maze")) {
      const read = await readMaze(making, address.get("maze"));
      // A link's own directions come before those of a map.
      if (read) use(address.has("directions") ? { maze: read.maze } : read);
    } else await generate({});
    if (!signal.aborted) text.resume();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [step, end] = [ARROWS[event.key], endForKey(event)];
    if (step && !event.altKey) moveCursor(plus(cursor, step));
    else if (end) edit(maze.with(cursor, end));
    else if ([" ", "Enter"].includes(event.key)) edit(maze.with(cursor, maze.brush(tool, cursor)));
    else return;
    event.preventDefault();
    spoken.textContent = `Row ${cursor[0] + 1}, column ${cursor[1] + 1}: ${NAMES[maze.at(cursor)]}`;
  }

  function arrange() {
    const across = methods.size <= 4 ? methods.size : methods.size === 7 ? 4 : 3;
    update(gallery, { "data-panes": methods.size, style: { "--widest": across } });
    gallery.replaceChildren(...chosen().map((pane) => pane.element));
    for (const { input } of choices) input.disabled = methods.size === 1 && input.checked;
  }

  const choices = Object.entries(METHODS).map(([method, title]) =>
    checkbox(title, methods.has(method), (isOn) => {
      if (isOn) methods.add(method);
      else methods.delete(method);
      address.set({ methods: String(chosen().map((pane) => pane.method)) });
      arrange();
      compare(false);
    }),
  );
  /** @param {string} label @param {keyof typeof recipe} name @param {typeof SIDES} range */
  const ingredient = (label, name, { min, max, value }) =>
    numberField(label, { min, max, value: recipe[name] ?? value }, (it) =>
      generate({ [name]: it }),
    );
  const seed = ingredient("Seed", "seed", SEEDS);
  const walls = ingredient("Walls, %", "walls", WALLS);
  const kinds = segments("Kind", KINDS, recipe.walls === null ? "corridors" : "walls", (kind) => {
    const share = walls.input.checkValidity() ? walls.input.valueAsNumber : WALLS.value;
    generate({ walls: kind === "corridors" ? null : share });
  });
  const another = primary("New maze", () => generate({ seed: Math.floor(Math.random() * 1e5) }));

  for (const pane of panes) {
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
  walls.hidden = recipe.walls === null;
  begin();

  return workspace(
    [making.element, gallery, player.element, searching.element, spoken],
    [
      group(
        heading("Methods"),
        div("methods", ...choices),
        compass,
        note(
          `Each method has ${SECONDS_EACH} seconds. A diagonal move costs √2. Playing speeds up for the methods that visit cells again.`,
        ),
      ),
      group(
        heading("Size"),
        size.element,
        note(`Up to ${LONGEST_SIDE} × ${LONGEST_SIDE}. Your own maze keeps its walls.`),
        heading("Random maze"),
        kinds,
        row(another, seed, walls),
        note("Corridors suit odd sides."),
      ),
      group(
        heading("Your own maze"),
        presets.element,
        toolChooser("Walls", (it) => (tool = it)),
        note(
          "Click or drag on any picture. By keyboard, the arrows move, Space uses the tool, and S and E place the ends.",
        ),
        ...text.elements,
      ),
    ],
    { wide: true },
  );
}
