// The board under the user's hands: dragging and keys in play, and painting while editing.

import { ARROWS } from "../../core/grid.js";
import { at, minus, placesOf, plus, same } from "../sliding/cells.js";
import { onKeys } from "../sliding/setup.js";
import { Tray } from "../sliding/tray.js";
import { pulled } from "./dragging.js";
import { Drawing } from "./drawing.js";
import { Painter } from "./painter.js";
import { EMPTY, isPiece, routes, slide, STEPS } from "./pieces.js";

/**
 * @typedef {import("../sliding/cells.js").Board} Board
 * @typedef {import("../sliding/cells.js").Place} Place
 * @typedef {import("./painter.js").Draft} Draft
 *
 * @typedef {object} Owner
 * @property {import("../sliding/play.js").Play} play
 * @property {() => import("./pieces.js").Movement} movement
 * @property {(change: (draft: Draft) => Draft | null) => void} edit
 */

export class Surface {
  painter = new Painter();
  editing = false;
  /** The piece that the arrow keys move. @type {string | null} */
  #chosen = null;
  /** @type {{ board: Board | null, goal: Board | null, hint?: string }} */
  #shown = { board: null, goal: null };
  #owner;
  #leaving;
  #tray = new Tray((place) => this.#paint((draft) => this.painter.press(draft, place)));
  #drawing = new Drawing(this.#tray.svg);
  element = this.#tray.element;

  /** @param {AbortSignal} leaving @param {Owner} owner */
  constructor(leaving, owner) {
    this.#owner = owner;
    this.#leaving = leaving;
    this.element.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      if (this.editing) this.#sweep(event);
      else this.#grab(event);
    };
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof SVGElement && target.dataset.name) this.#choose(target.dataset.name);
    });
    onKeys(leaving, (key) => !this.editing && this.#type(key));
  }

  /** @param {Board | null} board @param {Board | null} goal @param {string} [hint] */
  draw(board, goal, hint) {
    if (hint) this.#chosen = hint.split(":")[0];
    if (!board?.flat().includes(this.#chosen ?? "")) this.#chosen = null;
    this.#shown = { board, goal, hint };
    this.redraw();
  }

  redraw() {
    const { board, goal, hint } = this.#shown;
    this.element.hidden = !board;
    if (!board) return;
    const { editing } = this;
    const chosen = editing ? this.painter.chosen(board) : this.#chosen;
    this.#tray.show(board, (sign, place) => {
      const wanted = goal ? at(goal, place) : undefined;
      const name = isPiece(sign) ? `piece ${sign}` : sign === EMPTY ? "empty" : "wall";
      return `${name}${sign === chosen ? ", chosen" : ""}${isPiece(wanted) ? `, goal of ${wanted}` : ""}`;
    });
    this.#tray.grid.element.hidden = !editing;
    this.#drawing.draw(board, { goal, hint, chosen, editing });
  }

  /** A letter chooses a piece, and an arrow moves it. @param {string} key */
  #type(key) {
    const { pieces } = this.#drawing;
    const named = pieces.get(key) ?? pieces.get(key.toUpperCase());
    const way = Object.keys(STEPS).find((letter) => same(STEPS[letter], ARROWS[key]));
    if (named) {
      named.focus();
      this.#choose(named.dataset.name ?? "");
    } else if (way && this.#chosen) this.#move(this.#chosen, way);
    else return false;
    return true;
  }

  /** @param {string} name */
  #choose(name) {
    this.#chosen = name;
    this.redraw();
  }

  /** @param {string} name @param {string} way */
  #move(name, way) {
    const { play, movement } = this.#owner;
    if (play.board) play.make(slide(play.board, name, way, movement()));
  }

  /** Drags a piece, or sends the chosen one to an empty cell. @param {PointerEvent} down */
  #grab(down) {
    const { play, movement } = this.#owner;
    const [board, place] = [play.board, this.#tray.placeOf(down)];
    if (!board || !play.isReady) return;
    const name = at(board, place);
    if (!isPiece(name)) return this.#send(board, place);
    play.player.pause();
    this.#choose(name);
    const [free, [home]] = [routes(board, name, movement()), placesOf(board, name)];
    const grip = this.#tray.pointOf(down);
    let way = "";
    const pull = (/** @type {PointerEvent} */ event) => {
      if (play.board !== board) return;
      const { route, shift } = pulled(free, minus(this.#tray.pointOf(event), grip));
      way = route.way;
      this.#drawing.hold(name, plus(home, shift));
    };
    this.#tray.follow(down, this.#leaving, pull, (lifted) => {
      if (lifted && play.board === board) this.#move(name, way);
      this.redraw();
    });
  }

  /** @param {Board} board @param {Place} place */
  #send(board, place) {
    const name = this.#chosen;
    if (!name) return;
    const covers = (/** @type {import("./pieces.js").Route} */ { shift }) =>
      at(board, minus(place, shift)) === name;
    this.#move(name, routes(board, name, this.#owner.movement()).find(covers)?.way ?? "");
  }

  /** @param {(draft: Draft) => Draft | null} change */
  #paint(change) {
    this.#owner.edit(change);
    this.redraw();
  }

  /** Paints along a drag. A press that stays in its cell is left to the cell's button. @param {PointerEvent} down */
  #sweep(down) {
    const { painter } = this;
    let [last, isDrag] = [this.#tray.placeOf(down), false];
    const reach = (/** @type {PointerEvent} */ event) => {
      const place = this.#tray.placeOf(event);
      if (same(place, last)) return;
      if (!isDrag) {
        isDrag = true;
        this.element.setPointerCapture(down.pointerId);
        painter.held = last;
        if (painter.tool !== "goal") this.#paint((draft) => painter.sweep(draft, last));
      }
      // A quick pointer skips cells, and a piece must stay joined.
      while (!same(last, place)) {
        const [rows, cols] = minus(place, last);
        const isSteep = Math.abs(rows) > Math.abs(cols);
        last = plus(last, isSteep ? [Math.sign(rows), 0] : [0, Math.sign(cols)]);
        if (painter.tool !== "goal") this.#paint((draft) => painter.sweep(draft, last));
      }
    };
    this.#tray.follow(down, this.#leaving, reach, (lifted) => {
      if (!isDrag) return;
      if (lifted && painter.tool === "goal") this.#paint((draft) => painter.press(draft, last));
      painter.held = null;
      this.redraw();
    });
  }
}
