// Klotski, Rush Hour, and blocks of any shape.

import { boardOf, sizeOf } from "../core/cells.js";
import { button, checkbox, modes, select, sizeChooser } from "../core/controls.js";
import { agrees, exampleMenu } from "../core/examples.js";
import { note, row } from "../core/layout.js";
import { counted } from "../core/words.js";
import { resized, TOOL_HELP, TOOLS } from "./blocks/painter.js";
import * as pieces from "./blocks/pieces.js";
import { playingSurface } from "./blocks/surface.js";
import { Play } from "./sliding/play.js";
import { boardText, layout, showText } from "./sliding/setup.js";

/** @import { Board } from "../core/cells.js" */
/** @import { Draft } from "./blocks/painter.js" */

/** The solver takes 128 cells, of any sides. */
const SIDES = { min: 1, max: 11, value: 5 };
const METRICS = { piece: "Along any free path", slide: "In a straight line", step: "One cell" };
const HELP =
  "Bring each red piece to its dashed outline. Drag a piece; or choose one by a click, Tab or " +
  "its letter, then use the arrow keys or click where it should go.";
const PRESETS = {
  Klotski: {
    board: "ABBC/ABBC/DEEF/DGHF/I..J",
    goal: "..../..../..../.BB./.BB.",
    lengthwise: false,
  },
  "Rush Hour": { board: "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", goal: "", lengthwise: true },
  "A small start": { board: "AAB./AACD/.EE./F..G", goal: "..../..../..AA/..AA", lengthwise: false },
  "Odd shapes": {
    board: "AA.BB/A.CCB/DD..E/.DFFE/#..F#",
    goal: "...../...../...../..AA./#.A.#",
    lengthwise: false,
  },
};

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const { address, signal } = context;
  /** As the user gave it. */
  const puzzle = {
    board: address.get("board", PRESETS.Klotski.board),
    goal: address.get("goal", address.has("board") ? "" : PRESETS.Klotski.goal),
    metric: address.choice("metric", Object.keys(METRICS)),
    lengthwise: address.flag("lengthwise"),
  };
  /** The goal on show, which the solver may have assumed. @type {Board | null} */
  let target = null;

  const play = new Play(context, draw);
  const { job } = play;
  const surface = playingSurface(signal, play, puzzle, edit);
  const help = note(HELP);
  const [text, goalText] = ["Board as text", "Goal as text"].map((label) =>
    boardText(label, useText),
  );
  const presets = exampleMenu(PRESETS, (preset) => load(preset));
  const sizes = sizeChooser(SIDES, (rows, cols) => edit((draft) => resized(draft, rows, cols)));
  const metrics = select("One move takes a piece", METRICS, "piece", (metric) => load({ metric }));
  const rails = checkbox("Pieces slide only lengthwise", false, (it) => load({ lengthwise: it }));

  /** @param {boolean} isEditing */
  function takeTool(isEditing, tool = surface.painter.tool) {
    surface.take(isEditing, tool);
    help.textContent = isEditing ? TOOL_HELP[tool] : HELP;
  }

  function options() {
    const { goal, metric, lengthwise } = puzzle;
    return { metric, lengthwise, ...(goal && { goal }) };
  }

  /**
   * Starts a puzzle, once the solver has read it.
   * @param {Partial<typeof puzzle>} changes @param {Board | null} shown in the meantime
   * @returns {Promise<boolean>} whether it can be played
   */
  async function load(changes, shown = play.board) {
    if (Object.keys(changes).length) address.set({ moves: null });
    const { board, goal } = adopt(changes);
    play.begin(shown);
    // A search of no moves only reads.
    const whole = await job.askQuietly("blocks solve", [board], { ...options(), max_length: 0 });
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
    target = picture ? pieces.read(picture) : null;
    adopt({ board: input ?? board, goal: goal && (picture ?? goal) });
    if (start) sizes.show(sizeOf(start));
    const rules = part === whole && target ? rulesFor(target) : null;
    play.begin(start, rules, rules ? null : whole);
    return rules !== null;
  }

  /** @param {Board} goal @returns {import("./sliding/play.js").Rules} */
  function rulesFor(goal) {
    return {
      solve: (board) => job.askQuietly("blocks solve", [pieces.written(board)], options()),
      isSolved: (board) => pieces.meets(board, goal),
      steps: (board, move) => {
        const [name, way = ""] = move.split(":");
        return pieces.slide(board, name, way, puzzle);
      },
      advice: (_, move) => pieces.advice(move),
    };
  }

  /** @param {Partial<typeof puzzle>} changes */
  function adopt(changes) {
    address.set(Object.assign(puzzle, changes));
    presets.show((preset) => agrees(preset, puzzle));
    metrics.input.value = puzzle.metric;
    showText(text, puzzle.board.replaceAll("/", "\n"));
    showText(goalText, puzzle.goal.replaceAll("/", "\n"));
    rails.input.checked = puzzle.lengthwise;
    return puzzle;
  }

  /** Edits the board on show, which becomes the start. @param {(draft: Draft) => Draft | null} change */
  function edit(change) {
    const board = play.board ?? boardOf(SIDES.value, SIDES.value, () => pieces.EMPTY);
    const draft = change({ board, goal: puzzle.goal ? target : null });
    if (!draft) return;
    target = draft.goal;
    const goal = target ? pieces.written(target) : "";
    load({ board: pieces.written(draft.board), goal }, draft.board);
  }

  function shuffle() {
    if (!play.board || !play.isReady || !target) return;
    const shuffled = pieces.shuffled(play.board, target, puzzle);
    if (shuffled) load({ board: pieces.written(shuffled) });
    else job.say("Random moves led to no other unsolved board.", "warn");
  }

  async function findHardest() {
    if (!play.board || !play.isReady) return;
    play.settle();
    const found = await job.solved("blocks hardest", [pieces.written(play.board)], options());
    if (!found || !(await load({ board: found.board }))) return;
    const total = found.depths.reduce((sum, boards) => sum + Number(boards), 0);
    const [moves, boards] = [counted(found.length, "move"), counted(total, "board")];
    job.say(`This one takes ${moves}, the most among the ${boards} that can be reached.`, "good");
  }

  /** @param {Board | null} board @param {string} [hint] */
  function draw(board, hint) {
    surface.draw(board, target, hint);
    help.hidden = !board;
  }

  const blank = (/** @type {Board} */ board) => boardOf(...sizeOf(board), () => pieces.EMPTY);
  function useText() {
    const goal = goalText.input.value;
    load({ board: text.input.value || " ", goal: goal.trim() && goal });
  }
  const title = "Of all the boards that these pieces can reach, one farthest from the goal";
  const parts = {
    stage: [surface.element, help],
    tools: [
      modes("Tool", TOOLS, "piece", (tool) => takeTool(true, tool)),
      sizes.element,
      row(
        button("Clear the board", () => edit(({ board }) => ({ board: blank(board), goal: null }))),
        button("Clear the goal", () => edit(({ board }) => ({ board, goal: null }))),
      ),
    ],
    text: [
      row(text, goalText),
      row(button("Use this text", useText)),
      note("A letter for each piece, . if empty, and # for a wall. 128 cells at most."),
    ],
    settings: [
      presets.element,
      row(button("Shuffle", shuffle), button("Hardest", findHardest, { title })),
      metrics,
      rails,
    ],
  };
  load({});
  return layout(play, parts, takeTool);
}
