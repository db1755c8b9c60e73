// The settings of a game: text that lives in the address, and that only the solver reads.

import { checkbox, field, numberInput, textInput } from "../../core/controls.js";
import { agrees, exampleMenu } from "../../core/examples.js";

/** @template {string} Name */
export class Settings {
  #address;
  #defaults;
  #changed;
  /** Each brings a control up to date. @type {(() => unknown)[]} */
  #refreshers = [];

  /** @param {import("../../core/address.js").Address} address @param {Record<Name, string>} defaults @param {() => unknown} changed */
  constructor(address, defaults, changed) {
    this.#address = address;
    this.#defaults = defaults;
    this.#changed = changed;
  }

  /** @param {Name} name */
  get(name) {
    return this.#address.get(name) || this.#defaults[name];
  }

  /** @param {Name} name @param {string} label */
  text(name, label, placeholder = "") {
    const control = textInput("", (value) => this.#set({ [name]: value.trim() }));
    control.placeholder = placeholder;
    this.#keep(() => (control.value = this.get(name)));
    return field(label, control);
  }

  /** @param {Name} name @param {string} label @param {number} min @param {number} max */
  number(name, label, min, max) {
    const range = { min, max, value: min };
    const control = numberInput(range, (value) => this.#set({ [name]: String(value) }));
    this.#keep(() => (control.value = /^\d+$/.test(this.get(name)) ? this.get(name) : ""));
    return field(label, control);
  }

  /** @param {Name} name @param {string} label */
  flag(name, label) {
    const box = checkbox(label, false, (checked) => this.#set({ [name]: checked ? "1" : "" }));
    const control = /** @type {HTMLInputElement} */ (box.control);
    this.#keep(() => (control.checked = this.#address.flag(name)));
    return box;
  }

  /** A menu whose items give all the settings. @param {Record<string, Partial<Record<Name, string>>>} presets */
  presets(presets) {
    const whole = (/** @type {object} */ preset) => ({ ...this.#defaults, ...preset });
    const menu = exampleMenu(presets, (preset) => this.#set(whole(preset)));
    const names = /** @type {Name[]} */ (Object.keys(this.#defaults));
    const inForce = () => Object.fromEntries(names.map((name) => [name, this.get(name)]));
    this.#keep(() => menu.show((preset) => agrees(whole(preset), inForce())));
    return menu.element;
  }

  /** @param {() => unknown} refresh */
  #keep(refresh) {
    this.#refreshers.push(refresh);
    refresh();
  }

  /** @param {Record<string, string>} changes */
  #set(changes) {
    const kept = Object.entries(changes).map(([name, value]) => [
      name,
      value !== this.#defaults[/** @type {Name} */ (name)] && value,
    ]);
    this.#address.set({ ...Object.fromEntries(kept), moves: null });
    for (const refresh of this.#refreshers) refresh();
    this.#changed();
  }
}
