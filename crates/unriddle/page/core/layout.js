// The layout that the views share.

import { div, element, paragraph, section } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The puzzle beside its controls, or above them in a narrow window or if `wide`. @param {Child[]} stage @param {Child[]} panel */
export function workspace(stage, panel, { wide = false } = {}) {
  const parts = [section("stage", ...stage), section("panel", ...panel)];
  return div(wide ? "workspace wide" : "workspace", ...parts);
}

/** Controls that belong together, one below another. @param {...Child} children */
export const group = (...children) => div("group", ...children);
/** @param {...Child} children */
export const row = (...children) => div("row", ...children);
/** Small print, such as the keys that work. @param {...Child} children */
export const note = (...children) => paragraph("note", ...children);
/** @param {...Child} children */
export const heading = (...children) => element("h2", {}, ...children);
