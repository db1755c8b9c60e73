// The solver's picture of every state, which can be much larger than the window.

import { checkbox, note } from "../../core/controls.js";
import { element, fill, picture } from "../../core/dom.js";

/** @import { Answer, Reply } from "../../core/server.js" */

const UNDRAWN =
  "This puzzle is too large to draw, or a state past the goal meets a mistake. The graph holds up to 1,000 states.";
/** Shrunk further than this, the states cannot be read. */
const LEAST_SCALE = 0.5;

export function stateGraph() {
  const frame = element("div", {
    class: "frame",
    tabindex: 0,
    role: "group",
    "aria-label": "State graph",
  });
  const why = note();
  const fitting = checkbox("Fit the width", true, fit);
  const box = /** @type {HTMLInputElement} */ (fitting.control);
  const heading = element("div", { class: "heading" }, element("h2", {}, "State graph"), fitting);
  const section = element("section", { class: "panel graph", hidden: true }, heading, why, frame);

  /** The start is in the middle of the top row. @param {boolean} fits */
  function fit(fits) {
    box.checked = fits;
    frame.classList.toggle("fitted", fits);
    why.textContent = frame.scrollWidth > frame.clientWidth ? "Scroll to see the rest." : "";
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0);
  }

  /** @param {Reply<Answer<"rules solve">> | null} reply to `solve`, or null to hide it */
  function show(reply) {
    const status = reply?.answer.status;
    section.hidden = !reply?.svg && status !== "solved" && status !== "impossible";
    frame.hidden = fitting.hidden = !reply?.svg;
    why.textContent = reply?.svg ? "" : UNDRAWN;
    if (!reply?.svg) return fill(frame, []);
    const marked = reply.answer.moves?.length ? ", with the numbered moves of the solution" : "";
    const image = picture(reply.svg, `Every state and move${marked}`);
    image.onload = () => fit(frame.clientWidth >= LEAST_SCALE * image.naturalWidth);
    return fill(frame, [image]);
  }

  return { element: section, show };
}
