// Wythoff's game, as a queen that makes for the corner.

import { listOf } from "../core/cells.js";
import { checkbox } from "../core/controls.js";
import { div, element, fill, paragraph, update } from "../core/dom.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { note, row } from "../core/layout.js";
import { crown } from "./games/crown.js";
import { Match } from "./games/match.js";
import { Settings } from "./games/settings.js";
import { badge, remarks } from "./games/values.js";

const LARGEST_PILE = 24;
const LEAST_SIDE = 8;
const PRESETS = {
  "Piles of 12 and 9": {},
  "On a chessboard": { a: "7", b: "5" },
  "A lost start": { a: "13", b: "8" },
  "A large board": { a: "24", b: "19" },
};

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const { address, signal } = context;
  const settings = new Settings(address, { a: "12", b: "9" }, () => match.restart());
  let queen = "";
  const grid = new Grid("Board", (row, col) => {
    const square = `${col},${grid.cells.length - 1 - row}`;
    if (square !== queen) match.play(square);
  });
  const [across, up] = ["across", "up"].map((name) => div(`axis ${name}`));
  const [nameA, nameB] = ["a", "b"].map((name) => paragraph(`pile ${name}`));
  const board = div("board", nameB, up, grid.element, across, nameA);
  const table = new Job(signal);
  const legend = note("Whoever must move from a framed square loses.");
  legend.hidden = true;
  /** @type {Set<string>} */
  let losing = new Set();

  /** @param {boolean} wanted */
  async function showLosing(wanted) {
    address.set({ losing: wanted });
    legend.hidden = !wanted;
    table.cancel();
    const found = wanted ? await table.solved("wythoff table", [], { upto: LARGEST_PILE }) : null;
    const pairs = found?.losing ?? [];
    losing = new Set(pairs.flatMap(([small, large]) => [`${small},${large}`, `${large},${small}`]));
    match.redraw();
  }

  /** @param {import("./games/match.js").Scene<"wythoff play">} scene */
  function draw(scene) {
    const { turn, legal, values, hint, reply } = scene;
    const start = turn.input.split(" ").map(Number);
    const side = Math.max(LEAST_SIDE, start[0] + 1, start[1] + 1);
    const trail = [start.join(), ...turn.moves].slice(0, -1);
    const piles = turn.piles.map(Number);
    queen = piles.join();
    grid.resize(side, side);
    grid.each((cell, row, col) => {
      const square = `${col},${side - 1 - row}`;
      const value = values.get(square);
      const facts = [
        square === queen && "the queen",
        legal.includes(square) && `a move${remarks(scene, square)}`,
        losing.has(square) && "a losing square",
      ];
      update(cell, {
        "aria-label": [square, ...facts].filter(Boolean).join(", "),
        "data-dark": (side - 1 - row + col) % 2 === 0,
        "data-legal": legal.includes(square),
        "data-hint": square === hint,
        "data-losing": losing.has(square),
        "data-trail": trail.includes(square),
        "data-reply": Boolean(reply) && [queen, trail.at(-1)].includes(square),
      });
      fill(cell, [square === queen ? crown() : value ? badge(value) : square === "0,0" && "★"]);
    });
    const ticks = (/** @type {number} */ pile) =>
      listOf(side, (at) => element("span", { "data-now": at === pile }, String(at)));
    fill(across, ticks(piles[0]));
    fill(up, ticks(piles[1]));
    update(board, { style: { "--side": side } });
    nameA.textContent = `Pile A: ${piles[0]}`;
    nameB.textContent = `Pile B: ${piles[1]}`;
  }

  /** @type {Match<"wythoff play">} */
  const match = new Match(context, {
    board,
    ask: (job, game) => job.ask("wythoff play", [settings.get("a"), settings.get("b")], game),
    tooLarge: ({ input }) =>
      Math.max(...input.split(" ").map(Number)) > LARGEST_PILE &&
      `The page shows piles of up to ${LARGEST_PILE}.`,
    draw,
    verb: "move",
    describe: (move) => `the queen to ${move}`,
    objection: (reason) => reason.replace(/^a move names .*/, "she never goes up or to the right"),
    prompt: () => "Your move: left, down or diagonally.",
    ending: () => "The queen is in the corner.",
    legend: "W wins and L loses, if you move the queen there.",
  });
  if (address.flag("losing")) showLosing(true);
  return match.mount([
    settings.presets(PRESETS),
    row(
      settings.number("a", "Pile A, across", 0, LARGEST_PILE),
      settings.number("b", "Pile B, up", 0, LARGEST_PILE),
    ),
    note(
      "A move takes any number from one pile, or the same number from both. " +
        `A pile holds up to ${LARGEST_PILE}.`,
    ),
    checkbox("Show the losing squares", address.flag("losing"), showLosing),
    legend,
    note("Arrows choose a square, and Enter moves."),
    table.element,
  ]);
}
