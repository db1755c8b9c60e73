// The 15-puzzle and its kin.

import { ARROWS, at, minus, same, sizeOf } from "../core/cells.js";
import { button, checkbox, select, sizeChooser, textField } from "../core/controls.js";
import { div, shape } from "../core/dom.js";
import { agrees, exampleMenu } from "../core/examples.js";
import { note, row } from "../core/layout.js";
import { drawTiles } from "./slide/drawing.js";
import * as tiles from "./slide/tiles.js";
import { Play } from "./sliding/play.js";
import { boardText, layout, showText } from "./sliding/setup.js";
import { onKeys, Tray } from "./sliding/tray.js";

/** @import { Board, Place } from "../core/cells.js" */

const SIDES = { min: 2, max: 8, value: 4 };
const GOALS = { last: "Blank last", first: "Blank first", spiral: "Spiral", own: "Your own" };
const NAMED_GOALS = ["last", "first", "spiral"];
const METRICS = { stm: "One tile", mtm: "A line of tiles" };
/** @type {Record<string, { board: string, goal: string }>} */
const PRESETS = {
  "15-puzzle": { board: "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", goal: "last" },
  "A hardest 8-puzzle": { board: "8 6 7/2 5 4/3 0 1", goal: "last" },
  "An easy spiral": { board: "2 8 3/1 6 4/7 0 5", goal: "spiral" },
  "14 and 15 swapped": { board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", goal: "last" },
  "24-puzzle: a long search": {
    board: "18 24 16 20 7/11 22 13 19 8/6 23 4 15 0/21 9 1 14 5/17 3 10 12 2",
    goal: "last",
  },
};
const HELP = {
  play: "Click a tile in line with the blank, or use the arrow keys. A tick marks a tile in place.",
  edit: "Click two tiles to swap them. The arrow keys and Enter work too.",
};

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const { address, signal } = context;
  /** As the user gave it. */
  const puzzle = {
    board: address.get("board", PRESETS["15-puzzle"].board),
    goal: address.get("goal", "last"),
    metric: address.choice("metric", Object.keys(METRICS)),
  };
  /** The goal as a board. @type {Board | null} */
  let target = null;
  /** The first tile of a swap. @type {string | null} */
  let chosen = null;
  let editing = false;
  let size = /** @type {[number, number]} */ ([SIDES.value, SIDES.value]);

  const [play, tray] = [new Play(context, draw), new Tray(press)];
  const [help, text] = [note(HELP.play), boardText("Board as text", useText)];
  const presets = exampleMenu(PRESETS, (preset) => load(preset));
  const sizes = sizeChooser(SIDES, shuffleLightly);
  const metrics = select("One move slides", METRICS, "stm", (metric) => load({ metric }));
  const goals = select("Goal", GOALS, "last", chooseGoal);
  const ownGoal = textField("Your goal", "", (goal) => load({ goal }));
  const goalPicture = shape("svg", { class: "goal", role: "img" });
  const hasNamedGoal = () => NAMED_GOALS.includes(puzzle.goal);

  /** Starts a puzzle, once the solver has read it. @param {Partial<typeof puzzle>} changes @param {Board | null} shown in the meantime */
  async function load(changes, shown = play.board, isTyped = false) {
    if (Object.keys(changes).length) address.set({ moves: null });
    const { board, metric } = adopt(changes);
    chosen = null;
    play.begin(shown);
    const check = (/** @type {string} */ board, options = {}) =>
      play.job.askQuietly("slide check", [board], options);
    if (isTyped) {
      // A flat list that has no shape of its own takes that of the controls.
      let alone = await check(board);
      if (alone && !alone.answer.input) alone = await check(board, { size: size.join("x") });
      if (!alone) return;
      const { input } = alone.answer;
      if (input) adopt({ board: input, goal: goalFor(sizeOf(tiles.read(input))) });
    }
    const { goal } = puzzle;
    const reply = await check(puzzle.board, { goal, metric });
    if (!reply) return;
    const { input = "", solvable, goal: read = goal } = reply.answer;
    const start = input && tiles.read(input);
    const cells = input.split(/[ /]/);
    const repeats = new Set(cells).size < cells.length;
    if (!start || repeats || sizeOf(start).some((side) => side < SIDES.min || side > SIDES.max)) {
      target = null;
      showText(text, isTyped ? board : puzzle.board);
      play.begin(null, null, start ? null : reply);
      if (!start) return;
      if (repeats) return play.job.say("Only the command line takes identical tiles.", "bad");
      const limit = `This page takes ${SIDES.min} to ${SIDES.max} rows and columns.`;
      return play.job.say(`${limit} The command line takes any size.`, "bad");
    }
    adopt({ board: input, goal: read });
    size = sizeOf(start);
    target = tiles.goalBoard(read, ...size);
    showText(text, tiles.laidOut(start));
    sizes.show(size);
    play.begin(
      start,
      rules(target),
      solvable ? null : { ...reply, text: tiles.obstacle(start, target) },
    );
    if (solvable && editing) play.job.say("This board can be solved.", "good");
  }

  /** @param {Board} solved @returns {import("./sliding/play.js").Rules} */
  function rules(solved) {
    const { goal, metric } = puzzle;
    const options = () => ({ goal, metric, fast: address.flag("fast") });
    return {
      solve: (board) => play.job.askQuietly("slide solve", [tiles.written(board)], options()),
      isSolved: (board) => same(board, solved),
      steps: (board, tile) =>
        board.flat().includes(tile) ? tiles.slide(board, tiles.placeOf(board, tile), metric) : [],
      advice: tiles.advice,
    };
  }

  /** @param {Partial<typeof puzzle>} changes */
  function adopt(changes) {
    address.set(Object.assign(puzzle, changes));
    presets.show((preset) => agrees(preset, puzzle));
    metrics.input.value = puzzle.metric;
    goals.input.value = hasNamedGoal() ? puzzle.goal : "own";
    ownGoal.input.value = puzzle.goal;
    ownGoal.hidden = hasNamedGoal();
    return puzzle;
  }

  /** The user's own goal serves only its own size. @param {[number, number]} size */
  function goalFor(size) {
    return hasNamedGoal() || (target && same(sizeOf(target), size)) ? puzzle.goal : "last";
  }

  /** The user's own goal starts as the one on show. @param {string} choice */
  function chooseGoal(choice) {
    const shown = target ?? tiles.goalBoard("last", ...size);
    load({ goal: choice === "own" ? tiles.written(shown) : choice });
  }

  function shuffleLightly(rows = size[0], cols = size[1]) {
    const goal = goalFor([rows, cols]);
    const from = target && !NAMED_GOALS.includes(goal) ? target : tiles.goalBoard(goal, rows, cols);
    load({ board: tiles.written(tiles.lightlyShuffled(from)), goal });
  }

  async function shuffle() {
    const goal = goalFor(size);
    play.settle();
    const drawn = await play.job.solved("slide random", [size.join("x")], { goal });
    if (drawn) load({ board: drawn.board, goal });
  }

  function useText() {
    load({ board: text.input.value || " " }, play.board, true);
  }

  /** @param {Place} place @returns {void} */
  function press(place) {
    const { board } = play;
    if (!board) return;
    if (!editing) return play.make(tiles.slide(board, place, puzzle.metric));
    const tile = at(board, place) ?? null;
    if (chosen === null || chosen === tile) {
      chosen = chosen === null ? tile : null;
      return draw(board);
    }
    const edited = tiles.swapped(board, place, tiles.placeOf(board, chosen));
    load({ board: tiles.written(edited) }, edited);
  }

  /** @param {Board | null} board @param {string} [hint] */
  function draw(board, hint) {
    goalPicture.toggleAttribute("hidden", !target);
    tray.element.hidden = help.hidden = !board;
    if (!board) return;
    tray.show(board, (tile, place) => {
      const isHome = tile !== tiles.BLANK && target && at(target, place) === tile;
      const name = tile === tiles.BLANK ? "blank" : `tile ${tile}`;
      return `${name}${isHome ? ", in place" : ""}${tile === chosen ? ", chosen" : ""}`;
    });
    drawTiles(tray.svg, board, { goal: target, hint, chosen });
    if (!target) return;
    tray.element.classList.toggle("solved", same(board, target));
    goalPicture.ariaLabel = `The goal: ${tiles.written(target)}`;
    drawTiles(goalPicture, target);
  }

  const parts = {
    stage: [tray.element, help],
    tools: [],
    text: [
      text,
      row(button("Use this text", useText)),
      note(`Type or paste rows, with 0 for the blank. Sides are ${SIDES.min} to ${SIDES.max}.`),
    ],
    settings: [
      presets.element,
      sizes.element,
      row(button("Shuffle", shuffle), button("Shuffle lightly", shuffleLightly)),
      div("aim", goals, metrics, goalPicture),
      ownGoal,
      checkbox("Fast: a good solution, without proof", address.flag("fast"), (fast) => {
        address.set({ fast });
        play.forgetSolution();
      }),
    ],
  };
  tray.svg.ariaHidden = "true";
  onKeys(signal, (key) => {
    if (editing || !play.board || !ARROWS[key]) return false;
    press(minus(tiles.placeOf(play.board, tiles.BLANK), ARROWS[key]));
    return true;
  });
  load({});
  return layout(play, parts, (isEditing) => {
    [editing, chosen] = [isEditing, null];
    help.textContent = editing ? HELP.edit : HELP.play;
    draw(play.board);
  });
}
