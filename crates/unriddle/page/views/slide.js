// The 15-puzzle and its kin.

import {
  button,
  checkbox,
  field,
  note,
  row,
  sizeChooser,
  select,
  textInput,
} from "../core/controls.js";
import { agrees, exampleMenu } from "../core/examples.js";
import { element, shape } from "../core/dom.js";
import { ARROWS } from "../core/grid.js";
import { drawTiles } from "./slide/drawing.js";
import * as tiles from "./slide/tiles.js";
import { at, minus, same, sizeOf } from "./sliding/cells.js";
import { Play } from "./sliding/play.js";
import { boardText, layout, onKeys } from "./sliding/setup.js";
import { Tray } from "./sliding/tray.js";

/** @import { Board } from "./sliding/cells.js" */
/** As the user gave it. @typedef {{ board: string, goal: string, metric: string }} Puzzle */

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

class SlideView {
  /** @type {Puzzle} */
  #puzzle;
  /** @type {Board | null} */
  #goal = null;
  /** The first tile of a swap. @type {string | null} */
  #chosen = null;
  #editing = false;
  #size = /** @type {[number, number]} */ ([SIDES.value, SIDES.value]);
  #address;
  #play;
  #tray = new Tray((place) => this.#press(place));
  #help = note(HELP.play);
  #text = boardText();
  #presets = exampleMenu(PRESETS, (preset) => this.#load(preset));
  #sizes = sizeChooser(SIDES, (rows, cols) => this.#shuffleLightly([rows, cols]));
  #metrics = select(METRICS, "stm", (metric) => this.#load({ metric }));
  #goals = select(GOALS, "last", (choice) => this.#chooseGoal(choice));
  #goalText = textInput("", (goal) => this.#load({ goal }));
  #ownGoal = field("Your goal", this.#goalText);
  #goalPicture = shape("svg", { class: "goal", role: "img" });

  /** @param {import("../app.js").Context} context */
  constructor({ address, signal }) {
    this.#address = address;
    this.#play = new Play(signal, (board, hint) => this.#draw(board, hint));
    this.#puzzle = {
      board: address.get("board", PRESETS["15-puzzle"].board),
      goal: address.get("goal", "last"),
      metric: address.choice("metric", Object.keys(METRICS)),
    };
    this.#tray.svg.ariaHidden = "true";
    this.element = layout(this.#play, this.#parts(), (editing) => {
      [this.#editing, this.#chosen] = [editing, null];
      this.#help.textContent = editing ? HELP.edit : HELP.play;
      this.#draw(this.#play.board);
    });
    onKeys(signal, (key) => {
      const board = this.#play.board;
      if (this.#editing || !board || !ARROWS[key]) return false;
      this.#press(minus(tiles.placeOf(board, tiles.BLANK), ARROWS[key]));
      return true;
    });
    this.#load({});
  }

  #parts() {
    const choices = [field("Goal", this.#goals), field("One move slides", this.#metrics)];
    return {
      stage: [this.#tray.element, this.#help],
      tools: [],
      text: [
        field("Board as text", this.#text),
        row(button("Use this text", () => this.#useText())),
        note(`Type or paste rows, with 0 for the blank. Sides are ${SIDES.min} to ${SIDES.max}.`),
      ],
      settings: [
        this.#presets.element,
        this.#sizes.element,
        row(
          button("Shuffle", () => this.#shuffle()),
          button("Shuffle lightly", () => this.#shuffleLightly(this.#size)),
        ),
        element("div", { class: "aim" }, ...choices, this.#goalPicture),
        this.#ownGoal,
        checkbox("Fast: a good solution, without proof", this.#address.flag("fast"), (fast) => {
          this.#address.set({ fast });
          this.#play.forgetSolution();
        }),
      ],
    };
  }

  /**
   * Starts a puzzle, once the solver has read it.
   * @param {Partial<Puzzle>} changes @param {Board | null} shown in the meantime
   */
  async #load(changes, shown = this.#play.board) {
    const { board, goal, metric } = (this.#puzzle = { ...this.#puzzle, ...changes });
    this.#chosen = null;
    this.#showSettings();
    this.#play.begin(shown);
    const reply = await this.#play.job.askQuietly("slide check", [board], { goal, metric });
    if (!reply) return;
    const { input = "", solvable, goal: read = goal } = reply.answer;
    const start = input && tiles.read(input);
    const cells = input.split(/[ /]/);
    const repeats = new Set(cells).size < cells.length;
    if (!start || repeats || sizeOf(start).some((side) => side < SIDES.min || side > SIDES.max)) {
      this.#goal = null;
      this.#text.value = board;
      this.#play.begin(null, null, start ? null : reply);
      if (!start) return;
      if (repeats) return this.#play.job.say("Only the command line takes identical tiles.", "bad");
      const limit = `This page takes ${SIDES.min} to ${SIDES.max} rows and columns.`;
      return this.#play.job.say(`${limit} The command line takes any size.`, "bad");
    }
    this.#puzzle = { board: input, goal: read, metric };
    this.#size = sizeOf(start);
    this.#goal = tiles.goalBoard(read, ...this.#size);
    this.#text.value = tiles.laidOut(start);
    this.#sizes.show(this.#size);
    this.#showSettings();
    this.#play.begin(start, this.#rules(this.#goal), solvable ? null : reply);
    if (solvable && this.#editing) this.#play.job.say("This board can be solved.", "good");
  }

  /** @param {Board} target @returns {import("./sliding/play.js").Rules} */
  #rules(target) {
    const { goal, metric } = this.#puzzle;
    return {
      solve: (board) =>
        this.#play.job.askQuietly("slide solve", [tiles.written(board)], {
          goal,
          metric,
          fast: this.#address.flag("fast"),
        }),
      isSolved: (board) => same(board, target),
      steps: (board, tile) => tiles.slide(board, tiles.placeOf(board, tile), metric),
      advice: tiles.advice,
    };
  }

  #hasNamedGoal() {
    return NAMED_GOALS.includes(this.#puzzle.goal);
  }

  #showSettings() {
    const { goal, metric } = this.#puzzle;
    this.#address.set(this.#puzzle);
    this.#presets.show((preset) => agrees(preset, this.#puzzle));
    this.#metrics.value = metric;
    this.#goals.value = this.#hasNamedGoal() ? goal : "own";
    this.#goalText.value = goal;
    this.#ownGoal.hidden = this.#hasNamedGoal();
  }

  /** The user's own goal serves only its own size. @param {[number, number]} size */
  #goalFor(size) {
    const fits = this.#hasNamedGoal() || (this.#goal && same(sizeOf(this.#goal), size));
    return fits ? this.#puzzle.goal : "last";
  }

  /** The user's own goal starts as the one on show. @param {string} choice */
  #chooseGoal(choice) {
    const shown = this.#goal ?? tiles.goalBoard("last", ...this.#size);
    this.#load({ goal: choice === "own" ? tiles.written(shown) : choice });
  }

  /** @param {[number, number]} size */
  #shuffleLightly(size) {
    const goal = this.#goalFor(size);
    const target =
      this.#goal && !NAMED_GOALS.includes(goal) ? this.#goal : tiles.goalBoard(goal, ...size);
    this.#load({ board: tiles.written(tiles.lightlyShuffled(target)), goal });
  }

  async #shuffle() {
    const goal = this.#goalFor(this.#size);
    this.#play.settle();
    const drawn = await this.#play.job.solved("slide random", [this.#size.join("x")], { goal });
    if (drawn) this.#load({ board: drawn.board, goal });
  }

  /** A flat list that has no shape of its own takes that of the controls. */
  async #useText() {
    const [board, { job }] = [this.#text.value, this.#play];
    let reply = await job.askQuietly("slide check", [board]);
    if (reply && !reply.answer.input) {
      reply = await job.askQuietly("slide check", [board], { size: this.#size.join("x") });
    }
    if (reply) this.#load({ board: reply.answer.input ?? board });
  }

  /** @param {import("./sliding/cells.js").Place} place */
  #press(place) {
    const board = this.#play.board;
    if (!board) return;
    if (!this.#editing) return this.#play.make(tiles.slide(board, place, this.#puzzle.metric));
    const tile = at(board, place) ?? null;
    if (this.#chosen === null || this.#chosen === tile) {
      this.#chosen = this.#chosen === null ? tile : null;
      return this.#draw(board);
    }
    const edited = tiles.swapped(board, place, tiles.placeOf(board, this.#chosen));
    this.#load({ board: tiles.written(edited) }, edited);
  }

  /** @param {Board | null} board @param {string} [hint] */
  #draw(board, hint) {
    const [goal, chosen] = [this.#goal, this.#chosen];
    this.#goalPicture.toggleAttribute("hidden", !goal);
    this.#tray.element.hidden = !board;
    this.#help.hidden = !board;
    if (!board) return;
    this.#tray.show(board, (tile, place) => {
      const isHome = tile !== tiles.BLANK && goal && at(goal, place) === tile;
      const name = tile === tiles.BLANK ? "blank" : `tile ${tile}`;
      return `${name}${isHome ? ", in place" : ""}${tile === chosen ? ", chosen" : ""}`;
    });
    drawTiles(this.#tray.svg, board, { goal, hint, chosen });
    if (!goal) return;
    this.#tray.element.classList.toggle("solved", same(board, goal));
    this.#goalPicture.ariaLabel = `The goal: ${tiles.written(goal)}`;
    drawTiles(this.#goalPicture, goal);
  }
}

/** @param {import("../app.js").Context} context */
export function mount(context) {
  return new SlideView(context).element;
}
