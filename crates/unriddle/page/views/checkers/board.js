// The board, turned to the user's side, on which a move is made one landing at a time.

import { div, element, fill, shape, update, wantsStillness } from "../../core/dom.js";
import { Grid } from "../../core/grid.js";
import { crown } from "../games/crown.js";
import { remarks } from "../games/values.js";
import { arrow, labels } from "./overlay.js";
import { jumped, pieces, placeOf, route, squareAt } from "./squares.js";

/** @typedef {import("../games/match.js").Scene<"checkers play">} Scene */

const LEG_MS = 260;

export class Board {
  #arrows = shape("svg", { class: "arrows", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #labels = element("div", { class: "labels", "aria-hidden": "true" });
  #grid = new Grid("Board", (row, col) => this.#press(row, col), this.#arrows, this.#labels);
  element = div("board", this.#grid.element);
  #play;
  /** @type {Scene | null} */
  #scene = null;
  #turned = false;
  /** The chosen piece's square, and the landings so far. @type {number[]} */
  #path = [];

  /** @param {(move: string) => unknown} play */
  constructor(play) {
    this.#play = play;
    this.#grid.resize(8, 8);
    // The parts of a cell stay, so that a redraw does not cut a slide short.
    this.#grid.each((cell) => cell.append(element("small"), element("span", {}, crown())));
    this.element.onkeydown = (event) => {
      if (event.key === "Escape") this.#choose([]);
    };
  }

  /** @param {Scene} scene */
  draw(scene) {
    const before = this.#scene?.turn;
    this.#scene = scene;
    this.#turned = scene.turn.input.startsWith("B") !== scene.second;
    this.#choose(scene.turn === before ? this.#path : []);
    if (scene.turn !== before && scene.turn.reply) this.#slide(route(scene.turn.reply));
  }

  /** The legal moves that begin with these squares. @param {number[]} path */
  #fitting(path) {
    const fits = (/** @type {string} */ move) => path.every((it, at) => route(move)[at] === it);
    return this.#scene?.legal.filter(fits) ?? [];
  }

  /** @param {number} row @param {number} col */
  #press(row, col) {
    const square = squareAt(row, col, this.#turned);
    if (!this.#scene?.legal.length) return;
    const longer = [...this.#path, square];
    const fitting = this.#fitting(longer);
    const standing = pieces(this.#scene.turn.fen).get(square);
    if (fitting.some((move) => route(move).length > longer.length)) return this.#choose(longer);
    if (fitting.length === 0 && standing?.side === (this.#turned ? "black" : "white")) {
      return this.#choose(square === this.#path[0] ? [] : [square]);
    }
    if (!square || this.#path.length === 0) return this.#choose([]);
    if (square === this.#path.at(-1)) return;
    // The solver fills in the landings that were left out, or says why this is no move.
    this.#play(fitting[0] ?? longer.join(jumped(longer).length > 0 ? "x" : "-"));
  }

  /** @param {number[]} path */
  #choose(path) {
    this.#path = path;
    const scene = this.#scene;
    if (!scene) return;
    this.#drawSquares(scene);
    const moves = this.#fitting(path);
    const values = [...scene.values].filter(([move]) => moves.includes(move));
    fill(this.#labels, labels(values, this.#turned));
    fill(this.#arrows, [
      scene.reply && arrow(scene.reply, "reply", this.#turned),
      ...values.map(([move]) => arrow(move, "choice", this.#turned)),
      scene.hint && arrow(scene.hint, "hint", this.#turned),
    ]);
  }

  /** @param {Scene} scene */
  #drawSquares(scene) {
    const [path, moves] = [this.#path, this.#fitting(this.#path)];
    const [standing, held] = [pieces(scene.turn.fen), path.at(-1)];
    const carried = standing.get(path[0]);
    standing.delete(path[0]);
    if (held && carried) standing.set(held, carried);
    const last = scene.reply ? route(scene.reply) : [];
    const captured = [...jumped(last).filter((square) => square !== held), ...jumped(path)];
    this.#grid.each((cell, row, col) => {
      const square = squareAt(row, col, this.#turned);
      const piece = standing.get(square);
      const next = moves.filter((move) => route(move)[path.length] === square);
      const content = piece ? `${piece.side} ${piece.king ? "king" : "man"}` : "empty";
      const choices = next.map((move) => `; ${move}${remarks(scene, move)}`).join("");
      update(cell, {
        "aria-label": square ? `${square}: ${content}${choices}` : "Light square",
        "aria-pressed": square === held && "true",
        "data-square": square || null,
        "data-next": next.length > 0,
        "data-reply": last.includes(square),
        "data-captured": captured.includes(square),
      });
      cell.children[0].textContent = square ? String(square) : "";
      cell.children[1].className = piece ? `piece ${content}` : "vacant";
    });
    update(this.element, { "data-capture": scene.legal[0]?.includes("x") });
  }

  /** Brings the piece at the end of a route along it. @param {number[]} squares */
  #slide(squares) {
    if (wantsStillness()) return;
    const places = squares.map((square) => placeOf(square, this.#turned));
    const end = places[places.length - 1];
    const cell = this.#grid.cells[end.row][end.col];
    const frames = places.map(({ row, col }) => ({
      translate: `${(col - end.col) * cell.offsetWidth}px ${(row - end.row) * cell.offsetWidth}px`,
      zIndex: 3,
      easing: "ease-in-out",
    }));
    cell.children[1].animate(frames, LEG_MS * (squares.length - 1));
  }
}
