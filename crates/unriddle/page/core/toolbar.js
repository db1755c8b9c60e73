// Undo, Redo and Copy link, which every view has.

import { linkTo } from "./address.js";
import { button } from "./controls.js";
import { div, element } from "./dom.js";
import { isTypingIn } from "./typing.js";

/** @import { Work } from "./work.js" */

const UNKEPT = "This browser will not keep your work. Copy the link before you leave.";
const TOO_LONG = "This is too long for a link. Copy the text itself.";

export class Toolbar {
  /** @type {{ view: string, work: Work } | null} */
  #shown = null;
  #restore;
  #undo = button("Undo", () => this.#step("undo"), { title: "Ctrl+Z" });
  #redo = button("Redo", () => this.#step("redo"), { title: "Ctrl+Shift+Z" });
  #remark = element("span", { class: "note", "aria-live": "polite" });
  element = div(
    "toolbar row",
    this.#undo,
    this.#redo,
    button("Copy link", () => this.#copy()),
    this.#remark,
  );

  /** @param {() => unknown} restore shows the state that the work has now */
  constructor(restore) {
    this.#restore = restore;
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const isOurs = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
      // Typing has the browser's own undo.
      if (!isOurs || !this.#shown || isTypingIn(event.target)) return;
      event.preventDefault();
      this.#step(key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }

  /** @param {{ view: string, work: Work } | null} shown */
  show(shown) {
    this.#shown = shown;
    // Not `disabled`, which would drop the keyboard's focus.
    this.#undo.ariaDisabled = String(!shown?.work.canUndo);
    this.#redo.ariaDisabled = String(!shown?.work.canRedo);
    this.#remark.textContent = shown?.work.isKept === false ? UNKEPT : "";
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    if (this.#shown?.work.step(way)) this.#restore();
  }

  async #copy() {
    const link = this.#shown && linkTo(this.#shown.view, this.#shown.work.state ?? "");
    if (!link) return (this.#remark.textContent = TOO_LONG);
    try {
      await navigator.clipboard.writeText(link);
      this.#remark.textContent = "Copied.";
    } catch {
      const field = element("input", { type: "text", readonly: true, "aria-label": "Link" });
      this.#remark.replaceChildren(Object.assign(field, { value: link }));
      field.select();
    }
  }
}
