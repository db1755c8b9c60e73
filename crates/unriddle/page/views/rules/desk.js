// The file and its settings, as the user writes them.

import { button, primary, textField } from "../../core/controls.js";
import { div, fill, section, update } from "../../core/dom.js";
import { note, row } from "../../core/layout.js";
import { grouped } from "../../core/words.js";
import { Editor } from "./editor.js";
import { variantsOf } from "./source.js";

/** Such a file fits in a request of 1 MiB in any alphabet, with room for the moves. */
export const MOST_CHARACTERS = 200_000;
/** Colouring a longer file at each key would slow the typing. */
const MOST_COLOURED = 20_000;
const MOST_VARIANTS = 8;

/** @param {() => unknown} edited @param {() => unknown} solve */
export function desk(edited, solve) {
  const editor = new Editor(MOST_COLOURED, () => (offerVariants(), edited()));
  const field = textField("Settings (--set)", "", () => {});
  const settings = update(field.input, { placeholder: "name=value, name=value", oninput: edited });
  const variants = div("row variants");

  function offerVariants() {
    const offer = (/** @type {{ title: string, settings: string }} */ variant) =>
      button(variant.title, () => ((settings.value = variant.settings), edited()));
    fill(variants, variantsOf(editor.text).slice(0, MOST_VARIANTS).map(offer));
    variants.hidden = !variants.firstChild;
  }

  const limit = `The file is solved as you type. It may have ${grouped(MOST_CHARACTERS)} characters.`;
  return {
    editor,
    settings,
    element: section(
      "panel",
      editor.element,
      row(field, primary("Solve", solve)),
      variants,
      note(limit),
    ),
    /** @param {string} text @param {string} set */
    load(text, set) {
      editor.text = text;
      settings.value = set;
      offerVariants();
    },
  };
}
