// Rows of counters. A taken counter leaves its place behind, so that the focus is never lost.

import { ARROWS, listOf } from "../../core/cells.js";
import { div, element, fill, paragraph, update } from "../../core/dom.js";
import { member } from "../../core/grid.js";
import { badge, remarks } from "../games/values.js";

/** A longer heap is laid out in tens. */
const LONGEST_ROW = 12;

/** @param {string} move such as `2:5` */
export function parts(move) {
  const [heap, take] = move.split(":").map(Number);
  return { heap, take };
}

export class Heaps {
  element = element("div", { class: "heaps", role: "group", "aria-label": "Counters" });
  #play;
  #start = "";
  /** @type {number[]} */
  #sizes = [];
  /** @type {{ size: HTMLElement, counters: HTMLElement[], bits: HTMLElement }[]} */
  #rows = [];
  #powers = div("bits powers");
  #sum = div("bits sum");
  #sumName = paragraph("sum");

  /** @param {(move: string) => unknown} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {import("../games/match.js").Scene<"nim play">} scene @param {boolean} binary */
  draw(scene, binary) {
    const { turn, legal, values, hint, reply } = scene;
    const start = turn.input.split(" ").map(Number);
    if (turn.input !== this.#start) this.#build(start);
    this.#start = turn.input;
    this.#sizes = turn.heaps.map(Number);
    const [last, allowed] = [parts(turn.moves.at(-1) ?? ""), new Set(legal)];
    this.#rows.forEach(({ size, counters }, row) => {
      const [heap, left] = [row + 1, this.#sizes[row]];
      size.textContent = String(left);
      counters.forEach((counter, at) => {
        const [take, move] = [left - at, `${heap}:${left - at}`];
        const isFresh = take <= 0 && heap === last.heap && -take < last.take;
        const gone = isFresh && reply ? "taken by the program" : "taken";
        const value = values.get(move);
        update(counter, {
          class: take > 0 ? "counter" : `gone ${isFresh ? "fresh" : ""}`,
          "aria-label":
            take > 0
              ? `Take ${take} from heap ${heap}${remarks(scene, move)}`
              : `Heap ${heap}, ${gone}`,
          "aria-disabled": String(!allowed.has(move)),
          "data-hint": move === hint,
        });
        const text = allowed.has(move) ? String(take) : isFresh && reply && "×";
        fill(counter, [text && element("b", {}, text), value && badge(value)]);
      });
    });
    update(this.element, { "data-binary": binary, "data-limited": Boolean(turn.take) });
    this.#drawDigits(Math.max(...start).toString(2).length);
  }

  /** @param {number} width */
  #drawDigits(width) {
    const sum = this.#sizes.reduce((sum, size) => sum ^ size);
    const powers = listOf(width, (place) => 2 ** (width - 1 - place));
    const digits = (/** @type {number} */ number) =>
      powers.map((power) =>
        element("span", { "data-odd": Boolean(sum & power) }, number & power ? "1" : "0"),
      );
    const heading = (/** @type {number} */ power) => element("span", {}, String(power));
    fill(this.#powers, powers.map(heading));
    this.#rows.forEach(({ bits }, row) => fill(bits, digits(this.#sizes[row])));
    fill(this.#sum, digits(sum));
    this.#sumName.textContent = `Nim-sum, added without carries: ${sum}`;
  }

  /** @param {number[]} start */
  #build(start) {
    this.#rows = start.map((size, row) => ({
      size: element("strong"),
      counters: listOf(size, (at) => this.#counter(row, at)),
      bits: div("bits"),
    }));
    const rows = this.#rows.flatMap(({ size, counters, bits }, row) => [
      paragraph("name", element("span", {}, `Heap ${row + 1}`), size),
      div("counters", ...counters),
      bits,
    ]);
    fill(this.element, [this.#powers, ...rows, this.#sumName, this.#sum]);
    const longest = Math.max(1, ...start);
    update(this.element, { style: { "--across": longest > LONGEST_ROW ? 10 : longest } });
    this.element.querySelector("button")?.setAttribute("tabindex", "0");
  }

  /** @param {number} row @param {number} at */
  #counter(row, at) {
    const counter = member(this.element, () => {
      if (at < this.#sizes[row]) this.#play(`${row + 1}:${this.#sizes[row] - at}`);
    });
    counter.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (/^[1-9]$/.test(event.key)) this.#play(`${row + 1}:${event.key}`);
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      const filled = this.#rows.filter(({ counters }) => counters.length > 0);
      const counters = filled[filled.indexOf(this.#rows[row]) + step[0]]?.counters;
      counters?.[Math.min(at + step[1], counters.length - 1)]?.focus();
    };
    return counter;
  }
}
