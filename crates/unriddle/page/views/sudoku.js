// Sudoku: type the clues, see whether the solution is unique, and solve.

import { button, checkbox, primary, select, textArea } from "../core/controls.js";
import { div, fill, update } from "../core/dom.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { note, row, workspace } from "../core/layout.js";

const SYMBOLS = "123456789ABCDEFG";
/** For each side, the rows of a box. @type {Record<number, number>} */
const BOX_ROWS = { 4: 2, 6: 2, 9: 3, 12: 3, 16: 4 };
const SIZES = Object.fromEntries(Object.keys(BOX_ROWS).map((side) => [side, `${side} × ${side}`]));
const USUAL = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const ERASERS = ["Backspace", "Delete", ".", "0"];

/** The cell that the keypad writes in. It outlasts an undo. */
let chosen = 0;

/** A sign for each cell, row by row. @param {string} text */
function readClues(text) {
  const side = Math.sqrt(text.length);
  const signs = `.${SYMBOLS.slice(0, side)}`;
  return side in BOX_ROWS && [...text].every((sign) => signs.includes(sign)) ? text : undefined;
}

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let clues = address.read("grid", readClues) ?? USUAL;
  /** @type {{ grid?: string, second?: string }} */
  let found = {};
  let isSolving = false;

  const job = new Job(signal);
  const side = () => Math.sqrt(clues.length);
  const options = () => ({ diagonals: address.flag("diagonals") });
  const grid = new Grid("Sudoku", () => {});
  const keypad = div("keypad row");
  const sizes = select("Size", SIZES, "9", (it) => edit(".".repeat(Number(it) ** 2)));
  const pasted = textArea("Paste a grid", { rows: 3, wrap: "off", onchange: useText });
  pasted.input.value = address.get("text");

  function draw() {
    const [size, tall] = [side(), BOX_ROWS[side()]];
    const { grid: solution, second } = isSolving ? found : {};
    grid.resize(size, size);
    grid.each((cell, row, col) => {
      const at = row * size + col;
      const clue = clues[at] !== "." && clues[at];
      const [own, other] = [solution?.[at], second?.[at]];
      const text = clue || (other && other !== own ? `${own}/${other}` : (own ?? ""));
      const words = clue ? `clue ${clue}` : text.replace("/", " or ") || "empty";
      update(cell, {
        class: clue ? "clue" : text.length > 1 && "either",
        "aria-label": `Row ${row + 1}, column ${col + 1}: ${words}`,
        "data-chosen": at === chosen,
        "data-diagonal": options().diagonals && (row === col || row + col === size - 1),
        "data-top": row > 0 && row % tall === 0,
        "data-left": col > 0 && col % (size / tall) === 0,
      });
      cell.textContent = text;
    });
  }

  async function check() {
    const symbols = SYMBOLS.slice(0, side());
    const answer = await job.solved("sudoku solve", [clues], { ...options(), symbols });
    if (!answer) return;
    found = answer;
    draw();
    if (answer.unique) job.say("The solution is unique.", "good");
    else if (!answer.second)
      job.say("It has a solution, and was stopped before a second was ruled out.", "warn");
    else job.say("There is more than one solution. Solve shows where two of them differ.", "warn");
  }

  /** @param {string} next */
  function edit(next) {
    [clues, found, isSolving] = [next, {}, false];
    address.set({ grid: clues });
    if (keypad.children.length !== side() + 1) {
      const keys = [...SYMBOLS.slice(0, side())].map((sign) => button(sign, () => write(sign)));
      fill(keypad, [...keys, button("Erase", () => write("."))]);
    }
    if (chosen >= clues.length) chosen = 0;
    sizes.input.value = String(side());
    job.clear();
    draw();
    check();
  }

  /** @param {string} sign */
  function write(sign) {
    edit(clues.slice(0, chosen) + sign + clues.slice(chosen + 1));
  }

  /** The solver reads it. A text that it refuses is kept, to be mended. */
  async function useText() {
    const text = pasted.input.value;
    address.set({ text });
    const reply = text.trim()
      ? await job.ask("sudoku solve", [text], { time_limit: "0.1s" })
      : null;
    if (!reply?.answer.input) return;
    const read = readClues(reply.answer.input.replaceAll("/", ""));
    if (!read)
      return job.say(
        `This view takes ${Object.keys(SIZES).join(", ")} rows, in the symbols 1 to 9 and A to G.`,
        "bad",
      );
    address.set({ text: (pasted.input.value = "") });
    edit(read);
  }

  async function random() {
    const seed = Math.floor(Math.random() * 1e9);
    const made = await job.solved("sudoku random", [`${side()}x${side()}`], { ...options(), seed });
    const read = made && readClues(made.puzzle);
    if (read) edit(read);
  }

  function solve() {
    isSolving = true;
    draw();
    if (!found.grid && !job.isBusy) check();
  }

  grid.element.addEventListener("focusin", ({ target }) => {
    chosen = grid.cells.flat().findIndex((cell) => cell === target);
    draw();
  });
  grid.element.onkeydown = (event) => {
    const sign = ERASERS.includes(event.key) ? "." : event.key.toUpperCase();
    const isSign = sign.length === 1 && `.${SYMBOLS.slice(0, side())}`.includes(sign);
    if (!isSign || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    write(sign);
  };
  edit(clues);
  if (address.has("text")) useText();
  return workspace(
    [grid.element, keypad, job.element],
    [
      row(
        primary("Solve", solve),
        button("New puzzle", random),
        button("Clear", () => edit(".".repeat(clues.length))),
      ),
      sizes,
      checkbox("Each diagonal holds every symbol too", options().diagonals, (diagonals) => {
        address.set({ diagonals });
        edit(clues);
      }),
      note("Choose a cell by a click or the arrows, and type its clue. Backspace erases it."),
      pasted,
      row(button("Use this text", useText)),
      note("One line, several lines, a framed grid or a list, with . or 0 for a blank."),
    ],
  );
}
