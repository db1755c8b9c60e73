// What is asked about the cube: the step, its side, the allowed moves, and how many solutions.

import { checkbox, select, textField } from "../../core/controls.js";
import { fill } from "../../core/dom.js";
import { group, row } from "../../core/layout.js";
import { FACES } from "./faces.js";
import { colours } from "./words.js";

const ON_FACES = Object.fromEntries(FACES.map(({ letter, colour }) => [letter, `On ${colour}`]));
const ON_AXES = Object.fromEntries(["UD", "FB", "RL"].map((it) => [it, `On ${colours(it)}`]));
/** Each step's title, and its sides if it has any. @type {[string, string, Record<string, string>?][]} */
const STEPS = [
  ["", "The whole cube"],
  ["cross", "Cross", ON_FACES],
  ["xcross", "Cross and a pair", ON_FACES],
  ["eo", "Edge orientation", ON_AXES],
  ["eoline", "EOLine", ON_FACES],
  ["222", "2x2x2 block", ON_FACES],
  ["223", "2x2x3 block", ON_FACES],
  ["f2l", "First two layers", ON_FACES],
  ["oll", "Last layer's face (OLL)", ON_FACES],
  ["dr", "Domino reduction", ON_AXES],
  ["htr", "Half-turn reduction"],
  ["corners", "Corners"],
  ["edges", "Edges"],
];
const METRICS = { htm: "Face turns", qtm: "Quarter turns", stm: "Faces and slices" };
/** By the option `slack`. */
const AMOUNTS = { "": "One", 0: "All shortest", 1: "1 longer too", 2: "2 longer too" };

/** @typedef {typeof USUAL} Question */
export const USUAL = { step: "", side: "", allowed: "", metric: "htm", auf: false, slack: "" };

/** @param {string} step @returns {Record<string, string>} */
function sidesOf(step) {
  const sides = STEPS.find(([name]) => name === step)?.[2];
  return sides ? { "": "The usual", all: "The best", ...sides } : { "": "None" };
}

/** @param {import("../../core/address.js").Address} address @returns {Question} */
export function readQuestion(address) {
  const step = address.choice(
    "step",
    STEPS.map(([name]) => name),
  );
  return {
    step,
    side: address.choice("side", Object.keys(sidesOf(step))),
    allowed: address.get("allowed"),
    metric: address.choice("metric", Object.keys(METRICS)),
    auf: address.flag("auf"),
    slack: address.choice("slack", ["", ...Object.keys(AMOUNTS)]),
  };
}

/** The options that `solve` and `list` share. @param {Question} question */
export function optionsOf({ step, side, allowed, metric, auf }) {
  const moves = allowed.trim() || undefined;
  return { step: step || undefined, side: side || undefined, moves, metric, auf };
}

/** @param {(changes: Partial<Question>) => unknown} change */
export function questionForm(change) {
  const step = select("What to solve", {}, "", (step) => change({ step, side: "" }));
  const side = select("Side", {}, "", (side) => change({ side }));
  const allowed = textField("Allowed moves", "", (allowed) => change({ allowed }));
  const metric = select("Count", METRICS, "", (metric) => change({ metric }));
  const slack = select("Solutions", AMOUNTS, "", (slack) => change({ slack }));
  const auf = checkbox("Free turns of the top, first and last", false, (auf) => change({ auf }));
  // An object would put the names that are numbers first.
  step.input.append(...STEPS.map(([name, title]) => new Option(title, name)));
  slack.input.prepend(slack.input.options[slack.input.length - 1]);
  allowed.input.placeholder = "any, or such as R,U,F2,M";
  return {
    element: group(row(step, side), allowed, row(metric, slack), auf),
    /** @param {Question} question */
    show(question) {
      const sides = Object.entries(sidesOf(question.step));
      fill(
        side.input,
        sides.map(([name, title]) => new Option(title, name)),
      );
      side.hidden = sides.length === 1;
      step.input.value = question.step;
      side.input.value = question.side;
      allowed.input.value = question.allowed;
      metric.input.value = question.metric;
      slack.input.value = question.slack;
      auf.input.checked = question.auf;
    },
  };
}
