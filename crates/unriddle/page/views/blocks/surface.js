// The board under the user's hands: dragging and keys in play, and painting while editing.

import { ARROWS, at, minus, placesOf, plus, same, STEPS } from "../../core/cells.js";
import { offerDrags, pointOn } from "../../core/pointer.js";
import { onKeys, Tray } from "../sliding/tray.js";
import { Drawing } from "./drawing.js";
import { Painter } from "./painter.js";
import { EMPTY, isPiece, meets, routes, slide } from "./pieces.js";

/** @import { Board, Place } from "../../core/cells.js" */
/** @import { Drag } from "../../core/pointer.js" */
/** @import { Draft } from "./painter.js" */
/** @import { Movement, Route } from "./pieces.js" */

/**
 * The route that ends nearest to the pull, and the shift to show, which may lie between two cells.
 * @param {Route[]} routes @param {Place} pull in cells and their fractions
 */
function pulled(routes, pull) {
  const distance = (/** @type {Place} */ shift) => Math.hypot(...minus(pull, shift));
  const [route] = routes.toSorted((one, other) => distance(one.shift) - distance(other.shift));
  const [down, across] = minus(pull, route.shift);
  /** @type {Place[]} */
  const leans = [
    [down, 0],
    [0, across],
  ];
  const isFree = (/** @type {Place} */ lean) => {
    const next = plus(route.shift, [Math.sign(lean[0]), Math.sign(lean[1])]);
    return routes.some(({ shift }) => same(shift, next));
  };
  const lean = (Math.abs(down) > Math.abs(across) ? leans : leans.toReversed()).find(isFree);
  return { route, shift: plus(route.shift, lean ?? [0, 0]) };
}

/**
 * @param {AbortSignal} leaving @param {import("../sliding/play.js").Play} play
 * @param {Movement} movement which its owner keeps up to date
 * @param {(change: (draft: Draft) => Draft | null) => void} edit
 */
export function playingSurface(leaving, play, movement, edit) {
  let editing = false;
  /** The piece that the arrow keys move. @type {string | null} */
  let selected = null;
  /** @type {{ board: Board | null, goal: Board | null, hint?: string }} */
  let shown = { board: null, goal: null };
  const painter = new Painter();
  const tray = new Tray((place) => paint((draft) => painter.press(draft, place)));
  const drawing = new Drawing(tray.svg);
  const pointOf = (/** @type {PointerEvent} */ event) =>
    pointOn(tray.svg, tray.grid.cells.length, tray.grid.cells[0].length, event);
  const placeOf = (/** @type {PointerEvent} */ event) =>
    /** @type {Place} */ (pointOf(event).map(Math.floor));

  /** @param {Board | null} board @param {Board | null} goal @param {string} [hint] */
  function draw(board, goal, hint) {
    if (hint) selected = hint.split(":")[0];
    if (!board?.flat().includes(selected ?? "")) selected = null;
    shown = { board, goal, hint };
    tray.element.classList.toggle("solved", Boolean(board && goal && meets(board, goal)));
    redraw();
  }

  function redraw() {
    const { board, goal, hint } = shown;
    tray.element.hidden = !board;
    if (!board) return;
    const chosen = editing ? painter.chosen(board) : selected;
    tray.show(board, (sign, place) => {
      const wanted = goal ? at(goal, place) : undefined;
      const name = isPiece(sign) ? `piece ${sign}` : sign === EMPTY ? "empty" : "wall";
      return `${name}${sign === chosen ? ", chosen" : ""}${isPiece(wanted) ? `, goal of ${wanted}` : ""}`;
    });
    tray.grid.element.hidden = !editing;
    drawing.draw(board, { goal, hint, chosen, editing });
  }

  /** @param {boolean} isEditing @param {string} tool */
  function take(isEditing, tool) {
    [editing, painter.tool, painter.held] = [isEditing, tool, null];
    redraw();
  }

  /** A letter chooses a piece, and an arrow moves it. @param {string} key */
  function type(key) {
    const named = drawing.pieces.get(key) ?? drawing.pieces.get(key.toUpperCase());
    const way = Object.keys(STEPS).find((letter) => STEPS[letter] === ARROWS[key]);
    if (named) {
      named.focus();
      choose(named.dataset.name ?? "");
    } else if (way && selected) send(selected, way);
    else return false;
    return true;
  }

  /** @param {string} name */
  function choose(name) {
    selected = name;
    redraw();
  }

  /** @param {string} name @param {string} way */
  function send(name, way) {
    if (play.board) play.make(slide(play.board, name, way, movement));
  }

  /** Drags a piece, or sends the chosen one to an empty cell. @param {PointerEvent} down @returns {Drag | void} */
  function grab(down) {
    const [board, place] = [play.board, placeOf(down)];
    if (!board || !play.isReady) return;
    const name = at(board, place);
    if (!isPiece(name)) {
      const covers = (/** @type {Route} */ { shift }) =>
        at(board, minus(place, shift)) === selected;
      if (selected) send(selected, routes(board, selected, movement).find(covers)?.way ?? "");
      return;
    }
    play.player.pause();
    choose(name);
    const [free, [home]] = [routes(board, name, movement), placesOf(board, name)];
    const grip = pointOf(down);
    let way = "";
    return {
      move(event) {
        if (play.board !== board) return;
        const { route, shift } = pulled(free, minus(pointOf(event), grip));
        way = route.way;
        drawing.hold(name, plus(home, shift));
      },
      end(lifted) {
        if (lifted && play.board === board) send(name, way);
        redraw();
      },
    };
  }

  /** @param {(draft: Draft) => Draft | null} change */
  function paint(change) {
    edit(change);
    redraw();
  }

  /** Paints along a drag. A press that stays in its cell is left to the cell's button. @param {PointerEvent} down @returns {Drag} */
  function sweep(down) {
    let [last, isDrag] = [placeOf(down), false];
    const dab = () => painter.tool === "goal" || paint((draft) => painter.sweep(draft, last));
    return {
      move(event) {
        const place = placeOf(event);
        if (same(place, last)) return;
        if (!isDrag) {
          isDrag = true;
          tray.element.setPointerCapture(down.pointerId);
          painter.held = last;
          dab();
        }
        // A quick pointer skips cells, and a piece must stay joined.
        while (!same(last, place)) {
          const [rows, cols] = minus(place, last);
          const isSteep = Math.abs(rows) > Math.abs(cols);
          last = plus(last, isSteep ? [Math.sign(rows), 0] : [0, Math.sign(cols)]);
          dab();
        }
      },
      end(lifted) {
        if (!isDrag) return;
        if (lifted && painter.tool === "goal") paint((draft) => painter.press(draft, last));
        take(editing, painter.tool);
      },
    };
  }

  offerDrags(tray.element, (down) => (editing ? sweep(down) : grab(down)));
  tray.element.addEventListener("focusin", ({ target }) => {
    if (target instanceof SVGElement && target.dataset.name) choose(target.dataset.name);
  });
  onKeys(leaving, (key) => !editing && type(key));
  return { element: tray.element, painter, draw, take };
}
