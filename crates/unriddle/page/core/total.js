// An exact count, in large figures.

import { breakable, element, fill } from "./dom.js";
import { grouped } from "./words.js";

/** From this many digits on, a count is hard to take in. */
const LONG = 13;

export class Total {
  element = element("p", { class: "total", role: "status" });

  /** @param {string} count @param {string} words what was counted */
  show(count, words) {
    const figures = element("strong", {}, ...breakable(grouped(count)));
    figures.classList.toggle("long", count.length > 2 * LONG);
    const size = count.length >= LONG ? ` (${count.length} digits)` : "";
    fill(this.element, [figures, " ", words + size]);
  }

  /** Stands in for a count that is not known. @param {string} words */
  lack(words) {
    fill(this.element, [element("strong", { class: "unknown" }, "?"), " ", words]);
  }
}
