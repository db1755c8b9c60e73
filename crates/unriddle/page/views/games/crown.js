// A crown, drawn since not every font has one.

import { shape } from "../../core/dom.js";

export function crown() {
  const ball = (/** @type {number} */ cx, /** @type {number} */ cy) =>
    shape("circle", { cx, cy, r: 1.7 });
  return shape(
    "svg",
    { class: "crown", viewBox: "0 0 24 24", fill: "currentColor", "aria-hidden": "true" },
    shape("path", { d: "M2.5 7l5.5 5 4-8.5 4 8.5 5.5-5-2.5 10H5zM5 18.5h14V21H5z" }),
    ...[ball(2.5, 7), ball(12, 3.5), ball(21.5, 7)],
  );
}
