// The settings of a game: text that lives in the address, and that only the solver reads.

import { checkbox, numberField, textField } from "../../core/controls.js";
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
    const control = textField(label, "", (value) => this.#set({ [name]: value.trim() }));
    control.input.placeholder = placeholder;
    return this.#keep(control, () => (control.input.value = this.get(name)));
  }

  /** @param {Name} name @param {string} label @param {number} min @param {number} max */
  number(name, label, min, max) {
    const range = { min, max, value: min };
    const control = numberField(label, range, (value) => this.#set({ [name]: String(value) }));
    const digits = () => (/^\d+$/.test(this.get(name)) ? this.get(name) : "");
    return this.#keep(control, () => (control.input.value = digits()));
  }

  /** @param {Name} name @param {string} label */
  flag(name, label) {
    const control = checkbox(label, false, (on) => this.#set({ [name]: on ? "1" : "" }));
    return this.#keep(control, () => (control.input.checked = this.#address.flag(name)));
  }

  /** A menu whose items give all the settings. @param {Record<string, Partial<Record<Name, string>>>} presets */
  presets(presets) {
    const whole = (/** @type {object} */ preset) => ({ ...this.#defaults, ...preset });
    const menu = exampleMenu(presets, (preset) => this.#set(whole(preset)));
    const names = /** @type {Name[]} */ (Object.keys(this.#defaults));
    const inForce = () => Object.fromEntries(names.map((name) => [name, this.get(name)]));
    return this.#keep(menu.element, () => menu.show((preset) => agrees(whole(preset), inForce())));
  }

  /** @param {HTMLElement} control @param {() => unknown} refresh */
  #keep(control, refresh) {
    this.#refreshers.push(refresh);
    refresh();
    return control;
  }

  /** @param {Record<string, string>} changes */
  #set(changes) {
    const usual = Object.entries(this.#defaults).filter(([name, value]) => changes[name] === value);
    const dropped = Object.fromEntries(usual.map(([name]) => [name, null]));
    this.#address.set({ ...changes, ...dropped, moves: null });
    for (const refresh of this.#refreshers) refresh();
    this.#changed();
  }
}
