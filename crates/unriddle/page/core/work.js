// What the user has made in one view: its state, and the states that undo and redo lead to.
// A state is the query of an address.

import { keep, recall } from "./storage.js";

const MOST_STATES = 200;
/** Of the earlier states that outlast a reload. All views share about five million. */
const MOST_KEPT_CHARACTERS = 150_000;
/** Typing in one field is one edit until it pauses for this long. */
const TYPING_MS = 1000;

/** A number that changes with each thing that the user does. What follows from one is one edit. */
let gesture = 0;
/** @type {{ field: EventTarget | null, time: number }} */
let typing = { field: null, time: 0 };

/** @param {Event} event */
function noteGesture({ type, target, timeStamp }) {
  const isText = target instanceof Element && target.matches("textarea, input[type=text]");
  if (isText && (type === "keydown" || type === "click")) return;
  const goesOn = isText && type === "input" && typing.field === target;
  if (!goesOn || timeStamp - typing.time > TYPING_MS) gesture++;
  typing = { field: isText && type === "input" ? target : null, time: timeStamp };
}
for (const type of ["pointerdown", "keydown", "input", "change"]) {
  addEventListener(type, noteGesture, true);
}
// A click with no detail comes from a key or a screen reader. Any other has had its `pointerdown`.
addEventListener("click", (event) => event.detail || noteGesture(event), true);

/** @param {string} name @returns {string[]} */
function recallList(name) {
  try {
    const list = JSON.parse(recall(name) ?? "[]");
    return Array.isArray(list) ? list.map(String) : [];
  } catch {
    return [];
  }
}

export class Work {
  /** The oldest first. @type {string[]} */
  #past;
  /** The next last. @type {string[]} */
  #future = [];
  #gesture = gesture;
  #view;
  #changed;
  /** The state that the browser had when this tab last looked. Any other is from another tab. */
  #stored;
  /** Whether the state would outlast a reload. */
  isKept = true;

  /** @param {string} view @param {() => unknown} changed */
  constructor(view, changed) {
    this.#view = view;
    this.#changed = changed;
    this.#past = recallList(`past ${view}`);
    /** Null until the view is first opened. */
    this.state = this.#stored = recall(`state ${view}`);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The latest state in this tab, which a reload may have kept from the address. */
  get latest() {
    return recall(`tab ${this.#view}`, "sessionStorage");
  }

  /** Begins a visit, with the state of a link or else the last one. @param {string | null} linked */
  open(linked) {
    // Another tab may have worked here since.
    this.#stored = recall(`state ${this.#view}`);
    for (const state of [this.#stored, linked]) {
      if (state !== null && state !== this.state) this.#push(state);
    }
    return this.#settle(this.state ?? "");
  }

  /** What a view changes unasked, such as a reply or a tidier spelling, joins the last edit. @param {string} state @param {boolean} isUnasked whatever the user has pressed since */
  record(state, isUnasked) {
    if (state === this.state) return;
    if (gesture !== this.#gesture && !isUnasked) this.#push(state);
    // The edit came to nothing, as when the solver refuses a move.
    else if (state === this.#past.at(-1)) this.#past.pop();
    this.#settle(state);
  }

  /** @param {"undo" | "redo"} way @returns {boolean} whether there was a state to go to */
  step(way) {
    const [from, to] = way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const state = from.pop();
    if (state === undefined) return false;
    to.push(this.state ?? "");
    this.#settle(state);
    return true;
  }

  /** @param {string} state */
  #push(state) {
    if (this.state !== null) this.#past = [...this.#past, this.state].slice(-MOST_STATES);
    this.#future = [];
    this.state = state;
  }

  /** @param {string} state */
  #settle(state) {
    const foreign = recall(`state ${this.#view}`);
    if (foreign !== null && ![this.#stored, state, ...this.#past].includes(foreign)) {
      this.#past.splice(-1, 0, foreign);
    }
    this.state = this.#stored = state;
    this.#gesture = gesture;
    keep(`tab ${this.#view}`, state, "sessionStorage");
    let room = MOST_KEPT_CHARACTERS;
    const first = this.#past.findLastIndex((past) => (room -= past.length) < 0) + 1;
    keep(
      `past ${this.#view}`,
      JSON.stringify(this.#past.slice(Math.min(first, this.#past.length - 1))),
    );
    this.isKept = keep(`state ${this.#view}`, state);
    this.#changed();
    return state;
  }
}
