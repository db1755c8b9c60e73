// One method's trace, as bars.

import { div, element, paragraph, section, span, update } from "../../core/dom.js";
import { heading, note } from "../../core/layout.js";
import { counted } from "../../core/words.js";
import { METHODS } from "./methods.js";

/**
 * Places count from 1.
 * @typedef {import("../../core/server.js").Solved<"lab sort">} Sorting
 * @typedef {Exclude<import("../../../answers.d.ts").lab_ListStep, { op: "probe" | "evaluate" }>} Step
 * @typedef {{ start: string[], steps: Step[] }} Trace
 */

/** The share of the full height that the least value has, so that it can still be seen. */
const LEAST_HEIGHT = 0.04;

/** The list after so many steps, and the work so far. @param {Trace} trace @param {number} count */
function replay({ start, steps }, count) {
  const list = [...start];
  let [comparisons, writes] = [0, 0];
  for (const step of steps.slice(0, count)) {
    if (step.op === "compare") comparisons += 1;
    else if (step.op === "write") {
      list[step.place - 1] = step.value;
      writes += 1;
    } else {
      const [first, second] = step.places.map((place) => place - 1);
      [list[first], list[second]] = [list[second], list[first]];
      writes += 2;
    }
  }
  return { list, comparisons, writes };
}

/** Each value's height, up to 1. An infinity stands a little beyond the rest. @param {string[]} values */
function heightsOf(values) {
  // Quarters of doubles have a finite difference, with a margin too.
  const numbers = values.map((value) => Number(value.replace(/inf.*/i, "Infinity")) / 4);
  const finite = numbers.filter(Number.isFinite);
  const [least, most] = finite.length ? [Math.min(...finite), Math.max(...finite)] : [0, 0];
  const margin = (most - least) / 4 || 1;
  const clamped = numbers.map((it) => Math.min(most + margin, Math.max(least - margin, it)));
  const [low, high] = [Math.min(0, ...clamped), Math.max(...clamped)];
  const share = (/** @type {number} */ it) => (high > low ? (it - low) / (high - low) : 1);
  const heights = clamped.map((it) => LEAST_HEIGHT + (1 - LEAST_HEIGHT) * share(it));
  return new Map(values.map((value, at) => [value, heights[at]]));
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
  const heights = heightsOf(trace.start);
  const bars = trace.start.map(() => div("bar", element("span")));
  const characters = Math.max(2, ...trace.start.map((value) => value.length));
  const sizes = { "--bars": bars.length, "--characters": characters };
  const chart = element("div", { class: "bars", role: "img", style: sizes }, ...bars);
  const [compared, written, doing] = ["compared", "written", "doing"].map((name) => span(name));

  /** @param {number} count may be past the end, while the other method goes on */
  function show(count) {
    const { list, comparisons, writes } = replay(trace, count);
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
    written.textContent = counted(writes, "write");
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
