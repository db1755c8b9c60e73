// A puzzle in play: the moves so far, a hint, and a solution to watch.

import { same } from "../../core/cells.js";
import { button, primary } from "../../core/controls.js";
import { element, fill, span } from "../../core/dom.js";
import { Job } from "../../core/job.js";
import { group, row } from "../../core/layout.js";
import { Player } from "../../core/player.js";
import { counted, grouped } from "../../core/words.js";

/**
 * @import { Board } from "../../core/cells.js"
 * @import { Answer, Reply } from "../../core/server.js"
 *
 * The board after sliding one cell. Steps in a row that have the same `stroke` are one move.
 * A `move` makes just this step.
 * @typedef {{ board: Board, stroke: string | null, move: string }} Step
 *
 * A `move` is one of the words of the solver's solution.
 * @typedef {object} Rules
 * @property {(board: Board) => Promise<Reply<Answer<"slide solve" | "blocks solve">> | null>} solve tells nothing
 * @property {(board: Board) => boolean} isSolved
 * @property {(board: Board, move: string) => Step[]} steps
 * @property {(board: Board, move: string) => string} advice the move as a sentence
 *
 * Each move with the board before it. `least` is the proved bound on the number of moves.
 * @typedef {{ moves: { from: Board, move: string, steps: Step[] }[], optimal: boolean, least: number }} Solution
 */

/** The start and each move, with the steps taken by its end. A move that ends where it began is none. @param {Board} start @param {Step[]} steps */
function wholeMoves(start, steps) {
  /** @type {{ board: Board, stroke: string | null, steps: number }[]} */
  const moves = [{ board: start, stroke: null, steps: 0 }];
  for (const [at, step] of steps.entries()) {
    const goesOn = step.stroke !== null && step.stroke === moves[moves.length - 1].stroke;
    if (goesOn) moves.pop();
    if (!same(step.board, moves[moves.length - 1].board)) moves.push({ ...step, steps: at + 1 });
  }
  return moves;
}

export class Play {
  /** @type {Board | null} */
  #start = null;
  /** Those of the user. @type {Step[]} */
  #steps = [];
  /** Those of the solution that are on show after them. @type {Step[]} */
  #watched = [];
  #address;
  /** @type {Rules | null} */
  #rules = null;
  /** @type {Solution | null} */
  #solution = null;
  /** @type {Reply | null} */
  #fault = null;
  /** What is said of the solution in the player. @type {[string, import("../../core/job.js").Tone]} */
  #verdict = ["", "plain"];
  #draw;
  #counter = element("p", { class: "counter", "aria-live": "polite" });
  #takeBack = button("Take back", () => this.#rewind(this.#history.length - 2));
  #restart = button("Restart", () => this.restart());
  #hint = button("Hint", () => this.#advise());
  #solve = primary("Solve", () => this.#watch());
  controls = group(this.#counter, row(this.#takeBack, this.#restart, this.#hint, this.#solve));

  /** @param {import("../../app.js").Context} context @param {(board: Board | null, hint?: string) => void} draw */
  constructor({ address, signal: leaving }, draw) {
    this.#address = address;
    this.#draw = draw;
    this.job = new Job(leaving);
    this.player = new Player(leaving, (step) => {
      this.#watched = this.#solution?.moves.slice(0, step).flatMap((move) => move.steps) ?? [];
      // A hint holds only for the board that it was given on.
      this.job.say(...this.#verdict);
      this.#show();
    });
  }

  /** The start, then each whole move. */
  get #history() {
    return this.#start ? wholeMoves(this.#start, [...this.#steps, ...this.#watched]) : [];
  }

  /** @returns {Board | null} */
  get board() {
    return (this.#watched.at(-1) ?? this.#steps.at(-1))?.board ?? this.#start;
  }

  get isReady() {
    return this.#rules !== null;
  }

  /**
   * Starts, with any moves that the address has. Without rules, the board is only shown.
   * @param {Board | null} board @param {Rules | null} rules
   * @param {Reply | null} fault what is wrong with the start, which stays on show
   */
  begin(board, rules = null, fault = null) {
    this.#fault = fault;
    this.#rules = rules;
    this.#solution = null;
    this.#start = board;
    /** @type {Step[]} */
    const steps = [];
    for (const move of this.#address.get("moves").split(" ").filter(Boolean)) {
      if (board && rules) steps.push(...rules.steps(steps.at(-1)?.board ?? board, move));
    }
    this.#change(steps);
  }

  /** The user's own move. @param {Step[]} steps */
  make(steps) {
    if (!this.#rules || steps.length === 0) return;
    this.#change([...this.#steps, ...this.#watched, ...steps]);
    if (this.#isSolved()) {
      this.job.say(`Solved in ${counted(this.#history.length - 1, "move")}.`, "good");
    }
  }

  /** Ends the search, the hint and the solution on show, and keeps the moves. */
  settle() {
    if (this.#rules) this.#change([...this.#steps, ...this.#watched]);
  }

  restart() {
    this.#rewind(0);
  }

  /** Makes the next hint or solution ask the solver again. */
  forgetSolution() {
    this.settle();
    this.#solution = null;
  }

  #isSolved() {
    return Boolean(this.board && this.#rules?.isSolved(this.board));
  }

  /** @param {number} moves how many stay */
  #rewind(moves) {
    const steps = this.#history[Math.max(0, moves)]?.steps;
    if (this.#rules) this.#change([...this.#steps, ...this.#watched].slice(0, steps));
  }

  /** @param {Step[]} steps */
  #change(steps) {
    this.job.cancel();
    [this.#steps, this.#watched] = [steps, []];
    // Until the solver has read the board, the address keeps the moves that it has.
    if (this.#rules) this.#address.set({ moves: steps.map(({ move }) => move).join(" ") });
    if (this.#fault) this.job.tell(this.#fault);
    else this.job.say("");
    this.player.clear();
    this.#show();
  }

  /** @param {string} [hint] */
  #show(hint) {
    const moves = Math.max(0, this.#history.length - 1);
    fill(this.#counter, [
      element("strong", {}, grouped(moves)),
      moves === 1 ? " move " : " moves ",
      this.#isSolved() && span("badge", "Solved"),
    ]);
    // A button that became `disabled` would lose the focus.
    this.#takeBack.ariaDisabled = this.#restart.ariaDisabled = String(moves === 0);
    this.#hint.ariaDisabled = this.#solve.ariaDisabled = String(!this.#rules);
    this.#draw(this.board, hint);
  }

  /** What is left of the last solution, if it passes through this board. @param {Board} board @returns {Solution | null} */
  #remainder(board) {
    const done = this.#solution?.moves.findLastIndex(({ from }) => same(from, board)) ?? -1;
    if (!this.#solution || done < 0) return null;
    const { moves, optimal, least } = this.#solution;
    return { moves: moves.slice(done), optimal, least: least - done };
  }

  /** A solution from here. If there is none, the job says why. @param {boolean} anyWillDo so do not search again for a shorter one */
  async #find(anyWillDo) {
    const [rules, board] = [this.#rules, this.board];
    if (!rules || !board) return null;
    const known = this.#remainder(board);
    if (known && (known.optimal || anyWillDo)) return known;
    this.settle();
    const reply = await rules.solve(board);
    if (!reply) return null;
    const { moves, optimal = false, lower_bound: least = 0 } = reply.answer;
    if (!moves?.length) {
      this.job.tell(reply);
      return null;
    }
    let from = board;
    const replay = (/** @type {string} */ move) => {
      const made = { from, move, steps: rules.steps(from, move) };
      from = made.steps[made.steps.length - 1].board;
      return made;
    };
    this.#solution = { moves: moves.map(String).map(replay), optimal, least };
    return this.#solution;
  }

  async #advise() {
    this.player.pause();
    const solution = await this.#find(true);
    if (!solution || !this.#rules) return;
    const [{ from, move }] = solution.moves;
    const length = counted(solution.moves.length, "move");
    const left = solution.optimal
      ? `A shortest solution from here takes ${length}.`
      : `The best found from here takes ${length}, perhaps not shortest.${bound(solution)}`;
    this.job.say(`${this.#rules.advice(from, move)} ${left}`, solution.optimal ? "plain" : "warn");
    this.#show(move);
  }

  async #watch() {
    const solution = await this.#find(false);
    if (!solution) return;
    this.settle();
    const length = counted(solution.moves.length, "move");
    const start = this.#history.length > 1 ? `After move ${this.#history.length - 1}: ` : "";
    this.#verdict = solution.optimal
      ? [`${start}${length}, proved shortest.`, "good"]
      : [`${start}${length}, perhaps not shortest.${bound(solution)}`, "warn"];
    this.#solution = solution;
    this.player.load(solution.moves.map(({ move }) => move));
  }
}

/** @param {Solution} solution */
function bound({ least }) {
  return least > 0 ? ` Any solution takes at least ${grouped(least)}.` : "";
}
