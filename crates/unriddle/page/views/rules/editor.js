// A textarea over a copy of its text. The copy has the line numbers, the colours and the mistake.

import { textArea } from "../../core/controls.js";
import { div, element, fill } from "../../core/dom.js";

/** Both count from 1, and the column in characters. @typedef {{ line: number, column: number }} Place */

/** Only for colours: the solver reads the file. */
const TOKENS =
  /(#.*|"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^\s*(?:let|var|move|always|goal|bound|game|win|lose|draw|starts|show|version|if|cost)\b)/;

/** @param {string} text */
function coloured(text) {
  const kind = (/** @type {string} */ token) =>
    token.startsWith("#") ? "comment" : /^["']/.test(token) ? "name" : "keyword";
  return text
    .split(TOKENS)
    .map((part, at) => (at % 2 ? element("span", { class: kind(part) }, part) : part));
}

/** The line before a column, the word that is there, and the rest. @param {string} line @param {number} column */
function around(line, column) {
  const before = [...line].slice(0, column - 1).join("");
  const word = line.slice(before.length).match(/^(?:[\p{L}\p{N}_]+|.?)/u)?.[0] ?? "";
  return [before, word, line.slice(before.length + word.length)];
}

export class Editor {
  #mostCharacters;
  /** @type {Place | null} */
  #mistake = null;
  #copy = element("div", { class: "copy", "aria-hidden": "true" });
  #area = textArea("Rule file", { autocomplete: "off" }).input;
  element = div("editor", element("div", {}, this.#copy, this.#area));

  /** @param {number} mostCharacters a longer text is shown plain @param {() => unknown} edited */
  constructor(mostCharacters, edited) {
    this.#mostCharacters = mostCharacters;
    this.#area.oninput = () => {
      this.mark(null);
      edited();
    };
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    this.#area.value = text;
    this.mark(null);
  }

  /** @param {Place | null} mistake */
  mark(mistake) {
    this.#mistake = mistake;
    this.#area.ariaInvalid = String(mistake !== null);
    const isPlain = this.text.length > this.#mostCharacters;
    this.element.classList.toggle("plain", isPlain);
    let isInPicture = false;
    const lines = (isPlain ? [] : this.text.split("\n")).map((line, at) => {
      const isPicture = isInPicture;
      // In a picture, `#` is a wall and no comment.
      if ((isPicture ? line : line.split("#")[0]).split('"""').length === 2)
        isInPicture = !isPicture;
      if (at + 1 !== mistake?.line)
        return isPicture ? div("name", line) : element("div", {}, ...coloured(line));
      const [before, word, after] = around(line, mistake.column);
      return div("mistake", before, element("mark", {}, word), after);
    });
    fill(this.#copy, lines);
  }

  goToMistake() {
    if (!this.#mistake) return;
    const { line, column } = this.#mistake;
    const lines = this.text.split("\n");
    const [before, word] = around(lines[line - 1] ?? "", column);
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(start, start + word.length);
    this.#copy.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }
}
