// Choosing a move: on the board, with the arrow keys, or from the list.

import { ARROWS, same } from "../../core/cells.js";
import { textField } from "../../core/controls.js";
import { div, element, fill, update } from "../../core/dom.js";
import { note } from "../../core/layout.js";
import { grouped } from "../../core/words.js";
import { Board } from "./board.js";
import { meant, narrowed, targets } from "./moves.js";
import { readable } from "./words.js";

/**
 * @import { Place } from "../../core/cells.js"
 * @import { Choice } from "./moves.js"
 */

const MOST_LISTED = 120;

export class Picker {
  /** @type {Choice[]} */
  #choices = [];
  /** Those that have not yet singled out a move. @type {Place[]} */
  #clicks = [];
  /** The piece that last moved, which the arrow keys go on moving. */
  #held = "";
  /** @type {{ hint?: string, values?: Map<string, string> }} */
  #advice = {};
  /** What the user did while the last move was with the solver, or null if none is. @type {(() => unknown)[] | null} */
  #waiting = null;
  #play;
  #buttons = element("div", { class: "legal", role: "group", "aria-label": "Legal moves" });
  #filter = textField("Find a move", "", () => {});
  #help = note();
  board = new Board(
    (place) => this.#whenReady(() => this.#press(place)),
    (place) => this.#preview(place ? narrowed(this.#choices, this.#clicksWith(place)) : []),
  );
  list = div("group", this.#filter, this.#buttons, this.#help);

  /** @param {(move: string) => unknown} play */
  constructor(play) {
    this.#play = play;
    this.#filter.hidden = true;
    this.#filter.input.oninput = () => this.#draw();
  }

  /** @param {Choice[]} choices those that the user has now */
  offer(choices) {
    const waiting = this.#waiting ?? [];
    [this.#choices, this.#clicks, this.#advice, this.#waiting] = [choices, [], {}, null];
    this.#filter.hidden = choices.length <= MOST_LISTED;
    this.#filter.input.value = "";
    this.#draw();
    for (const action of waiting) this.#whenReady(action);
  }

  /** @param {string | undefined} hint @param {Map<string, string>} values words for each move that has a value */
  advise(hint, values) {
    [this.#advice, this.#clicks] = [{ hint, values }, []];
    this.#draw();
  }

  /** Whether the key was for a move. If not, an arrow goes from cell to cell. @param {string} key */
  takesKey(key) {
    if (key === "Escape") {
      [this.#clicks, this.#held] = [[], ""];
      this.#draw();
    }
    if (!(key in ARROWS) || !this.#steered().some((it) => it.arrow)) return false;
    this.#whenReady(() => {
      const fitting = this.#steered().filter((it) => it.arrow === key);
      if (fitting.length === 1) this.#choose(fitting[0]);
    });
    return true;
  }

  /** The moves that the arrow keys choose among. */
  #steered() {
    if (this.#clicks.length) return narrowed(this.#choices, this.#clicks);
    return this.#choices.filter(({ arrow, piece }) => arrow && (!piece || piece === this.#held));
  }

  /** @param {() => unknown} action */
  #whenReady(action) {
    if (this.#waiting) this.#waiting.push(action);
    else action();
  }

  /** A click that fits no move of those left begins anew. @param {Place} place */
  #clicksWith(place) {
    const more = [...this.#clicks, place];
    return narrowed(this.#choices, more).length ? more : [place];
  }

  /** @param {Place} place */
  #press(place) {
    const clicks = this.#clicks.some((it) => same(it, place)) ? [] : this.#clicksWith(place);
    const [left, choice] = [narrowed(this.#choices, clicks), meant(this.#choices, clicks)];
    if (choice) return this.#choose(choice);
    [this.#clicks, this.#held] = [left.length ? clicks : [], ""];
    this.#draw();
  }

  /** @param {Choice} choice */
  #choose({ move, piece }) {
    if (this.#waiting) return;
    [this.#held, this.#waiting] = [piece, []];
    this.#play(move);
  }

  /** @param {Choice[]} fitting */
  #preview(fitting) {
    this.board.mark("preview", fitting.length === 1 ? fitting[0].cells : []);
  }

  #draw() {
    const left = narrowed(this.#choices, this.#clicks);
    const held = this.#choices.filter(({ piece }) => piece && piece === this.#held);
    const shared = held[0]?.cells.filter((cell) =>
      held.every(({ cells }) => cells.some((it) => same(it, cell))),
    );
    const hinted = left.find(({ move }) => move === this.#advice.hint);
    const isPicking = this.#clicks.length > 0;
    this.board.mark("picked", isPicking ? this.#clicks : held.length > 1 ? shared : []);
    this.board.mark(
      "target",
      isPicking && left.length <= MOST_LISTED ? targets(left, this.#clicks) : [],
    );
    this.board.mark("hint", hinted?.cells ?? []);
    this.#preview([]);

    const found = left.filter(({ move }) => move.includes(this.#filter.input.value.trim()));
    const focused = [...this.#buttons.children].findIndex((it) => it === document.activeElement);
    const buttons = found.slice(0, MOST_LISTED).map((it) => this.#button(it));
    fill(this.#buttons, buttons);
    if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? this.board).focus();
    const cut =
      found.length > MOST_LISTED && `The first ${MOST_LISTED} of ${grouped(found.length)} moves.`;
    this.#help.textContent = cut || this.#ways(isPicking);
  }

  /** @param {boolean} isPicking */
  #ways(isPicking) {
    if (isPicking) return "Now press a marked cell, or a move above. Escape lets go.";
    const steered = this.#choices.find((it) => it.arrow);
    if (steered?.piece)
      return "Press a piece, and then its new place or an arrow key. Escape lets go.";
    const ways = [
      steered && "use the arrow keys",
      this.#choices.some((it) => it.cells.length) && "press a cell that the move changes",
    ].filter(Boolean);
    return ways.length ? `You can also ${ways.join(", or ")}.` : "";
  }

  /** @param {Choice} choice */
  #button(choice) {
    const { move, change, cells } = choice;
    const remark = this.#advice.values?.get(move) ?? (cells.length ? "" : readable(change));
    const [show, hide] = [[choice], []].map((them) => () => this.#preview(them));
    const node = element(
      "button",
      {
        type: "button",
        "data-hint": move === this.#advice.hint,
        onclick: () => this.#choose(choice),
      },
      element("code", {}, move),
      remark && element("small", {}, ` ${remark}`),
    );
    return update(node, {
      onpointerenter: show,
      onfocus: show,
      onpointerleave: hide,
      onblur: hide,
    });
  }
}
