// Tic-tac-toe, and k in a row on other boards.

import { plus, STEPS } from "../core/cells.js";
import { fill, shape, update } from "../core/dom.js";
import { Grid } from "../core/grid.js";
import { note, row } from "../core/layout.js";
import { Match } from "./games/match.js";
import { Settings } from "./games/settings.js";
import { badge, remarks } from "./games/values.js";

const LONGEST_SIDE = 19;
const LARGEST = `${LONGEST_SIDE}x${LONGEST_SIDE}`;
/** On a larger board, a value is a letter and not a word. */
const ROOMY_SIDE = 6;
const PRESETS = {
  "Tic-tac-toe": {},
  "3 in a row on 3x4": { board: "3x4" },
  "4 in a row on 4x4": { board: "4x4", k: "4" },
  "4 in a row on 5x6": { board: "5x6", k: "4" },
  "Gomoku: 5 in a row on 15x15": { board: "15x15", k: "5" },
};
const DIRECTIONS = [STEPS.R, STEPS.D, plus(STEPS.D, STEPS.R), plus(STEPS.D, STEPS.L)];

/** @param {string} player */
function mark(player) {
  const figure =
    player === "X"
      ? shape("path", { d: "M2.5 2.5l5 5m0-5l-5 5" })
      : shape("circle", { cx: 5, cy: 5, r: 2.8 });
  return shape("svg", { class: `mark ${player}`, viewBox: "0 0 10 10" }, figure);
}

/** Each run of `k` or more, as its first cell, its direction and its length. @param {string[]} rows @param {number} k */
function* runs(rows, k) {
  for (const [row, text] of rows.entries()) {
    for (const [col, player] of [...text].entries()) {
      for (const [down, right] of player === "." ? [] : DIRECTIONS) {
        const holds = (/** @type {number} */ step) =>
          rows[row + step * down]?.[col + step * right] === player;
        let length = 1;
        while (holds(length)) length++;
        if (length >= k && !holds(-1)) yield { row, col, down, right, length };
      }
    }
  }
}

/** @param {string} board such as `X.O/.X./...` */
const rowsOf = (board) => board.split("/").filter(Boolean);

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const settings = new Settings(context.address, { board: "3x3", k: "3" }, () => match.restart());
  const strokes = shape("svg", { class: "strokes", "aria-hidden": "true" });
  const grid = new Grid("Board", (row, col) => match.play(`${row + 1},${col + 1}`), strokes);

  /** @param {import("./games/match.js").Scene<"mnk play">} scene */
  function draw(scene) {
    const { turn, legal, values, hint, reply } = scene;
    const rows = rowsOf(turn.board);
    const [height, width] = [rows.length, rows[0].length];
    grid.resize(height, width);
    grid.each((cell, row, col) => {
      const [move, player] = [`${row + 1},${col + 1}`, rows[row][col].replace(".", "")];
      const value = values.get(move);
      const facts = `${player || "empty"}${move === reply ? ", the program's move" : ""}`;
      update(cell, {
        "aria-label": `${move}: ${facts}${remarks(scene, move)}`,
        "data-legal": legal.includes(move),
        "data-hint": move === hint,
        "data-reply": move === reply,
      });
      const isRoomy = Math.max(height, width) <= ROOMY_SIDE;
      fill(cell, [player && mark(player), value && badge(value, isRoomy)]);
    });
    const lines = [...runs(rows, turn.k)].map(({ row, col, down, right, length }) => {
      const [x, y, reach] = [col + 0.5 - right * 0.3, row + 0.5 - down * 0.3, length - 0.4];
      return shape("path", { d: `M${x} ${y}l${right * reach} ${down * reach}` });
    });
    fill(update(strokes, { viewBox: `0 0 ${width} ${height}` }), lines);
  }

  /** @type {Match<"mnk play">} */
  const match = new Match(context, {
    board: grid.element,
    ask: (job, game) =>
      job.ask("mnk play", [settings.get("board")], { ...game, k: settings.get("k") }),
    tooLarge({ board }) {
      const rows = rowsOf(board);
      const fault = `The page shows boards of up to ${LARGEST}.`;
      return Math.max(rows.length, rows[0].length) > LONGEST_SIDE && fault;
    },
    draw,
    verb: "mark",
    describe: (move) => move.replace(/(\d+),/, "row $1, column "),
    objection: (reason) => reason.replace(/^\d+,\d+ is/, "it is"),
    prompt: ({ turn }) => `Your move, as ${turn.to_move}: ${turn.k} in a row wins.`,
    ending: ({ winner, to_move, k }) =>
      winner === "draw"
        ? "The board is full."
        : `${to_move === "X" ? "O" : "X"} has ${k} in a row.`,
    legend:
      "A win (W), draw (D) or loss (L) for you. The number counts plies, or both players' moves, to the end. " +
      "A move with ? has no proved value.",
  });
  return match.mount([
    settings.presets(PRESETS),
    row(settings.text("board", "Board"), settings.number("k", "In a row", 1, LONGEST_SIDE)),
    note(`A board is a size up to ${LARGEST}, or a position such as XO./.../...`),
    note("Arrows choose a cell, and Enter marks it."),
  ]);
}
