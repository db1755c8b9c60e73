// Where a piece goes when it is pulled.

import { minus, plus, same } from "../sliding/cells.js";

/** @import { Place } from "../sliding/cells.js" */

/**
 * The route that ends nearest to the pull, and the shift to show, which may lie between two cells.
 * @param {import("./pieces.js").Route[]} routes @param {Place} pull in cells and their fractions
 */
export function pulled(routes, pull) {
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
