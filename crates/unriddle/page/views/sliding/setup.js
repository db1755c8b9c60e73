// The controls that choose a puzzle, and their layout.

import { segments, textArea } from "../../core/controls.js";
import { div } from "../../core/dom.js";
import { group, workspace } from "../../core/layout.js";

/** @import { Child } from "../../core/dom.js" */

/** @param {string} label */
export const boardText = (label) => textArea(label, { rows: 5, wrap: "off" });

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
    div("group settings", ...settings),
  ]);
  show("play");
  return root;
}
