// Packing puzzles: draw a board and pieces, and browse the packings.

import { checkbox, modes, numberField, sizeChooser, textArea } from "../core/controls.js";
import { update } from "../core/dom.js";
import { exampleMenu } from "../core/examples.js";
import { Grid } from "../core/grid.js";
import { Job } from "../core/job.js";
import { heading, note, workspace } from "../core/layout.js";
import { Player } from "../core/player.js";
import { offerStrokes } from "../core/terrain.js";
import { Total } from "../core/total.js";
import { counted } from "../core/words.js";
import { sketchPad } from "./pack/sketch.js";
import * as tray from "./pack/tray.js";

/** @import { Place } from "../core/cells.js" */
/** @import { Sign, Terrain } from "../core/terrain.js" */

/** The packings to browse, and the time for finding those after the first. */
const [MOST_PACKINGS, BRIEFLY] = [500, "3s"];
/** @type {Record<string, string>} */
const NAMES = { ".": "cell", "#": "hole", "?": "optional", "|": "gap" };
const PRESETS = {
  "Pentominoes in 6 × 10": { board: "6x10", pieces: "pentominoes" },
  "A chessboard with no centre": {
    board: "......../......../......../...##.../...##.../......../......../........",
    pieces: "pentominoes",
  },
  "Two sets of tetrominoes": { board: "5x8", pieces: "2*tetrominoes" },
  "The Soma cube": { board: "3x3x3", pieces: "soma" },
  "Dominoes, without two corners": {
    board: "#...../....../....../....../....../.....#",
    pieces: "any*domino",
  },
};

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let board = address.read("board", tray.read) ?? tray.sized([5, 8, 1]);
  let pieces = address.get("pieces", "2*tetrominoes");
  /** @type {Sign} */
  let tool = "#";
  /** The rows of each. @type {string[][]} */
  let packings = [];

  const [finding, counting, total] = [new Job(signal), new Job(signal), new Total()];
  const player = new Player(signal, (step) => paint(board, packings[step - 1]), 1.5);
  const grid = new Grid("Board", (...cell) => edit(lay(board, cell, brush(cell))));
  const sizes = sizeChooser(tray.SIDES, (rows, cols) =>
    edit(tray.sized([rows, cols, tray.sizeOf(board)[2]], board)),
  );
  const layers = numberField("Layers", tray.LAYERS, (count) => {
    const [rows, cols] = tray.sizeOf(board);
    edit(tray.sized([rows, cols, count], board));
  });
  sizes.element.append(layers);
  const list = textArea("Pieces", { rows: 2, onchange: () => edit(board, list.input.value) });
  const presets = exampleMenu(PRESETS, (it) => edit(tray.read(it.board) ?? board, it.pieces));

  /** @param {Place} cell @returns {Sign} */
  const brush = (cell) => (board.at(cell) === tool ? "." : tool);
  /** @param {Terrain} draft @param {Place} cell @param {Sign} sign */
  const lay = (draft, cell, sign) =>
    NAMES[draft.at(cell)] === "gap" ? draft : draft.with(cell, sign);

  /** @param {Terrain} shown @param {string[]} [packing] */
  function paint(shown, packing) {
    const width = tray.sizeOf(shown)[1] + 1;
    grid.resize(shown.rows, shown.cols);
    grid.each((cell, row, col) => {
      const letterAt = (down = 0, across = 0) => packing?.[row + down]?.[col + across];
      const [kind, letter] = [NAMES[shown.at([row, col])], letterAt() ?? "."];
      const piece = letter in NAMES ? null : letter;
      const layer = shown.cols >= width ? `Layer ${Math.floor(col / width) + 1}, row` : "Row";
      const place = `${layer} ${row + 1}, column ${(col % width) + 1}`;
      const sides = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };
      const joined = Object.entries(sides).filter(
        ([, step]) => piece && letterAt(...step) === piece,
      );
      update(cell, {
        class: kind,
        "aria-label":
          kind === "gap" ? "Between layers" : `${place}: ${piece ? `piece ${piece}` : kind}`,
        "data-joined": piece && joined.map(([side]) => side).join(" "),
        style: { "--letter": piece?.codePointAt(0) ?? 0 },
      });
      cell.textContent = piece ?? (kind === "optional" ? "?" : "");
    });
  }

  /** @param {string[]} found */
  function browse(found) {
    packings = found.map((packing) => packing.split("/"));
    player.load(packings.length);
    player.goTo(1);
  }

  async function search() {
    const texts = [tray.written(board)];
    const rules = { pieces, one_sided: address.flag("one_sided") };
    const distinct = address.flag("distinct");
    const reply = await finding.ask("pack solve", texts, rules);
    if (!reply) return;
    const { status, packing } = reply.answer;
    if (status === "impossible") return total.show("0", "packings");
    if (!packing) return total.lack("Not counted");
    browse([packing]);
    counting.ask("pack count", texts, { ...rules, distinct }).then((counted) => {
      const count = counted?.answer.count;
      if (count)
        total.show(count, `${distinct ? "distinct " : ""}packing${count === "1" ? "" : "s"}`);
      else if (counted) total.lack("Not counted");
    });
    const more = { ...rules, distinct, limit: MOST_PACKINGS, time_limit: BRIEFLY };
    const replies = await finding.run("pack list", texts, more);
    if (!replies) return;
    const found = replies.flatMap(({ answer }) => answer.packing ?? []);
    if (found.length) browse(found);
    const isCut = found.length === MOST_PACKINGS || found.length < replies.length;
    finding.say(
      isCut ? `You can step through the first ${counted(packings.length, "packing")}.` : "",
    );
  }

  /** @param {Terrain} nextBoard */
  function edit(nextBoard, nextPieces = pieces) {
    [board, pieces] = [nextBoard, nextPieces];
    // No pieces are not the usual ones.
    address.set({ board: tray.written(board), pieces: pieces || " " });
    const [rows, cols, depth] = tray.sizeOf(board);
    sizes.show([rows, cols]);
    layers.input.valueAsNumber = depth;
    list.input.value = pieces;
    presets.show((it) => it.board === tray.written(board) && it.pieces === pieces);
    for (const job of [finding, counting, player]) job.clear();
    paint(board);
    if (!pieces.trim()) return total.lack("Name or draw some pieces");
    total.lack("Counting…");
    search();
  }

  /** @param {string} name @param {string} label */
  const flag = (name, label) =>
    checkbox(label, address.flag(name), (isOn) => (address.set({ [name]: isOn }), edit(board)));

  offerStrokes(grid.element, {
    terrain: () => board,
    begin: brush,
    lay,
    preview: paint,
    commit: edit,
  });
  edit(board);
  return workspace(
    [grid.element, player.element, total.element, finding.element, counting.element],
    [
      presets.element,
      flag("distinct", "Count turned and mirrored packings once"),
      flag("one_sided", "Pieces may not be turned over"),
      heading("Board"),
      sizes.element,
      modes(
        "Tool",
        { "#": "Holes", "?": "Optional cells" },
        tool,
        (it) => (tool = /** @type {Sign} */ (it)),
      ),
      note("Click or drag on the board. An optional cell may stay empty."),
      heading("Pieces"),
      list,
      note("Such as pentominoes, soma, 25*Y, 2x3 or any*domino, parted by commas. Or draw one:"),
      sketchPad(address, (entry) => edit(board, pieces.trim() ? `${pieces}, ${entry}` : entry)),
    ],
  );
}
