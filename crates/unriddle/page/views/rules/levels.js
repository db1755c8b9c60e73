// Making levels: other starts for the same rules.

import { button, checkbox, primary, textField } from "../../core/controls.js";
import { breakable, div, element, fill, section } from "../../core/dom.js";
import { Job } from "../../core/job.js";
import { heading, row } from "../../core/layout.js";
import { counted, grouped } from "../../core/words.js";
import { search } from "./source.js";
import { thumbnail } from "./tiles.js";
import { readable } from "./words.js";

/** @import { Source } from "./source.js" */

const COUNT = 6;
const SEEDS = { min: 1, max: 999_999_999, value: 0 };

/**
 * The address has the seed, which gives the same levels again.
 * @param {import("../../app.js").Context} context @param {(start: string) => unknown} choose
 */
export function levelMaker({ address, signal }, choose) {
  /** @type {Source | null} */
  let source = null;
  let hasCosts = false;
  const job = new Job(signal);
  const length = textField("Length", address.get("length"), (length) => change({ length }));
  const unique = checkbox("Just one shortest solution", address.flag("unique"), (unique) =>
    change({ unique }),
  );
  const gallery = element("div", { class: "levels", role: "group", "aria-label": "Levels" });
  const make = primary("Make levels", () => {
    address.set({ length: length.input.value, seed: 1 + Math.floor(Math.random() * SEEDS.max) });
    return draw();
  });
  length.input.placeholder = "20..30";

  /** @param {Record<string, string | boolean>} changes */
  function change(changes) {
    address.set(changes);
    draw();
  }

  async function draw() {
    const seed = address.number("seed", SEEDS);
    job.clear();
    if (!source || !seed) return fill(gallery, []);
    const wish = {
      length: address.get("length").trim() || undefined,
      unique: address.flag("unique"),
    };
    const replies = await search(job, "rules random", source, {
      ...wish,
      seed,
      count: COUNT,
      cells: true,
    });
    if (!replies) return;
    const found = replies.flatMap(({ answer }) => (answer.status === "solved" ? [answer] : []));
    // Where few levels suit, the solver repeats them.
    const levels = [...new Map(found.map((it) => [it.state, it])).values()];
    return fill(gallery, levels.sort((a, b) => (a.length ?? 0) - (b.length ?? 0)).map(card));
  }

  /** @param {import("../../core/server.js").Solved<"rules random">} level @param {number} at */
  function card({ state, grid, length = 0 }, at) {
    const size = hasCosts ? `costs ${grouped(length)}` : counted(length, "move");
    const attributes = {
      type: "button",
      "aria-label": `Play level ${at + 1}: ${size}`,
      "aria-pressed": String(state === address.get("start")),
      onclick: () => choose(state),
    };
    const picture = grid ? thumbnail(grid) : element("code", {}, ...breakable(readable(state)));
    return element("button", attributes, picture, size);
  }

  async function hardest() {
    if (!source) return;
    job.say("");
    const found = await job.solved("rules hardest", [source.file], { set: source.set });
    if (found) choose(found.state);
  }

  const form = div("group", row(length, make, button("Hardest", hardest)), unique);
  const panel = section("panel", heading("Levels"), form, job.element, gallery);
  panel.hidden = true;
  return {
    element: panel,
    suspend: () => ((source = null), job.clear()),
    /** @param {Source | null} next null if it has no levels @param {boolean} costs */
    load(next, costs) {
      // A level is no part of the question, or choosing one would change the rest.
      source = next && { ...next, start: undefined };
      hasCosts = costs;
      panel.hidden = !next;
      length.input.value = address.get("length");
      unique.input.checked = address.flag("unique");
      draw();
    },
  };
}
