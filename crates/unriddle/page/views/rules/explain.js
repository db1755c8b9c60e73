// What the solver derives from the rules. It is asked only while the section is open.

import { div, element, fill } from "../../core/dom.js";
import { plain } from "../../core/faults.js";
import { Job } from "../../core/job.js";
import { search } from "./source.js";

/** @import { Source } from "./source.js" */

/** It outlasts the view, so that undo leaves the section as it is. */
let isOpen = false;

/** @param {import("../../core/server.js").Solved<"rules explain">} answer */
function entries({ analysed, task, invariants, symmetries, commuting, tables, method, proof }) {
  const derived = {
    Invariants: invariants,
    Symmetries: symmetries,
    "Commuting and redundant moves": commuting,
    "Distance tables": tables,
  };
  const all = { Proof: [proof], Method: [method], Task: [task], ...(analysed ? derived : {}) };
  return Object.entries(all).flatMap(([title, sentences]) => [
    element("dt", {}, title),
    ...(sentences.length ? sentences : ["None."]).map((it) => element("dd", {}, plain(it))),
  ]);
}

/** @param {AbortSignal} signal */
export function explainer(signal) {
  /** @type {Source | null} */
  let source = null;
  const [job, list] = [new Job(signal), element("dl")];
  const panel = element(
    "details",
    { class: "panel explanation", open: isOpen, hidden: true },
    element("summary", {}, "What the solver derives"),
    div("group", job.element, list),
  );
  panel.ontoggle = () => isOpen === panel.open || ((isOpen = panel.open), ask(true));

  async function ask(afresh = false) {
    job.clear();
    fill(list, []);
    if (!source || !isOpen) return;
    const replies = await search(job, "rules explain", source, { time_limit: "10s" }, afresh);
    const answer = replies?.at(-1)?.answer;
    if (answer?.status === "solved") fill(list, entries(answer));
  }

  return {
    element: panel,
    suspend: () => ((source = null), job.clear()),
    /** @param {Source | null} next null if there is nothing to explain */
    load(next) {
      source = next;
      panel.hidden = !next;
      ask();
    },
  };
}
