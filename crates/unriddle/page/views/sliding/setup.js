// The controls that choose a puzzle, and their layout.

import { modes, textArea } from "../../core/controls.js";
import { div } from "../../core/dom.js";
import { group, workspace } from "../../core/layout.js";

/** @import { Child } from "../../core/dom.js" */

/** It hands over its text when it is left. @param {string} label @param {() => unknown} onchange */
export const boardText = (label, onchange) => textArea(label, { rows: 5, wrap: "off", onchange });

/** An answer that arrives late must not undo typing. @param {ReturnType<typeof boardText>} field @param {string} text */
export function showText({ input }, text) {
  if (input !== document.activeElement) input.value = text;
}

/**
 * The board beside its controls, with a switch between playing and editing.
 * @param {import("./play.js").Play} play
 * @param {{ stage: Child[], tools: Child[], text: Child[], settings: Child[] }} parts the stage starts with the board; `tools` and `text` show while editing
 * @param {(editing: boolean) => void} switched
 */
export function layout(play, { stage, tools, text, settings }, switched) {
  const editors = [group(...tools), group(...text)];
  const show = (/** @type {string} */ mode) => {
    root.dataset.mode = mode;
    play.controls.hidden = mode === "edit";
    for (const editor of editors) editor.hidden = mode !== "edit";
  };
  const chooser = modes("Mode", { play: "Play", edit: "Edit" }, "play", (mode) => {
    show(mode);
    // What is edited is the puzzle, and not where its solution has got to.
    if (mode === "edit") play.restart();
    switched(mode === "edit");
  });
  const root = workspace(
    [stage[0], play.player.element, ...stage.slice(1)],
    [
      chooser,
      play.controls,
      editors[0],
      play.job.element,
      editors[1],
      div("group settings", ...settings),
    ],
  );
  show("play");
  return root;
}
