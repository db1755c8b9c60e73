// Klotski, Rush Hour, and blocks of any shape.

import {
  button,
  checkbox,
  field,
  note,
  row,
  sizeChooser,
  segments,
  select,
} from "../core/controls.js";
import { agrees, exampleMenu } from "../core/examples.js";
import { counted } from "../core/words.js";
import { resized, TOOL_HELP, TOOLS } from "./blocks/painter.js";
import * as pieces from "./blocks/pieces.js";
import { PRESETS } from "./blocks/presets.js";
import { Surface } from "./blocks/surface.js";
import { boardOf, sizeOf } from "./sliding/cells.js";
import { Play } from "./sliding/play.js";
import { boardText, layout } from "./sliding/setup.js";

/** @import { Board } from "./sliding/cells.js" */
/** @import { Draft } from "./blocks/painter.js" */
/** As the user gave it. @typedef {{ board: string, goal: string, metric: string, lengthwise: boolean }} Puzzle */

/** The solver takes 128 cells, of any sides. */
const SIDES = { min: 1, max: 11, value: 5 };
const METRICS = { piece: "Along any free path", slide: "In a straight line", step: "One cell" };
const HELP =
  "Bring each red piece to its dashed outline. Drag a piece; or choose one by a click, Tab or " +
  "its letter, then use the arrow keys or click where it should go.";

class BlocksView {
  /** @type {Puzzle} */
  #puzzle;
  /** The goal on show, which the solver may have assumed. @type {Board | null} */
  #goal = null;
  #address;
  #play;
  #surface;
  #help = note(HELP);
  #boardText = boardText();
  #goalText = boardText();
  #presets = exampleMenu(PRESETS, (preset) => this.#load(preset));
  #sizes = sizeChooser(SIDES, (rows, cols) => this.#edit((draft) => resized(draft, rows, cols)));
  #metrics = select(METRICS, "piece", (metric) => this.#load({ metric }));
  #lengthwise = checkbox("Pieces slide only lengthwise", false, (lengthwise) =>
    this.#load({ lengthwise }),
  );

  /** @param {import("../app.js").Context} context */
  constructor({ address, signal }) {
    this.#address = address;
    this.#play = new Play(signal, (board, hint) => this.#draw(board, hint));
    this.#surface = new Surface(signal, {
      play: this.#play,
      movement: () => this.#puzzle,
      edit: (change) => this.#edit(change),
    });
    const [usual] = Object.values(PRESETS);
    this.#puzzle = {
      board: address.get("board", usual.board),
      goal: address.get("goal", address.has("board") ? "" : usual.goal),
      metric: address.choice("metric", Object.keys(METRICS)),
      lengthwise: address.flag("lengthwise"),
    };
    this.element = layout(this.#play, this.#parts(), (editing) => {
      this.#surface.editing = editing;
      this.#takeTool(this.#surface.painter.tool);
    });
    this.#load({});
  }

  #parts() {
    const blank = (/** @type {Draft} */ { board }) => ({
      board: boardOf(...sizeOf(board), () => pieces.EMPTY),
      goal: null,
    });
    const useText = () =>
      this.#load({
        board: this.#boardText.value,
        goal: this.#goalText.value.trim() && this.#goalText.value,
      });
    return {
      stage: [this.#surface.element, this.#help],
      tools: [
        segments("Tool", TOOLS, "piece", (tool) => this.#takeTool(tool)),
        this.#sizes.element,
        row(
          button("Clear the board", () => this.#edit(blank)),
          button("Clear the goal", () => this.#edit(({ board }) => ({ board, goal: null }))),
        ),
      ],
      text: [
        row(field("Board as text", this.#boardText), field("Goal as text", this.#goalText)),
        row(button("Use this text", useText)),
        note("A letter for each piece, . if empty, and # for a wall. 128 cells at most."),
      ],
      settings: [
        this.#presets.element,
        row(
          button("Shuffle", () => this.#shuffle()),
          button("Hardest", () => this.#findHardest(), {
            title: "Of all the boards that these pieces can reach, one farthest from the goal",
          }),
        ),
        field("One move takes a piece", this.#metrics),
        this.#lengthwise,
      ],
    };
  }

  /** @param {string} tool */
  #takeTool(tool) {
    Object.assign(this.#surface.painter, { tool, held: null });
    this.#help.textContent = this.#surface.editing ? TOOL_HELP[tool] : HELP;
    this.#surface.redraw();
  }

  #options() {
    const { goal, metric, lengthwise } = this.#puzzle;
    return { metric, lengthwise, ...(goal && { goal }) };
  }

  /**
   * Starts a puzzle, once the solver has read it.
   * @param {Partial<Puzzle>} changes @param {Board | null} shown in the meantime
   * @returns {Promise<boolean>} whether it can be played
   */
  async #load(changes, shown = this.#play.board) {
    const { board, goal } = (this.#puzzle = { ...this.#puzzle, ...changes });
    this.#showSettings();
    this.#play.begin(shown);
    // A search of no moves only reads.
    const { job } = this.#play;
    const whole = await job.askQuietly("blocks solve", [board], {
      ...this.#options(),
      max_length: 0,
    });
    const read = (options = {}) =>
      job.askQuietly("blocks census", [board], { ...options, max_length: 0 });
    // An unfinished puzzle is drawn as far as it can be read.
    /** @type {typeof whole | Awaited<ReturnType<typeof read>>} */
    let part = whole;
    if (part && !part.answer.input && goal) part = await read({ goal });
    if (part && !part.answer.input) part = await read();
    if (!whole || !part) return false;

    const { input, goal: picture } = part.answer;
    const start = input ? pieces.read(input) : null;
    this.#goal = picture ? pieces.read(picture) : null;
    this.#puzzle = { ...this.#puzzle, board: input ?? board, goal: goal && (picture ?? goal) };
    this.#showSettings();
    if (start) this.#sizes.show(sizeOf(start));
    const rules = part === whole && this.#goal ? this.#rules(this.#goal) : null;
    this.#play.begin(start, rules, rules ? null : whole);
    return rules !== null;
  }

  /** @param {Board} goal @returns {import("./sliding/play.js").Rules} */
  #rules(goal) {
    return {
      solve: (board) =>
        this.#play.job.askQuietly("blocks solve", [pieces.written(board)], this.#options()),
      isSolved: (board) => pieces.meets(board, goal),
      steps: (board, move) => {
        const [name, way] = move.split(":");
        return pieces.slide(board, name, way, this.#puzzle);
      },
      advice: (_, move) => pieces.advice(move),
    };
  }

  #showSettings() {
    const { board, goal, metric, lengthwise } = this.#puzzle;
    this.#address.set(this.#puzzle);
    this.#presets.show((preset) => agrees(preset, this.#puzzle));
    this.#metrics.value = metric;
    this.#boardText.value = board.replaceAll("/", "\n");
    this.#goalText.value = goal.replaceAll("/", "\n");
    for (const box of this.#lengthwise.querySelectorAll("input")) box.checked = lengthwise;
  }

  /** Edits the board on show, which becomes the start. @param {(draft: Draft) => Draft | null} change */
  #edit(change) {
    const board = this.#play.board ?? boardOf(SIDES.value, SIDES.value, () => pieces.EMPTY);
    const draft = change({ board, goal: this.#puzzle.goal ? this.#goal : null });
    if (!draft) return;
    this.#goal = draft.goal;
    const goal = draft.goal ? pieces.written(draft.goal) : "";
    this.#load({ board: pieces.written(draft.board), goal }, draft.board);
  }

  #shuffle() {
    const { board, isReady, job } = this.#play;
    if (!board || !isReady || !this.#goal) return;
    const shuffled = pieces.shuffled(board, this.#goal, this.#puzzle);
    if (shuffled) this.#load({ board: pieces.written(shuffled) });
    else job.say("Random moves led to no other unsolved board.", "warn");
  }

  async #findHardest() {
    const { board, isReady, job } = this.#play;
    if (!board || !isReady) return;
    this.#play.settle();
    const found = await job.solved("blocks hardest", [pieces.written(board)], this.#options());
    if (!found || !(await this.#load({ board: found.board }))) return;
    const total = found.depths.reduce((sum, boards) => sum + Number(boards), 0);
    const [moves, boards] = [counted(found.length, "move"), counted(total, "board")];
    job.say(`This one takes ${moves}, the most among the ${boards} that can be reached.`, "good");
  }

  /** @param {Board | null} board @param {string} [hint] */
  #draw(board, hint) {
    const isSolved = Boolean(board && this.#goal && pieces.meets(board, this.#goal));
    this.#surface.element.classList.toggle("solved", isSolved);
    this.#surface.draw(board, this.#goal, hint);
    this.#help.hidden = !board;
  }
}

/** @param {import("../app.js").Context} context */
export function mount(context) {
  return new BlocksView(context).element;
}
