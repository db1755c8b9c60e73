// Rule files: an editor, and what the solver makes of its text.

import { button, primary, select, textField } from "../core/controls.js";
import { div, element, section, update } from "../core/dom.js";
import { Job } from "../core/job.js";
import { heading, note, row } from "../core/layout.js";
import { counted, grouped } from "../core/words.js";
import { Editor } from "./rules/editor.js";
import { stateGraph } from "./rules/graph.js";
import { stepper } from "./rules/steps.js";

/** @import { Answer, Solved } from "../core/server.js" */
/** @typedef {import("../core/server.js").Reply<Answer<"rules solve">>} Reply */

const MOST_CHARACTERS = 20_000;
/** The time for a search that the user has not asked for. */
const BRIEFLY = "3s";
const TOO_LONG =
  `A file here has up to ${grouped(MOST_CHARACTERS)} characters, so this one is neither solved ` +
  "nor kept in the address. Save it, and give it to `unriddle rules solve`.";

/** The player lists the moves. @param {Solved<"rules solve">} answer */
function summary({ outcome, plies, length, cost, metric, optimal }) {
  if (outcome === "draw") return "A draw: neither player can force a win.";
  if (outcome) {
    const end = plies ? ` in ${counted(plies, "ply", "plies")}` : "";
    return `The player to move ${outcome === "win" ? "wins" : "loses"}${end}.`;
  }
  const [price, best] =
    metric === "cost" ? [` at a cost of ${cost}`, "cheapest"] : ["", "shortest"];
  return `${counted(length, "move")}${price}, ${optimal ? "proved" : "perhaps not"} ${best}.`;
}

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  /** Each bundled file by its name. @type {Map<string, string>} */
  const examples = new Map();
  let example = address.get("example", "jugs");

  const [job, steps, graph] = [new Job(signal), stepper(signal), stateGraph()];
  const editor = new Editor(MOST_CHARACTERS, edited);
  const settingsField = textField("Settings (--set)", address.get("set"), () => {});
  const menu = select("Example", {}, "", choose);
  const [settings, chooser] = [settingsField.input, menu.input];
  update(settings, { placeholder: "name=value, name=value", oninput: edited });
  const toMistake = button("Go to the mistake", () => editor.goToMistake(), { hidden: true });
  const warning = element(
    "div",
    { class: "message warn replace", role: "alert", hidden: true },
    element("span", {}, "This example would replace your edits."),
    button("Replace them", () => (load(chooser.value), chooser.focus())),
    button("Keep my edits", () => (showChoice(), chooser.focus())),
  );
  const answer = section("panel", heading("Answer"), job.element, toMistake, ...steps.elements);
  const results = div("results", answer, graph.element);

  const isEdited = () => editor.text !== examples.get(example);

  function showChoice() {
    warning.hidden = true;
    chooser.value = isEdited() ? "" : example;
  }

  /** @param {string} name */
  function choose(name) {
    if (isEdited() && editor.text.trim()) warning.hidden = false;
    else load(name);
  }

  /** @param {string} name */
  function load(name) {
    example = name;
    editor.text = examples.get(name) ?? "";
    settings.value = "";
    edited();
    solve(BRIEFLY);
  }

  function edited() {
    showChoice();
    if (editor.text.length <= MOST_CHARACTERS) {
      // An empty file needs some text, or the address would name the example.
      address.set({ example, set: settings.value, file: isEdited() && (editor.text || "\n") });
    }
    outdate();
    job.afterPause(() => solve(BRIEFLY));
  }

  /** The old answer fades until the new one comes, since removing it would make the page jump. */
  function outdate() {
    job.clear();
    steps.pause();
    toMistake.hidden = true;
    results.ariaBusy = "true";
  }

  /** @param {string} [timeLimit] */
  async function solve(timeLimit) {
    outdate();
    const { text } = editor;
    if (text.length > MOST_CHARACTERS) {
      job.say(TOO_LONG, "bad");
      return show(null);
    }
    // One word alone would be taken for the name of a bundled puzzle.
    const file = /\S\s+\S/.test(text) ? text : `${text} # #`;
    const options = { set: settings.value, svg: true, time_limit: timeLimit };
    const reply = await job.ask("rules solve", [file], options);
    if (!reply) return;
    if (reply.answer.status === "solved") job.say(summary(reply.answer), "good");
    else if (timeLimit && reply.answer.limit === "time") {
      job.say(`${reply.text}\nPress Solve to search for longer.`, "warn");
    }
    show(reply);
  }

  /** @param {Reply | null} reply */
  function show(reply) {
    const { moves, states, changes, outcome, place } = reply?.answer ?? {};
    results.ariaBusy = null;
    editor.mark(place?.source === "file" ? place : null);
    toMistake.hidden = place?.source !== "file";
    settings.ariaInvalid = String(place?.source === "set");
    steps.show(moves && states && changes ? { moves, states, changes, outcome } : null);
    graph.show(reply);
  }

  const source = section(
    "panel",
    menu,
    warning,
    editor.element,
    row(settingsField, primary("Solve", solve)),
    note(
      `The file is solved as you type, and kept in the address. It may have ${grouped(MOST_CHARACTERS)} characters.`,
    ),
  );
  const view = element("div", { class: "rules", inert: true }, source, results);

  async function begin() {
    const replies = await job.run("rules examples");
    view.inert = false;
    chooser.append(element("option", { value: "", disabled: true }, "Your own"));
    for (const { answer } of replies ?? []) {
      if (answer.status !== "solved") continue;
      examples.set(answer.name, answer.text);
      chooser.append(new Option(`${answer.name}: ${answer.about}`, answer.name));
    }
    editor.text = address.get("file", examples.get(example));
    showChoice();
    if (address.has("file") || examples.has(example)) solve(BRIEFLY);
    else if (examples.size) job.say("The address names no example. Choose one.", "bad");
  }

  begin();
  return view;
}
