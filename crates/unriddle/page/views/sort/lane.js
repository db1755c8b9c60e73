// One method's trace, as bars.

import { div, element, paragraph, section, span, update } from "../../core/dom.js";
import { heading, note } from "../../core/layout.js";
import { counted } from "../../core/words.js";
import { METHODS } from "./methods.js";

/**
 * Places count from 1.
 * @typedef {import("../../core/server.js").Solved<"lab sort">} Sorting
 * @typedef {Exclude<import("../../../answers.d.ts").lab_ListStep, { op: "probe" | "evaluate" }>} Step
 * @typedef {{ start: string[], heights: number[], steps: Step[], moves: number[] }} Trace
 */

/** The list after so many steps, and its comparisons. @param {Trace} trace @param {number} count */
function replay({ start, steps }, count) {
  const list = [...start];
  let comparisons = 0;
  for (const step of steps.slice(0, count)) {
    if (step.op === "compare") comparisons += 1;
    else if (step.op === "write") list[step.place - 1] = step.value;
    else {
      const [first, second] = step.places.map((place) => place - 1);
      [list[first], list[second]] = [list[second], list[first]];
    }
  }
  return { list, comparisons };
}

/** @param {Step} step @param {string[]} list after the step */
function described(step, list) {
  if (step.op === "compare") return `Compare ${step.values.join(" with ")}`;
  if (step.op === "write") return `Write ${step.value} to place ${step.place}`;
  return `Swap ${step.places.map((place) => list[place - 1]).join(" and ")}`;
}

/** @param {Sorting} sorting @param {Trace} trace */
export function lane({ algorithm, stable }, trace) {
  const { title, about } = METHODS[algorithm];
  const heights = new Map(trace.start.map((value, at) => [value, trace.heights[at]]));
  const bars = trace.start.map(() => div("bar", element("span")));
  const characters = Math.max(2, ...trace.start.map((value) => value.length));
  const sizes = { "--bars": bars.length, "--characters": characters };
  const chart = element("div", { class: "bars", role: "img", style: sizes }, ...bars);
  const [compared, written, doing] = ["compared", "written", "doing"].map((name) => span(name));

  /** @param {number} count may be past the end, while the other method goes on */
  function show(count) {
    const { list, comparisons } = replay(trace, count);
    const moves = trace.moves[Math.min(count, trace.steps.length) - 1] ?? 0;
    const isDone = count >= trace.steps.length;
    const step = isDone ? undefined : trace.steps[count - 1];
    /** @type {number[]} */
    const places = step?.op === "write" ? [step.place] : (step?.places ?? []);
    bars.forEach((bar, at) => {
      const role = places.indexOf(at + 1);
      // A value that is lifted out of the list is compared at the place that it left.
      const value = step?.op === "compare" && role >= 0 ? step.values[role] : list[at];
      update(bar, {
        "data-mark": role >= 0 && (step?.op === "compare" ? "compared" : "written"),
        "data-lifted": value !== list[at],
        style: { "--height": heights.get(list[at]) ?? 0, "--lifted": heights.get(value) ?? 0 },
      });
      bar.children[0].textContent = value;
    });
    update(chart, { "aria-label": list.join(" "), "data-done": isDone });
    compared.textContent = counted(comparisons, "comparison");
    written.textContent = counted(moves, "move");
    if (isDone) doing.textContent = `Sorted in ${counted(trace.steps.length, "step")}`;
    else doing.textContent = step ? described(step, list) : "The list at the start";
  }

  const head = heading(title, element("small", {}, stable ? "stable" : "not stable"));
  const view = section(
    "lane",
    head,
    note(about),
    chart,
    paragraph("tally", compared, written, doing),
  );
  view.ariaLabel = title;
  return { element: view, steps: trace.steps.length, show };
}
