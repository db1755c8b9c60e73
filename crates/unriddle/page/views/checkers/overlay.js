// What lies over the squares: arrows along moves, and each move's value.

import { shape, update } from "../../core/dom.js";
import { badge } from "../games/values.js";
import { placeOf, route } from "./squares.js";

/** A point on the way between two squares, in squares from the top left. @param {number} from @param {number} to @param {number} share @param {boolean} turned */
function between(from, to, share, turned) {
  const [start, end] = [placeOf(from, turned), placeOf(to, turned)];
  return {
    x: 0.5 + start.col + share * (end.col - start.col),
    y: 0.5 + start.row + share * (end.row - start.row),
  };
}

/** @param {string} move @param {string} kind @param {boolean} turned */
export function arrow(move, kind, turned) {
  const squares = route(move);
  const points = squares.map((square) => between(square, square, 0, turned));
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  return shape(
    "g",
    { class: kind },
    shape("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    shape("path", { d: "M0 0l-.25 .14v-.28z", transform }),
  );
}

/**
 * A value stands on the first leg that its move shares with no other. Without such a leg, it is
 * stacked on the last.
 * @param {[string, import("../games/values.js").Value][]} values @param {boolean} turned
 */
export function labels(values, turned) {
  const legs = values.map(([move]) => {
    const squares = route(move);
    return squares.slice(1).map((to, leg) => `${squares[leg]}-${to}`);
  });
  const isShared = (/** @type {string} */ leg) => legs.filter((it) => it.includes(leg)).length > 1;
  const chosen = legs.map((own) => own.find((leg) => !isShared(leg)) ?? own[own.length - 1]);
  return values.map(([move, value], at) => {
    const [from, to] = route(chosen[at]);
    const { x, y } = between(from, to, move.includes("x") ? 0.75 : 0.5, turned);
    const below = chosen.slice(0, at).filter((leg) => leg === chosen[at]).length;
    const label = badge(value);
    if (isShared(chosen[at])) label.prepend(`${move}: `);
    return update(label, { style: { "--x": x, "--y": y + 0.4 * below } });
  });
}
