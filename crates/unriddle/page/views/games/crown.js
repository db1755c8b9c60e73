// A crown, drawn since not every font has one.

import { shape } from "../../core/dom.js";

export function crown() {
  const points = [
    [2.5, 7],
    [12, 3.5],
    [21.5, 7],
  ];
  return shape(
    "svg",
    { class: "crown", viewBox: "0 0 24 24", fill: "currentColor", "aria-hidden": "true" },
    shape("path", { d: "M2.5 7l5.5 5 4-8.5 4 8.5 5.5-5-2.5 10H5zM5 18.5h14V21H5z" }),
    ...points.map(([cx, cy]) => shape("circle", { cx, cy, r: 1.7 })),
  );
}
