// Labelled form controls.

import { element, update } from "./dom.js";
import { row } from "./layout.js";

/** @param {string} label @param {() => unknown} action @param {import("./dom.js").Attributes} attributes */
export function button(label, action, attributes = {}) {
  return element("button", { type: "button", onclick: () => action(), ...attributes }, label);
}

/** The button that the user most likely wants. @param {string} label @param {() => unknown} action */
export const primary = (label, action) => button(label, action, { class: "primary" });

/** The label, which holds its control as `input`. @template {HTMLElement} T @param {string} label @param {T} input */
function field(label, input) {
  input.ariaLabel = label;
  const name = element("span", {}, label);
  return Object.assign(element("label", { class: "field" }, name, input), { input });
}

/** @param {string} label @param {Record<string, string>} choices each value's label @param {string} value @param {(value: string) => unknown} change */
export function select(label, choices, value, change) {
  const options = Object.entries(choices).map(([value, label]) => new Option(label, value));
  const input = element("select", {}, ...options);
  return field(label, Object.assign(input, { value, onchange: () => change(input.value) }));
}

const NOT_PROSE = { spellcheck: "false", autocapitalize: "off" };

/** It reports its text on Enter, or when it is left. @param {string} label @param {string} value @param {(value: string) => unknown} change */
export function textField(label, value, change) {
  const input = element("input", { type: "text", autocomplete: "off", ...NOT_PROSE });
  return field(label, Object.assign(input, { value, onchange: () => change(input.value) }));
}

/** @param {string} label @param {import("./dom.js").Attributes} attributes */
export function textArea(label, attributes) {
  return field(label, element("textarea", { ...NOT_PROSE, ...attributes }));
}

/** It reports only whole numbers within its bounds. @param {string} label @param {{ min: number, max: number, value: number }} range @param {(value: number) => unknown} change */
export function numberField(label, range, change) {
  const input = element("input", { type: "number", ...range, required: true });
  input.onchange = () => input.reportValidity() && change(input.valueAsNumber);
  return field(label, input);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function checkbox(label, checked, change) {
  const input = element("input", { type: "checkbox", checked });
  input.onchange = () => change(input.checked);
  return Object.assign(element("label", { class: "check" }, input, label), { input });
}

let radioGroups = 0;

/** A few choices side by side, such as tools. @param {string} label @param {Record<string, string>} choices @param {string} value @param {(value: string) => unknown} change */
export function segments(label, choices, value, change) {
  const name = `segments-${radioGroups++}`;
  const items = Object.entries(choices).map(([choice, text]) => {
    const radio = { type: "radio", name, value: choice, checked: choice === value };
    const input = Object.assign(element("input", radio), { onchange: () => change(choice) });
    return element("label", {}, input, text);
  });
  return element("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...items);
}

/** The same for a mode or a tool, which is no part of the puzzle and which undo leaves alone. @type {typeof segments} */
export const modes = (...given) => update(segments(...given), { "data-posture": true });

/** @param {{ min: number, max: number, value: number }} range @param {(rows: number, cols: number) => unknown} resize */
export function sizeChooser(range, resize) {
  const [rows, cols] = ["Rows", "Columns"].map((label) => numberField(label, range, change));
  function change() {
    const isValid = rows.input.reportValidity() && cols.input.reportValidity();
    if (isValid) resize(rows.input.valueAsNumber, cols.input.valueAsNumber);
  }
  /** @param {[number, number]} size */
  const show = (size) => ([rows.input.valueAsNumber, cols.input.valueAsNumber] = size);
  return { element: row(rows, cols), show };
}
