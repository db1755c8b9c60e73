// Labelled form controls, and the layout that the views share.

import { element, update } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The puzzle beside its controls, or above them in a narrow window. @param {Child[]} stage @param {Child[]} panel */
export function workspace(stage, panel) {
  return element(
    "div",
    { class: "workspace" },
    element("section", { class: "stage" }, ...stage),
    element("section", { class: "panel" }, ...panel),
  );
}

/** The puzzle across the whole width, above its groups of controls. @param {Child[]} stage @param {Child[]} groups */
export function wideWorkspace(stage, groups) {
  return update(workspace(stage, groups), { class: "workspace wide" });
}

/** Controls that belong together, one below another. @param {...Child} children */
export function group(...children) {
  return element("div", { class: "group" }, ...children);
}

/** @param {...Child} children */
export function row(...children) {
  return element("div", { class: "row" }, ...children);
}

/** Small print, such as the keys that work. @param {...Child} children */
export function note(...children) {
  return element("p", { class: "note" }, ...children);
}

/** @param {string} label @param {() => unknown} action @param {import("./dom.js").Attributes} attributes */
export function button(label, action, attributes = {}) {
  return element("button", { type: "button", onclick: () => action(), ...attributes }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  control.ariaLabel = label;
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/** @param {Record<string, string>} choices each value's label @param {string} value @param {(value: string) => unknown} change */
export function select(choices, value, change) {
  const options = Object.entries(choices).map(([value, label]) => new Option(label, value));
  const control = element("select", {}, ...options);
  control.value = value;
  control.onchange = () => change(control.value);
  return control;
}

/** It reports its text on Enter, or when it is left. @param {string} value @param {(value: string) => unknown} change */
export function textInput(value, change) {
  const control = element("input", {
    type: "text",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  control.value = value;
  control.onchange = () => change(control.value);
  return control;
}

/** For text that is not prose, such as a board. @param {import("./dom.js").Attributes} attributes */
export function textArea(attributes) {
  return element("textarea", { spellcheck: "false", autocapitalize: "off", ...attributes });
}

/** It reports only whole numbers within its bounds. @param {{ min: number, max: number, value: number }} range @param {(value: number) => unknown} change */
export function numberInput({ min, max, value }, change) {
  const control = element("input", { type: "number", min, max, value, required: true });
  control.onchange = () => control.reportValidity() && change(control.valueAsNumber);
  return control;
}

/** @param {string} label @param {Parameters<typeof numberInput>} input */
export const numberField = (label, ...input) => field(label, numberInput(...input));
/** @param {string} label @param {Parameters<typeof select>} menu */
export const selectField = (label, ...menu) => field(label, select(...menu));

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function checkbox(label, checked, change) {
  const control = element("input", { type: "checkbox", checked });
  control.onchange = () => change(control.checked);
  return element("label", { class: "check" }, control, label);
}

let radioGroups = 0;

/** A few choices side by side, such as tools. @param {string} label @param {Record<string, string>} choices @param {string} value @param {(value: string) => unknown} change */
export function segments(label, choices, value, change) {
  const name = `segments-${radioGroups++}`;
  const items = Object.entries(choices).map(([choice, text]) => {
    const attributes = { type: "radio", name, value: choice, checked: choice === value };
    return element(
      "label",
      {},
      element("input", { ...attributes, onchange: () => change(choice) }),
      text,
    );
  });
  return element("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...items);
}

/** @param {{ min: number, max: number, value: number }} range @param {(rows: number, cols: number) => unknown} resize */
export function sizeChooser(range, resize) {
  const change = () =>
    sides.every((side) => side.reportValidity()) &&
    resize(sides[0].valueAsNumber, sides[1].valueAsNumber);
  /** @type {HTMLInputElement[]} */
  const sides = [numberInput(range, change), numberInput(range, change)];
  return {
    element: row(field("Rows", sides[0]), field("Columns", sides[1])),
    /** @param {[number, number]} size */
    show: (size) => sides.forEach((side, at) => (side.valueAsNumber = size[at])),
  };
}
