// A game against the program. The solver is the referee, and a game's own board only draws.

import { listOf } from "../../core/cells.js";
import { button, checkbox, primary, segments } from "../../core/controls.js";
import { div, element, fill, wantsStillness } from "../../core/dom.js";
import { plain } from "../../core/faults.js";
import { announce, Job } from "../../core/job.js";
import { note, row, workspace } from "../../core/layout.js";
import { valueWords } from "./values.js";

/**
 * @import { Answer, Reply, Solved } from "../../core/server.js"
 * @typedef {`${"nim" | "wythoff" | "mnk" | "checkers"} play`} Play
 */
/**
 * What a board draws.
 * @template {Play} [V=Play]
 * @typedef {object} Scene
 * @property {Solved<V>} turn
 * @property {boolean} second whether the program began
 * @property {string[]} legal the moves that the user may make now
 * @property {string | undefined} reply the last move, if the program made it
 * @property {string | undefined} hint
 * @property {Map<string, import("./values.js").Value>} values of every legal move, or of none
 */
/**
 * @template {Play} V
 * @typedef {object} Game
 * @property {HTMLElement} board
 * @property {(job: Job, game: { moves: string, second: boolean, hint?: boolean }) => Promise<Reply<Answer<V>> | null>} ask
 * @property {(scene: Scene<V>) => void} draw
 * @property {string} verb what a player does, such as "take"
 * @property {(move: string) => string} describe the words that follow the verb
 * @property {(reason: string) => string} [objection] the solver's reason against a move, as suits a board
 * @property {(scene: Scene<V>) => string} prompt a sentence for the user's turn
 * @property {(turn: Solved<V>) => string} ending a sentence that says why the game is over
 * @property {(turn: Solved<V>) => string | false} [tooLarge] why the board cannot show this game
 * @property {boolean} [pliesAreBounds] whether the end may come sooner than a value says
 * @property {string} legend what the values on the board mean
 */

/** Long enough to see one's own move before the reply. */
const PAUSE_MS = 450;
const BAD_RECORD = "The address has a move that cannot be played. Press Take back or New game.";
/** @type {Record<string, [string, import("../../core/job.js").Tone]>} */
const RESULTS = {
  you: ["You win!", "good"],
  program: ["The program wins.", "bad"],
  draw: ["It is a draw.", "plain"],
};

/** @template {Play} V */
export class Match {
  #game;
  #address;
  #leaving;
  #job;
  #task = new AbortController();
  /** Both players' moves, of which the solver may yet refuse the last. @type {string[]} */
  #moves;
  /** @type {Solved<V> | null} */
  #turn = null;
  /** The answer to a hint in this position. @type {Solved<V> | null} */
  #advice = null;
  #wantsHint = false;
  #mayMove = false;
  /** Why the move that the user last tried cannot be played. */
  #refusal = "";

  #root = div("match");
  #status = element("p", { role: "status" });
  #legend = note();
  #record = element("table", { "aria-label": "Moves" });
  #scroller = div("record", this.#record);
  #undo = button("Take back", () => this.#takeBack());
  #hint = button("Hint", () => this.#askForHint());
  #retry = button("Go on", () => this.resume(), { hidden: true });

  /** @param {import("../../app.js").Context} context @param {Game<V>} game */
  constructor({ address, signal }, game) {
    this.#game = game;
    this.#address = address;
    this.#leaving = signal;
    this.#job = new Job(signal);
    this.#moves = address.get("moves").split(/\s+/).filter(Boolean);
  }

  /** Lays out the view, and begins. @param {import("../../core/dom.js").Child[]} settings */
  mount(settings) {
    const values = checkbox("Show each move's value", this.#address.flag("values"), (values) => {
      this.#address.set({ values });
      this.#updateAdvice();
    });
    const players = { you: "You begin", program: "Program begins" };
    const opener = segments("Who begins", players, this.#second ? "program" : "you", (who) => {
      this.#address.set({ second: who === "program" });
      this.restart();
    });
    const restart = primary("New game", () => this.restart());
    const actions = row(restart, this.#undo, this.#hint, this.#retry, values);
    const stage = [this.#status, this.#game.board, actions, this.#job.element, this.#legend];
    this.#root.append(workspace(stage, [opener, ...settings, this.#scroller]));
    this.redraw();
    this.resume();
    return this.#root;
  }

  restart() {
    this.#goTo([]);
  }

  /** Asks afresh about the game so far. */
  resume() {
    this.#goTo(this.#moves);
  }

  /** Makes the user's move, or shows the solver's reason against it. @param {string} move */
  play(move) {
    if (this.#mayMove) this.#goTo([...this.#moves, move], this.#moves);
  }

  redraw() {
    const turn = this.#turn;
    this.#game.board.hidden = !turn;
    // Not `disabled`, which would drop the keyboard's focus.
    this.#undo.ariaDisabled = String(this.#lastOwnMove < 0);
    this.#hint.ariaDisabled = String(!this.#mayMove);
    this.#legend.textContent = turn && this.#address.flag("values") ? this.#game.legend : "";
    this.#list(turn?.moves ?? []);
    const scene = turn && this.#scene(turn);
    if (scene) this.#game.draw(scene);
    const [text, tone] = scene ? this.#news(scene) : ["", "plain"];
    announce(this.#status, text, `news ${tone}`);
  }

  get #second() {
    return this.#address.flag("second");
  }

  /** @param {number} ply from 0 */
  #isUsers(ply) {
    return (ply % 2 === 1) === this.#second;
  }

  get #lastOwnMove() {
    return this.#moves.findLastIndex((_, ply) => this.#isUsers(ply));
  }

  #takeBack() {
    if (this.#lastOwnMove >= 0) this.#goTo(this.#moves.slice(0, this.#lastOwnMove));
  }

  #askForHint() {
    if (!this.#mayMove) return;
    this.#wantsHint = true;
    this.#refusal = "";
    this.#updateAdvice();
  }

  #updateAdvice() {
    this.redraw();
    // A running task ends by seeing to the advice.
    if (this.#mayMove && !("busy" in this.#root.dataset)) this.#run(async () => {});
  }

  /** @param {string[]} moves @param {string[]} [before] what to return to, if the last is refused */
  #goTo(moves, before) {
    this.#moves = moves;
    this.#mayMove = false;
    this.#retry.hidden = true;
    this.#refusal = "";
    this.#job.say("");
    this.#run(async (signal) => {
      const turn = await this.#look();
      signal.throwIfAborted();
      if (!turn && before) {
        this.#moves = before;
        this.#mayMove = true;
        if (this.#refusal) this.#job.say("");
        return this.redraw();
      }
      const fault = turn ? this.#game.tooLarge?.(turn) : this.#refusal && BAD_RECORD;
      if (fault) this.#job.say(fault, "bad");
      this.#show(fault ? null : turn);
      if (this.#turn && !this.#turn.finished && !this.#mayMove) await this.#reply(signal);
    });
  }

  /** Does a task in place of the running one, and then any advice. @param {(signal: AbortSignal) => Promise<void>} task */
  async #run(task) {
    this.#task.abort();
    this.#task = new AbortController();
    const signal = AbortSignal.any([this.#leaving, this.#task.signal]);
    this.#root.dataset.busy = "";
    try {
      await task(signal);
      if (this.#mayMove && !this.#advice && (this.#wantsHint || this.#address.flag("values"))) {
        const advice = await this.#ask({ hint: true });
        signal.throwIfAborted();
        this.#advice = advice;
        this.redraw();
      }
      delete this.#root.dataset.busy;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /**
   * The position after the moves, with no reply: the solver is told that the user is to move.
   * @returns {Promise<Solved<V> | null>}
   */
  async #look() {
    const second = this.#moves.length % 2 === 1;
    const turn = await this.#ask({ second });
    if (!turn) return null;
    // The words of an address need not be one to a move, as in `1. 11-15`.
    this.#moves = turn.reply ? turn.moves.slice(0, -1) : turn.moves;
    if (turn.reply) return this.#look();
    // Who has won depends on who the user really is.
    return turn.finished && second !== this.#second ? this.#ask({}) : turn;
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, wantsStillness() ? 0 : PAUSE_MS));
    const [turn] = await Promise.all([this.#ask({}), pause]);
    signal.throwIfAborted();
    this.#retry.hidden = Boolean(turn?.reply);
    if (turn?.reply) this.#show(turn);
    else this.redraw();
  }

  /** @param {Record<string, boolean>} options @returns {Promise<Solved<V> | null>} */
  async #ask(options) {
    const game = { moves: this.#moves.join(" "), second: this.#second, ...options };
    const reply = await this.#game.ask(this.#job, game);
    if (reply?.answer.status === "impossible") this.#refuse(reply.answer.reason ?? "");
    return reply?.answer.status === "solved" ? reply.answer : null;
  }

  /** The solver's own words are for one who types the moves. @param {string} reason */
  #refuse(reason) {
    const { verb, describe, objection = String } = this.#game;
    const move = describe(this.#moves.at(-1) ?? "");
    this.#refusal = plain(`You cannot ${verb} ${move}: ${objection(reason)}.`);
  }

  /** @param {Solved<V> | null} turn */
  #show(turn) {
    this.#turn = turn;
    this.#advice = null;
    this.#wantsHint = false;
    this.#moves = turn?.moves ?? this.#moves;
    this.#mayMove = turn !== null && !turn.finished && this.#isUsers(this.#moves.length);
    this.#address.set({ moves: this.#moves.join(" ") }, Boolean(turn?.reply));
    this.redraw();
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /** @param {Solved<V>} turn @returns {Scene<V>} */
  #scene(turn) {
    const isOpen = !turn.finished && this.#isUsers(turn.moves.length);
    const legal = isOpen ? turn.legal_moves : [];
    const valued = this.#advice && this.#address.flag("values") ? legal : [];
    return {
      turn,
      second: this.#second,
      legal,
      reply: this.#isUsers(turn.moves.length) ? turn.moves.at(-1) : undefined,
      hint: this.#wantsHint ? this.#advice?.hint : undefined,
      values: new Map(valued.map((move) => [move, this.#valueOf(move)])),
    };
  }

  /** @param {string} move @returns {import("./values.js").Value} */
  #valueOf(move) {
    const all = this.#advice?.move_values ?? [];
    return { ...all.find((value) => value.move === move), atMost: this.#game.pliesAreBounds };
  }

  /** @param {Scene<V>} scene @returns {[string, import("../../core/job.js").Tone]} */
  #news(scene) {
    const { turn, reply, hint, legal } = scene;
    const { verb, describe, prompt, ending } = this.#game;
    if (this.#refusal) return [this.#refusal, "warn"];
    if (turn.finished) {
      const [result, tone] = RESULTS[turn.winner ?? "draw"];
      return [`${result} ${ending(turn)}`, tone];
    }
    if (hint) {
      const value = this.#valueOf(hint);
      const lost = value.outcome === "loss" ? " Every move loses against best play." : "";
      const rider = this.#advice?.proved ? lost : " It is not proved best.";
      return [`Hint: ${verb} ${describe(hint)} (${valueWords(value)}).${rider}`, "plain"];
    }
    const wait = this.#retry.hidden ? "is thinking…" : "has not moved.";
    if (legal.length === 0) return [`The program ${wait}`, "plain"];
    const doubt = turn.reply_proved === false ? " (not proved best)" : "";
    const played = reply ? `The program ${verb}s ${describe(reply)}${doubt}. ` : "";
    return [played + prompt(scene), "plain"];
  }

  /** @param {string[]} moves */
  #list(moves) {
    const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ ...texts) =>
      element("tr", {}, ...texts.map((text) => element(tag, {}, text)));
    const players = this.#second ? ["Program", "You"] : ["You", "Program"];
    const rows = listOf(Math.ceil(moves.length / 2), (at) =>
      line("td", String(at + 1), moves[2 * at], moves[2 * at + 1]),
    );
    fill(this.#record, [line("th", "Move", ...players), ...rows]);
    this.#scroller.hidden = moves.length === 0;
  }
}
