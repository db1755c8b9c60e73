// The cube seen from a corner, with the faces U, R and F in sight.

import { listOf } from "../../core/cells.js";
import { shape } from "../../core/dom.js";

const ACROSS = Math.sqrt(3) / 2;
/** For each face, where its columns run, where its rows run, and where its first corner is. */
const SLANTS = [
  [ACROSS, 0.5, -ACROSS, 0.5, 0, -3],
  [ACROSS, -0.5, 0, 1, 0, 0],
  [ACROSS, 0.5, 0, 1, -3 * ACROSS, -1.5],
];

export function cornerView() {
  const stickers = listOf(27, (at) => {
    const [x, y] = [(at % 3) + 0.06, Math.floor((at % 9) / 3) + 0.06];
    return shape("rect", { x, y, width: 0.88, height: 0.88, rx: 0.12 });
  });
  const faces = SLANTS.map((slant, face) =>
    shape(
      "g",
      { transform: `matrix(${slant.join(" ")})` },
      shape("rect", { class: "body", width: 3, height: 3 }),
      ...stickers.slice(9 * face, 9 * face + 9),
    ),
  );
  const frame = { class: "corner", viewBox: "-3.2 -3.2 6.4 6.4", "aria-hidden": "true" };
  return {
    element: shape("svg", frame, ...faces),
    /** @param {string} facelets */
    show: (facelets) => stickers.forEach((it, at) => (it.dataset.colour = facelets[at])),
  };
}
