// The maze as text. What is typed is in the address as `draft` until the field is left, and then as
// `text` until the solver has made a maze of it.

import { button, textArea } from "../../core/controls.js";
import { Job } from "../../core/job.js";
import { row } from "../../core/layout.js";
import { readMaze } from "./source.js";

/** @param {import("../../app.js").Context} context @param {(read: import("./source.js").Reading) => unknown} use */
export function mazeText({ address, signal }, use) {
  const job = new Job(signal);
  const field = textArea("Maze as text", { rows: 5, wrap: "off", oninput: keep, onchange: take });
  const { input } = field;
  input.value = address.get("draft") || address.get("text");
  /** Whether the field has the user's own spelling of the maze that is about to show. */
  let isSource = false;

  function keep() {
    job.clear();
    address.set({ draft: input.value, text: null });
  }

  async function take() {
    const text = input.value;
    job.clear();
    address.set({ draft: null, text: text.trim() && text });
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
      else if (address.has("draft")) job.say("This text is not in use yet.");
    },
    /** @param {import("../../core/terrain.js").Terrain} maze */
    show(maze) {
      const isTyped = isSource || address.has("draft") || address.has("text");
      if (!isTyped) input.value = String(maze).replaceAll("/", "\n");
      isSource = false;
    },
  };
}
