// The sorting methods, replayed from their traces: one, or two on the same list.

import { button, numberField, select, textField } from "../core/controls.js";
import { div, section } from "../core/dom.js";
import { Job } from "../core/job.js";
import { note, row } from "../core/layout.js";
import { Player } from "../core/player.js";
import { grouped } from "../core/words.js";
import { lane } from "./sort/lane.js";
import { METHODS } from "./sort/methods.js";

/** No method takes the 100,000 steps on so many values at which a trace is cut short. */
const SIZE = { min: 2, max: 200, value: 20 };
const SEED = { min: 0, max: 999_999, value: 1 };
const LISTS = {
  shuffled: "Shuffled",
  random: "Random, of 32 bits",
  sorted: "Sorted",
  "nearly-sorted": "Nearly sorted",
  reversed: "Reversed",
  "organ-pipe": "Rising, then falling",
  few: "Few different values",
  own: "My own numbers",
};
const SEEDED = ["shuffled", "random", "nearly-sorted", "few"];
const TITLES = Object.fromEntries(Object.entries(METHODS).map(([name, it]) => [name, it.title]));
const NAMES = Object.keys(METHODS);

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  const chosen = {
    method: address.choice("method", ["insertion", ...NAMES]),
    beside: address.choice("beside", ["quick", "none", ...NAMES]),
    data: address.choice("data", Object.keys(LISTS)),
    size: address.number("size", SIZE),
    seed: address.number("seed", SEED),
    values: address.get("values", "31 4 15 9 26 5 35 8 9 7"),
  };
  /** @type {ReturnType<typeof lane>[]} */
  let lanes = [];
  const job = new Job(signal);
  const player = new Player(signal, (step) => lanes.forEach((it) => it.show(step)));
  const track = div("lanes");

  const [most, range] = [`up to ${SIZE.max}`, { ...SIZE, value: chosen.size }];
  const size = numberField(`Size, ${most}`, range, (size) => change({ size }));
  const values = textField(`Numbers, ${most}`, chosen.values, (it) =>
    change({ values: it || " " }),
  );
  values.classList.add("values");
  const another = button("Another list", () =>
    change({ seed: (chosen.seed + 1) % (SEED.max + 1) }),
  );

  /** @param {Partial<typeof chosen>} changes */
  function change(changes) {
    address.set(changes);
    Object.assign(chosen, changes);
    return sort();
  }

  /** The lanes for the chosen methods: none if the list is refused, and null if it has changed. */
  async function traced() {
    const { method, beside, data, size, seed, values } = chosen;
    const isOwn = data === "own";
    const made = [];
    for (const algorithm of beside === "none" ? [method] : [method, beside]) {
      const options = { algorithm, trace: true, ...(!isOwn && { data, size, seed }) };
      const reply = await job.ask("lab sort", isOwn ? [values] : [], options);
      if (!reply) return null;
      const { answer } = reply;
      if (answer.status !== "solved") return [];
      const trace = /** @type {import("./sort/lane.js").Trace} */ (answer.trace);
      if (trace.start.length > SIZE.max) {
        const given = grouped(trace.start.length);
        job.say(`This view shows up to ${SIZE.max} numbers, not ${given}.`, "bad");
        return [];
      }
      made.push(lane(answer, trace));
    }
    return made;
  }

  async function sort() {
    const isOwn = chosen.data === "own";
    [size.hidden, values.hidden, another.hidden] = [isOwn, !isOwn, !SEEDED.includes(chosen.data)];
    const isBlank = isOwn && !chosen.values.trim();
    job.cancel();
    job.say(isBlank ? "Type some numbers to sort." : "");
    player.pause();
    // The old bars fade until the new ones come, since removing them would make the page jump.
    track.ariaBusy = "true";
    const made = isBlank ? [] : await traced();
    if (!made) return;
    lanes = made;
    track.ariaBusy = null;
    track.replaceChildren(...lanes.map((it) => it.element));
    const steps = Math.max(0, ...lanes.map((it) => it.steps));
    // A short run is slow enough to follow, and a long one still ends.
    player.load(steps, Math.max(2, steps ** 0.7 / 8));
  }

  /** @param {string} label @param {"method" | "beside" | "data"} name @param {Record<string, string>} choices */
  const menu = (label, name, choices) =>
    select(label, choices, chosen[name], (it) => change({ [name]: it }));
  const menus = [
    menu("Method", "method", TITLES),
    menu("Beside it", "beside", { none: "No other", ...TITLES }),
    menu("List", "data", LISTS),
  ];
  const legend = note(
    "A step is a comparison, a swap or a write. A move puts one value in the list or in spare " +
      "room, so a swap is two. A dashed bar is a value that is held outside the list. " +
      "Heights keep the values' order, but are not to scale. " +
      "A stable method keeps equal values in their order.",
  );
  sort();
  return div(
    "sorting",
    section("panel", row(...menus, size, another, values)),
    section("stage", job.element, track, player.element, legend),
  );
}
