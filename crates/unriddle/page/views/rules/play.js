// Playing the file's puzzle, or its game. The solver is the referee, and the opponent.

import { button, select } from "../../core/controls.js";
import { div, element } from "../../core/dom.js";
import { announce, Job } from "../../core/job.js";
import { row } from "../../core/layout.js";
import { counted } from "../../core/words.js";
import { choicesOf } from "./moves.js";
import { Picker } from "./picker.js";
import { look } from "./source.js";
import { size, valueWords } from "./words.js";

/**
 * @import { Tone } from "../../core/job.js"
 * @import { Source } from "./source.js"
 * @typedef {import("../../core/server.js").Solved<"rules play">} Turn
 */

/** For a reply or a hint. */
const THINKING = "6s";
const PLAYERS = { you: "You begin", program: "Program begins", both: "Both sides" };

export class Play {
  /** Null while the file is being read, or has a mistake. @type {{ source: Source, opening: Turn } | null} */
  #loaded = null;
  /** @type {Turn | null} */
  #turn = null;
  #address;
  #job;
  #mark;
  #picker = new Picker((move) => this.goTo([...this.#moves, move]));
  #status = element("p", { role: "status" });
  #hint = button("Hint", () => this.#askForHint());
  #restart = button("Restart", () => this.goTo([]));
  #retry = button("Go on", () => this.#resume(), { hidden: true });
  #players = select("Players", PLAYERS, "you", (who) => {
    this.#address.set({ second: who === "program", both: who === "both" });
    this.goTo([]);
  }).input;

  /** @param {import("../../app.js").Context} context @param {(place: Turn["place"]) => unknown} mark shows a mistake that a move has met */
  constructor({ address, signal }, mark) {
    this.#address = address;
    this.#mark = mark;
    this.#job = new Job(signal);
    this.#players.hidden = true;
    const actions = row(this.#status, this.#players, this.#retry, this.#hint, this.#restart);
    const { board, list } = this.#picker;
    this.element = div("mode play", board.element, actions, this.#job.element, list);
  }

  focus() {
    this.#picker.board.focus();
  }

  /** @param {string} key */
  takesKey(key) {
    return Boolean(this.#loaded) && this.#picker.takesKey(key);
  }

  /** The board stays, until `load` brings another. */
  suspend() {
    this.#loaded = null;
    this.#job.clear();
    delete this.element.dataset.busy;
  }

  /** @param {Source} source @param {Turn} opening the position before any move */
  load(source, opening) {
    [this.#loaded, this.#turn] = [{ source, opening }, null];
    this.#players.hidden = !opening.game;
    this.#players.value = this.#isAlone ? "both" : this.#second ? "program" : "you";
    return this.#resume();
  }

  /** @param {string[]} moves */
  goTo(moves) {
    this.#address.set({ moves: moves.join(" ") });
    return this.#resume();
  }

  get #moves() {
    return this.#address.get("moves").split(/\s+/).filter(Boolean);
  }

  get #second() {
    return this.#address.flag("second");
  }

  get #isAlone() {
    return !this.#loaded?.opening.game || this.#address.flag("both");
  }

  /** @param {Turn} turn */
  #awaitsProgram({ finished, moves }) {
    return !finished && !this.#isAlone && (moves.length % 2 === 1) !== this.#second;
  }

  /** For the player who is to move. @param {"hint" | "reply"} wish */
  #think(wish) {
    if (!this.#loaded) return null;
    const [{ file, ...settings }, moves] = [this.#loaded.source, this.#moves];
    const hint = wish === "hint";
    const second = this.#loaded.opening.game && (moves.length % 2 === 1) === hint;
    const options = { ...settings, moves: moves.join(" "), hint, second, time_limit: THINKING };
    return this.#job.ask("rules play", [file], options);
  }

  async #resume(isProved = true) {
    if (!this.#loaded) return;
    const { source, opening } = this.#loaded;
    this.#job.clear();
    this.#retry.hidden = true;
    delete this.element.dataset.busy;
    const moves = this.#moves;
    const turn = moves.length ? await look(this.#job, source, moves, opening.game) : opening;
    if (!turn) return;
    if (turn.status !== "solved") {
      // The job has said why. A move that the user has just made is taken back.
      this.#mark(turn.place);
      const last = this.#turn;
      if (last) this.#address.set({ moves: last.moves.join(" ") });
      return this.#show(last ?? opening, true, Boolean(last));
    }
    this.#address.set({ moves: turn.moves.join(" ") });
    this.#show(turn, isProved, true);
    if (!this.#awaitsProgram(turn)) return;
    this.element.dataset.busy = "";
    // Long enough to see one's own move before the reply.
    this.#job.afterPause(() => this.#reply());
  }

  async #reply() {
    const answer = (await this.#think("reply"))?.answer;
    if (!answer) return;
    delete this.element.dataset.busy;
    if (answer.status === "solved") {
      this.#address.set({ moves: answer.moves.join(" ") }, true);
      return this.#resume(answer.reply_proved);
    }
    this.#mark(answer.place);
    this.#retry.hidden = false;
    announce(this.#status, "The program has not moved.", "news warn");
  }

  async #askForHint() {
    if (this.#hint.ariaDisabled === "true" || this.#job.isBusy) return;
    const reply = await this.#think("hint");
    if (reply?.answer.status !== "solved") return;
    const { hint, proved, move_values = [] } = reply.answer;
    const values = new Map(move_values.map((it) => [it.move, valueWords(it)]));
    this.#picker.advise(hint, values);
    if (!this.#loaded?.opening.game || !hint)
      return this.#job.say(reply.text, hint ? "plain" : "warn");
    const worth = proved ? values.get(hint) : "not proved best";
    this.#job.say(`Hint: ${[hint, worth].filter(Boolean).join(", ")}.`);
  }

  /** @param {Turn} turn @param {boolean} isProved of any reply that led here @param {boolean} isPlayable */
  #show(turn, isProved, isPlayable) {
    const follows = turn.moves.length - 1 === this.#turn?.moves.length;
    const mayMove = isPlayable && !turn.finished && !this.#awaitsProgram(turn);
    this.#turn = turn;
    this.#picker.board.show(turn.state ?? "", turn.grid, follows);
    this.element.toggleAttribute("data-finished", turn.finished);
    // Not `disabled`, which would drop the keyboard's focus.
    this.#hint.ariaDisabled = String(!mayMove);
    this.#restart.ariaDisabled = String(this.#moves.length === 0);
    const [text, tone] = turn.game ? this.#gameNews(turn, isProved) : puzzleNews(turn);
    announce(this.#status, isPlayable ? text : "The link's moves cannot be made.", `news ${tone}`);
    this.#picker.offer(mayMove ? choicesOf(turn.effects ?? []) : []);
  }

  /** The winner is told as to the player who is to move. @param {Turn} turn @param {boolean} isProved @returns {[string, Tone]} */
  #gameNews(turn, isProved) {
    const { moves, winner } = turn;
    const player = (/** @type {number} */ ply) => `The ${ply % 2 ? "second" : "first"} player`;
    const side = (moves.length + (winner === "program" ? 1 : 0)) % 2;
    if (winner === "draw") return ["It is a draw.", "plain"];
    if (this.#isAlone)
      return winner ? [`${player(side)} wins.`, "good"] : [`${player(side)} is to move.`, "plain"];
    if (winner)
      return (side === 1) === this.#second ? ["You win!", "good"] : ["The program wins.", "bad"];
    if (this.#awaitsProgram(turn)) return ["The program is thinking…", "plain"];
    const doubt = isProved ? "" : ", which is not proved best";
    return [`${moves.length ? `The reply was ${moves.at(-1)}${doubt}. ` : ""}Your move.`, "plain"];
  }
}

/** @param {Turn} turn @returns {[string, Tone]} */
function puzzleNews(turn) {
  const { moves, finished, legal_moves } = turn;
  if (finished) return [`Solved in ${size({ ...turn, length: moves.length })}!`, "good"];
  if (legal_moves?.length === 0) return ["No move is left.", "warn"];
  return [moves.length ? `${counted(moves.length, "move")} so far.` : "Your move.", "plain"];
}
