// The controls that choose a puzzle, and their layout.

import { group, segments, textArea, workspace } from "../../core/controls.js";
import { element } from "../../core/dom.js";

/** @import { Child } from "../../core/dom.js" */

export function boardText() {
  return textArea({ rows: 5, wrap: "off" });
}

/**
 * The board beside its controls, with a switch between playing and editing.
 * @param {import("./play.js").Play} play
 * @param {{ stage: Child[], tools: Child[], text: Child[], settings: Child[] }} parts `tools` and `text` show while editing
 * @param {(editing: boolean) => void} switched
 */
export function layout(play, { stage, tools, text, settings }, switched) {
  const editors = [group(...tools), group(...text)];
  const show = (/** @type {string} */ mode) => {
    root.dataset.mode = mode;
    play.controls.hidden = mode === "edit";
    for (const editor of editors) editor.hidden = mode !== "edit";
  };
  const modes = segments("Mode", { play: "Play", edit: "Edit" }, "play", (mode) => {
    show(mode);
    play.settle();
    switched(mode === "edit");
  });
  const root = workspace(stage, [
    modes,
    play.controls,
    editors[0],
    play.job.element,
    play.player.element,
    editors[1],
    element("div", { class: "group settings" }, ...settings),
  ]);
  show("play");
  return root;
}

/**
 * Offers keys to the board wherever the focus is, unless a control needs them.
 * @param {AbortSignal} signal @param {(key: string) => boolean} take tells whether it used the key
 */
export function onKeys(signal, take) {
  const listen = (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("input, select, textarea, header") || !take(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("keydown", listen, { signal, capture: true });
}
