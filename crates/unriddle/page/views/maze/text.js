// The maze as text. What is typed is in the address as `text` until the solver has made a maze of it.

import { button, textArea } from "../../core/controls.js";
import { Job } from "../../core/job.js";
import { row } from "../../core/layout.js";
import { isTypingIn } from "../../core/typing.js";
import { readMaze } from "./source.js";

/** @param {import("../../app.js").Context} context @param {(read: import("./source.js").Reading) => unknown} use */
export function mazeText({ address, signal }, use) {
  const job = new Job(signal);
  const field = textArea("Maze as text", { rows: 5, wrap: "off", onchange: take });
  const { input } = field;
  input.value = address.get("text");
  /** Whether the field has the user's own spelling of the maze that is about to show. */
  let isSource = false;

  async function take() {
    const text = input.value;
    job.clear();
    address.set({ text: text.trim() && text });
    const read = address.has("text") && (await readMaze(job, text));
    if (!read) return;
    address.set({ text: null });
    isSource = true;
    use(read);
  }

  return {
    elements: [field, row(button("Use this text", take)), job.element],
    /** Goes on with what was typed at the last visit. */
    resume() {
      if (address.has("text")) take();
    },
    /** @param {import("../../core/terrain.js").Terrain} maze */
    show(maze) {
      const isTyped = isSource || isTypingIn(input) || address.has("text");
      if (!isTyped) input.value = String(maze).replaceAll("/", "\n");
      isSource = false;
    },
  };
}
