// Rubik's Cube: a scramble or a painted net, what to solve of it, and its solutions.

import { button, primary, textArea } from "../core/controls.js";
import { agrees, exampleMenu } from "../core/examples.js";
import { Job } from "../core/job.js";
import { note, row, workspace } from "../core/layout.js";
import { counted, grouped } from "../core/words.js";
import { BLANK, isPainting, SOLVED, UNPAINTED } from "./cube/faces.js";
import { optionsOf, questionForm, readQuestion, USUAL } from "./cube/question.js";
import { Stage, unsolved } from "./cube/stage.js";
import { inColours, size, summary } from "./cube/words.js";

/**
 * @import { Tone } from "../core/job.js"
 * @import { Reply } from "../core/server.js"
 * @import { Findings } from "./cube/stage.js"
 * @typedef {import("./cube/question.js").Question & { state: string }} Instance
 */

const MOST_CHARACTERS = 5000;
const MOST_LISTED = 50;
const MOST_REMEMBERED = 30;
const SCRAMBLE = "F R' D2 B U L2 F' D R2 U' B' L";
/** @type {Record<string, Partial<Instance>>} */
const PRESETS = {
  "A scramble of 12 moves": { state: SCRAMBLE },
  "Four moves": { state: "R U R' U'" },
  "The best crosses": { state: SCRAMBLE, step: "cross", side: "all", slack: "0" },
  "Sune, with two faces": { state: "R U R' U R U2 R'", allowed: "R,U", auf: true },
  Chequerboard: { state: "M2 E2 S2" },
  "Cube in a cube": { state: "F L F U' R U F2 L2 U' L' B D' B' L2 U" },
  "Superflip: every edge flipped": { state: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2" },
  Solved: { state: SOLVED },
  "Blank, to paint": { state: BLANK },
};

/**
 * By instance. Undo then returns to the same step of the same solution, and repeats no long proof.
 * @type {Map<string, { findings: Findings, words: string, tone: Tone }>}
 */
const remembered = new Map();

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  /** @type {Instance} */
  let instance = { ...readQuestion(address), state: address.get("state", SCRAMBLE) };

  const job = new Job(signal);
  const stage = new Stage(signal, (state) => change({ state }, check));
  const form = questionForm((changes) => change(changes, resume));
  const scramble = textArea("Scramble, or 54 facelets", { rows: 2 });
  const { input } = scramble;
  const presets = exampleMenu(PRESETS, (it) => change({ ...USUAL, ...it }, resume));
  const prove = button("Prove shortest", () => solve(true));
  input.oninput = () => change({ state: input.value }, () => job.afterPause(check));

  const key = () => JSON.stringify(instance);

  /** @param {Partial<Instance>} changes @param {() => unknown} then */
  function change(changes, then) {
    instance = { ...instance, ...changes };
    const { state, metric } = instance;
    // An empty scramble is the solved cube, and not the usual one.
    address.set({ ...instance, state: state || " ", metric: metric !== USUAL.metric && metric });
    forget();
    then();
  }

  function forget() {
    const { state } = instance;
    if (input.value !== state) input.value = state;
    presets.show((it) => agrees({ ...USUAL, ...it }, instance));
    form.show(instance);
    job.clear();
    stage.show(unsolved(isPainting(state) ? state : stage.findings.cube), !isPainting(state));
  }

  function resume() {
    const known = remembered.get(key());
    if (!known) return solve();
    stage.show(known.findings);
    job.say(known.words, known.tone);
  }

  /** @param {Reply} reply that has no solution */
  function refuse({ answer, text }) {
    const tone = ["invalid", "failed"].includes(answer.status) ? "bad" : "warn";
    const lead = answer.fault?.place.option === "moves" ? "Allowed moves, " : "";
    // The solver's own words would repeat the net.
    const isImpossible = answer.status === "impossible";
    job.say(inColours(isImpossible ? `Impossible: ${answer.reason}.` : lead + text), tone);
  }

  /** Draws the cube, and tells whether it can be solved. */
  async function check() {
    job.cancel();
    const { state } = instance;
    const painting = isPainting(state) ? state : null;
    const unpainted = painting ? painting.split(UNPAINTED).length - 1 : 0;
    let answer = null;
    if (unpainted) job.say(`${counted(unpainted, "sticker")} still to paint.`);
    else if (state.length > MOST_CHARACTERS) {
      job.say(`A scramble here has up to ${grouped(MOST_CHARACTERS)} characters.`, "bad");
    } else {
      const reply = await job.ask("cube show", [state]);
      if (!reply) return false;
      answer = reply.answer;
      if (answer.solvable) job.say("This cube can be solved.");
      else refuse(reply);
    }
    stage.show(unsolved(painting ?? answer?.input ?? BLANK));
    return Boolean(answer?.solvable);
  }

  /** @param {Findings["solutions"]} solutions @param {string} words @param {Tone} tone */
  async function present(solutions, words, tone) {
    const { cube } = stage.findings;
    const step = instance.step;
    for (const side of step ? new Set(solutions.map((it) => it.side)) : []) {
      const reply = await job.ask("cube show", [cube], { step, side });
      if (!reply) return false;
      for (const it of solutions) if (it.side === side) it.needed = reply.answer.needed;
    }
    const findings = { ...unsolved(cube), solutions };
    remembered.set(key(), { findings, words, tone });
    if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
    stage.show(findings);
    job.say(words, tone);
    return true;
  }

  async function solve(optimal = false) {
    const [had] = stage.findings.solutions;
    if (!had && !(await check())) return;
    const { state, metric, slack } = instance;
    job.say(optimal ? "Proving the shortest solution. Stop gives the best so far." : "Solving…");
    const reply = await job.ask("cube solve", [state], { ...optionsOf(instance), optimal });
    if (!reply) return;
    const { answer } = reply;
    const { moves, length = Infinity, lower_bound } = answer;
    // A proof starts afresh, so it may be stopped before it has caught up.
    const keeps = had && !answer.optimal && had.length <= length;
    const best = keeps ? had : moves && { optimal: false, ...answer, moves, length };
    if (!best) return refuse(reply);
    if (answer.status === "stopped" && !best.optimal) {
      const cause =
        answer.limit === "interrupt" ? "Stopped" : `Stopped by the ${answer.limit} limit`;
      const least = lower_bound
        ? ` A solution takes at least ${size({ length: lower_bound }, metric)}.`
        : "";
      return present([best], `${cause}.${least} The best found has ${size(best, metric)}.`, "warn");
    }
    const tone = best.optimal ? "good" : "plain";
    if ((await present([best], summary(best, metric), tone)) && slack) await list();
  }

  async function list() {
    const { state, metric, slack } = instance;
    remembered.delete(key());
    job.say("Listing solutions. Stop gives those found so far.");
    const options = { ...optionsOf(instance), slack: Number(slack), limit: MOST_LISTED };
    const replies = await job.run("cube list", [state], options);
    const found = replies?.flatMap(({ answer }) => (answer.status === "solved" ? [answer] : []));
    if (!found?.length) return;
    const isStopped = found.length !== replies?.length;
    const all = counted(found.length, "solution");
    const count =
      found.length === MOST_LISTED ? `The first ${all}` : isStopped ? `Stopped after ${all}` : all;
    const words = `${count}. The shortest has ${size(found[0], metric)}.`;
    await present(found, words, isStopped ? "warn" : "good");
  }

  async function random() {
    const drawn = await job.solved("cube random");
    if (drawn) change({ state: drawn.facelets }, solve);
  }

  forget();
  resume();
  return workspace(
    [stage.element],
    [
      presets.element,
      scramble,
      row(button("Random cube", random)),
      row(primary("Solve", solve), prove),
      job.element,
      form.element,
      note(
        "Drag the cube to look around it. To paint, hold white up and green in front. Pick a " +
          "colour and press a sticker, or type letters on the net: those on the palette, or the " +
          "colours' initials. The arrow keys move.",
      ),
      note(
        "After a rotation, a slice or a wide turn in the scramble, hold the cube as it was left. " +
          "Its upper centre is still drawn white.",
      ),
      note(
        "Solve needs 20 moves at most. A proof or a list for a whole random cube may need more " +
          "time than a job has.",
      ),
    ],
  );
}
