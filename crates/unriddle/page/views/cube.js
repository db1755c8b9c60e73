// Rubik's Cube: a scramble or a painted net, and its solution.

import { button, primary, textArea } from "../core/controls.js";
import { exampleMenu } from "../core/examples.js";
import { Job } from "../core/job.js";
import { note, row, workspace } from "../core/layout.js";
import { Player } from "../core/player.js";
import { counted, grouped } from "../core/words.js";
import { BLANK, isPainting, SOLVED, UNPAINTED } from "./cube/faces.js";
import { Net } from "./cube/net.js";

const MOST_CHARACTERS = 5000;
const USUAL = "F R' D2 B U L2 F' D R2 U' B' L";
const PRESETS = {
  "A scramble of 12 moves": USUAL,
  "Four moves": "R U R' U'",
  Chequerboard: "M2 E2 S2",
  "Cube in a cube": "F L F U' R U F2 L2 U' L' B D' B' L2 U",
  "Superflip: every edge flipped": "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
  Solved: SOLVED,
  "Blank, to paint": BLANK,
};

/** @param {import("../app.js").Context} context */
export function mount({ address, signal }) {
  let state = address.get("state", USUAL);
  /** The cube before each move and after the last. @type {{ moves: string[], cubes: string[] }} */
  let solution = { moves: [], cubes: [] };
  let shown = 0;

  const job = new Job(signal);
  const net = new Net((facelets) => change(facelets, check));
  const player = new Player(signal, showStep, 1.2);
  const scramble = textArea("Scramble, or 54 facelets", { rows: 2 });
  const { input } = scramble;
  const presets = exampleMenu(PRESETS, (it) => change(it, solve));
  const prove = button("Prove shortest", () => solve(true));
  input.oninput = () => change(input.value, () => job.afterPause(check));

  /** @param {number} step */
  function showStep(step) {
    net.show(solution.cubes[step], solution.moves[step - 1], step === shown + 1);
    shown = step;
  }

  /** @param {string} text @param {() => unknown} then */
  function change(text, then) {
    state = text;
    // An empty scramble is the solved cube, and not the usual one.
    address.set({ state: text || " " });
    forget();
    then();
  }

  function forget() {
    if (input.value !== state) input.value = state;
    presets.show((it) => it === state);
    job.clear();
    player.clear();
    net.show(isPainting(state) ? state : (solution.cubes[0] ?? BLANK));
    net.element.ariaBusy = String(!isPainting(state));
  }

  /** Draws the cube, and tells whether it can be solved. */
  async function check() {
    job.cancel();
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
    }
    solution = { moves: [], cubes: [painting ?? answer?.input ?? BLANK] };
    player.load(0);
    net.element.ariaBusy = "false";
    if (answer?.solvable) job.say("This cube can be solved.");
    // The solver's own words would repeat the net.
    else if (answer?.reason) job.say(`Impossible: ${answer.reason}.`, "warn");
    return Boolean(answer?.solvable);
  }

  async function solve(optimal = false) {
    if (!(await check())) return;
    job.say(optimal ? "Proving the shortest solution. Stop gives the best so far." : "Solving…");
    const reply = await job.ask("cube solve", [state], { optimal });
    if (!reply?.answer.moves) return;
    job.tell(reply);
    const { moves } = reply.answer;
    // The cube at any step is what undoing the remaining moves makes of a solved one.
    const batch = [...moves, ""].map((_, step) => `(${moves.slice(step).join(" ")})'`).join("\n");
    const steps = await job.run("cube show", [], { batch });
    if (!steps?.every(({ answer }) => answer.solvable)) return;
    solution = { moves, cubes: steps.map(({ answer }) => answer.input ?? BLANK) };
    player.load(moves);
  }

  async function random() {
    const drawn = await job.solved("cube random");
    if (drawn) change(drawn.facelets, solve);
  }

  forget();
  solve();
  return workspace(
    [net.element, net.palette, player.element],
    [
      presets.element,
      scramble,
      row(button("Random cube", random)),
      row(primary("Solve", solve), prove),
      job.element,
      note(
        "To paint, hold white up and green in front. Pick a colour and press a sticker, or type " +
          "letters on the net: those on the palette, or the colours' initials. The arrow keys move.",
      ),
      note(
        "After a rotation, a slice or a wide turn, hold the cube as the scramble left it. " +
          "The net still draws the upper centre white.",
      ),
      note(
        "Solve needs 20 moves at most. The proof for a random cube may need more time than a job has.",
      ),
    ],
  );
}
