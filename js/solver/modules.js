// Which module holds each family. `crates/wasm/modules` makes them.

/** Bundlers know this form of a URL. @type {[URL, string[]][]} */
const MODULES = [
  [new URL("../modules/games.wasm", import.meta.url), ["nim", "wythoff", "mnk", "checkers"]],
  [new URL("../modules/grids.wasm", import.meta.url), ["blocks", "maze"]],
  [new URL("../modules/numbers.wasm", import.meta.url), ["words", "partition", "perm", "lab"]],
  [new URL("../modules/paths.wasm", import.meta.url), ["paths", "graph", "knight"]],
  [
    new URL("../modules/placement.wasm", import.meta.url),
    ["queens", "cover", "pack", "sudoku", "magic"],
  ],
  [new URL("../modules/rules.wasm", import.meta.url), ["rules"]],
  [new URL("../modules/sliding.wasm", import.meta.url), ["slide"]],
  [new URL("../modules/twisty.wasm", import.meta.url), ["cube", "twisty"]],
];

/** @param {string} family */
export function moduleOf(family) {
  const found = MODULES.find(([, families]) => families.includes(family));
  if (!found) throw new Error(`no module has the family ${family}`);
  return found[0];
}
