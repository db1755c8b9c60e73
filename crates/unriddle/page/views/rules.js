// Rule files: an editor, a board to play on, and what the solver makes of the text.

import { button, select } from "../core/controls.js";
import { div, element, section } from "../core/dom.js";
import { Job } from "../core/job.js";
import { row } from "../core/layout.js";
import { grouped } from "../core/words.js";
import { desk, MOST_CHARACTERS } from "./rules/desk.js";
import { explainer } from "./rules/explain.js";
import { stateGraph } from "./rules/graph.js";
import { levelMaker } from "./rules/levels.js";
import { look, search, sourceOf } from "./rules/source.js";
import { stage } from "./rules/stage.js";
import { summary } from "./rules/words.js";

/** @import { Answer, Reply } from "../core/server.js" */

/** The time for a search that the user has not asked for. */
const BRIEFLY = "3s";
const TOO_LONG =
  `A file here has up to ${grouped(MOST_CHARACTERS)} characters, so this one is kept but not ` +
  "solved. Save it, and give it to `unriddle rules solve`.";
/** What belongs to one file with one set of settings. */
const NO_PROGRESS = { moves: null, start: null, seed: null };

/** Each bundled file by its name. @type {Map<string, { about: string, text: string }>} */
const examples = new Map();
/** How far the editor is scrolled. It outlasts an undo. */
let scrolled = 0;

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const { address, signal } = context;
  // Settings with no example are those of a link from when `jugs` came first.
  let example = address.get("example", address.has("set") ? "jugs" : "sokoban");
  let hasBoard = false;
  /** The level and moves that typing put aside. They return if the typing is taken back. @type {{ of: string, progress: Record<string, string> } | null} */
  let shelved = null;

  const [job, graph, explanation] = [new Job(signal), stateGraph(), explainer(signal)];
  const table = stage(context, mark);
  const levels = levelMaker(context, begin);
  const { editor, settings, ...file } = desk(edited, () => read(true));
  const menu = select("Example", {}, "", choose).input;
  const toMistake = button("Go to the mistake", () => editor.goToMistake(), { hidden: true });
  const toOwnStart = button("Leave this level", () => begin(""), { hidden: true });
  const board = section(
    "stage",
    row(menu, table.chooser),
    div("verdict", job.element, toMistake, toOwnStart),
    table.element,
  );
  const view = div(
    "rules",
    div("results", board, levels.element),
    div("results", file.element, explanation.element),
    graph.element,
  );

  const isEdited = () => editor.text !== examples.get(example)?.text;
  const source = () => sourceOf(editor.text, settings.value, address.get("start"));

  /** @param {string} name */
  async function choose(name) {
    example = name;
    file.load(examples.get(name)?.text ?? "", "");
    editor.element.scrollTop = 0;
    address.set(NO_PROGRESS);
    shelved = null;
    address.set({ second: null, both: null, length: null, unique: null });
    edited();
    await read();
    if (document.activeElement === menu) table.offerKeys();
  }

  function edited() {
    // An empty file needs some text, or the address would name the example.
    const text = isEdited() && (editor.text || "\n");
    const before = [example, address.get("set"), address.get("file")].join("\0");
    const progress = Object.keys(NO_PROGRESS).map((name) => [name, address.get(name)]);
    if (progress.some(([, value]) => value))
      shelved = { of: before, progress: Object.fromEntries(progress) };
    const isBack = shelved?.of === [example, settings.value, text || ""].join("\0");
    address.set({
      example,
      set: settings.value,
      file: text,
      ...(isBack ? shelved?.progress : NO_PROGRESS),
    });
    outdate();
    job.afterPause(read);
  }

  /** @param {string} start a level, or nothing for the file's own */
  async function begin(start) {
    address.set({ start, moves: null });
    await read();
    table.startPlaying();
    board.scrollIntoView({ block: "nearest" });
  }

  /** The old board fades until the new one comes, since removing it would make the page jump. */
  function outdate() {
    job.clear();
    for (const part of [table.play, levels, explanation]) part.suspend();
    table.steps.pause();
    menu.value = isEdited() ? "" : example;
    toMistake.hidden = true;
    toOwnStart.hidden = !address.has("start");
    for (const part of [table.element, levels.element, graph.element]) part.inert = true;
  }

  /** @param {Answer<"rules solve">["place"]} place of a mistake, if there is one */
  function mark(place) {
    editor.mark(place?.source === "file" ? place : null);
    toMistake.hidden = place?.source !== "file";
    settings.ariaInvalid = String(place?.source === "set");
  }

  /** Draws the start, which takes no search. False if it was cancelled. */
  async function open() {
    const asked = source();
    const answer = await look(job, asked, []);
    if (!answer) return false;
    hasBoard = Boolean(answer.grid);
    if (answer.status !== "solved") return true;
    table.element.inert = levels.element.inert = false;
    table.steps.show(undefined);
    table.play.load(asked, answer);
    levels.load(answer.game ? null : asked, answer.metric === "cost");
    explanation.load(answer.game ? null : asked);
    return true;
  }

  async function read(isAsked = false) {
    outdate();
    mark(undefined);
    if (editor.text.length > MOST_CHARACTERS) return job.say(TOO_LONG, "bad");
    if (await open()) solve(isAsked);
  }

  /** @param {boolean} isAsked whether the user has pressed Solve, and so will wait */
  async function solve(isAsked) {
    const options = { cells: hasBoard, svg: !hasBoard, time_limit: isAsked ? undefined : BRIEFLY };
    job.say("");
    const reply = (await search(job, "rules solve", source(), options, isAsked))?.at(-1);
    if (reply) show(reply, isAsked);
  }

  /** @param {Reply<Answer<"rules solve">>} reply @param {boolean} isAsked */
  function show(reply, isAsked) {
    const { answer } = reply;
    if (answer.status === "solved") job.say(summary(answer), "good");
    else if (answer.status === "stopped") {
      // The rest of the words are the moves and boards of the best solution so far.
      const words = answer.states ? reply.text.split("\n")[0].replace(/:$/, ".") : reply.text;
      job.say(isAsked ? words : `${words}\nPress Solve to search for longer.`, "warn");
    }
    if (answer.place) mark(answer.place);
    if (!table.element.inert) table.steps.show(answer);
    graph.element.inert = false;
    graph.show(hasBoard ? null : reply);
  }

  async function start() {
    file.element.inert = true;
    for (const { answer } of examples.size ? [] : ((await job.run("rules examples")) ?? [])) {
      if (answer.status === "solved") examples.set(answer.name, answer);
    }
    if (signal.aborted) return;
    file.element.inert = false;
    menu.append(element("option", { value: "", disabled: true }, "Your own"));
    for (const [name, { about }] of examples) menu.append(new Option(`${name}: ${about}`, name));
    file.load(address.get("file", examples.get(example)?.text), address.get("set"));
    // The view may not be on the page yet.
    requestAnimationFrame(() => {
      editor.element.scrollTop = scrolled;
      editor.element.onscroll = () => (scrolled = editor.element.scrollTop);
    });
    if (address.has("file") || examples.has(example)) return read();
    outdate();
    if (examples.size) job.say("The address names no example. Choose one.", "bad");
  }

  start();
  return view;
}
