// The solver's picture of every state, which can be much larger than the window.

import { checkbox } from "../../core/controls.js";
import { div, element, fill, update } from "../../core/dom.js";
import { heading, note } from "../../core/layout.js";

/** @import { Answer, Reply } from "../../core/server.js" */

const UNDRAWN =
  "This puzzle is too large to draw, or a state past the goal meets a mistake. The graph holds up to 1,000 states.";
/** Shrunk further than this, the states cannot be read. */
const LEAST_SCALE = 0.5;

export function stateGraph() {
  const frame = update(div("frame"), { tabindex: 0, role: "group", "aria-label": "State graph" });
  const why = note();
  const fitting = checkbox("Fit the width", true, fit);
  const title = div("heading", heading("State graph"), fitting);
  const section = element("section", { class: "panel graph", hidden: true }, title, why, frame);

  /** The start is in the middle of the top row. @param {boolean} fits */
  function fit(fits) {
    fitting.input.checked = fits;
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
    // As an image, the picture can neither run nor load anything.
    const src = `data:image/svg+xml,${encodeURIComponent(reply.svg)}`;
    const alt = `Every state and move${marked}`;
    const image = element("img", { class: "picture", src, alt });
    image.onload = () => fit(frame.clientWidth >= LEAST_SCALE * image.naturalWidth);
    return fill(frame, [image]);
  }

  return { element: section, show };
}
