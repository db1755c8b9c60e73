// Which of the legal moves a click or an arrow key means. A file does not say, so this goes by each
// move's arguments, and by the cells that the solver says it changes.

import { same } from "../../core/cells.js";

/**
 * @import { Place } from "../../core/cells.js"
 * @import { rules_RulesEffect as Effect } from "../../../answers.d.ts"
 *
 * @typedef {object} Choice
 * @property {string} move
 * @property {string} change
 * @property {Place[]} cells those that it changes
 * @property {(number | null)[][]} path the places that its arguments name. Null is any row or column
 * @property {Place[]} emptied those of its cells that it leaves empty
 * @property {boolean} travels whether it takes something from one place to another
 * @property {string | undefined} arrow the key of its direction
 * @property {string} piece its other arguments, if it has a direction
 */

const ARROW_KEYS = new Map(
  Object.entries({
    ArrowUp: ["up", "north", "[-1,0]"],
    ArrowDown: ["down", "south", "[1,0]"],
    ArrowLeft: ["left", "west", "[0,-1]"],
    ArrowRight: ["right", "east", "[0,1]"],
  }).flatMap(([key, names]) => names.map((name) => [name, key])),
);

/** Splits at the commas that are outside brackets and quotes. @param {string} text */
export function parts(text) {
  const all = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|[^]/g)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    if (token === "," && depth === 0) all.push("");
    else all[all.length - 1] += token;
  }
  return all.map((part) => part.trim()).filter(Boolean);
}

/** @param {(number | null)[]} named @param {Place} place */
const covers = (named, place) => named.every((it, axis) => it === null || it === place[axis]);

/** From 0. @param {string[]} given */
const numbers = (given) => given.filter((it) => /^\d+$/.test(it)).map((it) => Number(it) - 1);
/** @param {string[]} given */
const columns = (given) => numbers(given).map((col) => [null, col]);
/** @param {string[]} given */
const pair = (given) => (numbers(given).length === 2 ? [numbers(given)] : []);

/**
 * The ways to read arguments as places, the surest first.
 * @type {((given: string[], cells: Place[]) => Choice["path"])[]}
 */
const READINGS = [
  // press([2,3]), and not the direction in jump([3,3],[1,1])
  (given, cells) =>
    [...new Set(given)].flatMap((it) => cells.filter(([r, c]) => it === `[${r + 1},${c + 1}]`)),
  // put(2) and pour(1,4), which change nothing outside those columns
  (given, cells) => {
    const named = new Set(numbers(given));
    const fits = named.size === given.length && cells.every(([, col]) => named.has(col));
    return fits ? columns(given) : [];
  },
  // put(2,3)
  pair,
  // flip(4), and spin(4) in a board of one row
  (given) => numbers(given).map((row) => [row, null]),
  columns,
];

/** @param {Effect[]} effects @returns {Choice[]} */
export function choicesOf(effects) {
  const moves = effects.map(({ move, change, cells }) => {
    const [, name, inside] = move.match(/^([^(]*)\(?(.*?)\)?$/s) ?? [];
    const places = cells.map(({ row, column }) => /** @type {Place} */ ([row - 1, column - 1]));
    const emptied = places.filter((_, at) => /^[ .]*$/.test(cells[at].text));
    return { move, change, name, given: parts(inside), cells: places, emptied };
  });
  // A reading is trusted only if it names changed cells for every move.
  const reading = READINGS.find((read) =>
    moves.every(({ given, cells }) => {
      const path = read(given, cells);
      return path.length && path.every((named) => cells.some((it) => covers(named, it)));
    }),
  );
  return moves.map(({ name, given, ...effect }) => {
    const way = [...given, name].find((it) => ARROW_KEYS.has(it.toLowerCase()));
    const arrow = way && ARROW_KEYS.get(way.toLowerCase());
    const piece = way ? given.filter((it) => it !== way).join() : "";
    const travels = given.length > 1 && effect.cells.length > 1 && reading !== pair;
    return { ...effect, path: reading?.(given, effect.cells) ?? [], travels, arrow, piece };
  });
}

/** The moves that these clicks leave. @param {Choice[]} choices @param {Place[]} clicks */
export function narrowed(choices, clicks) {
  return clicks.reduce((left, click, at) => {
    const named = left.filter(({ path }) => path[at] && covers(path[at], click));
    if (named.length || left.some(({ path }) => path[at]?.includes(null))) return named;
    return left.filter(({ cells }) => cells.some((it) => same(it, click)));
  }, choices);
}

/**
 * The move that these clicks make, if any. A click on a piece only picks it up, even if it has one
 * move, since the user will go on to click where it goes.
 * @param {Choice[]} choices @param {Place[]} clicks
 */
export function meant(choices, clicks) {
  const [choice, other] = narrowed(choices, clicks);
  if (!choice || other || clicks.length === 0) return undefined;
  const isPickedUp = choice.path.length > 1 || choice.emptied.some((it) => same(it, clicks[0]));
  return choice.travels && clicks.length === 1 && isPickedUp ? undefined : choice;
}

/** The cells where one more click would make a move, or leave fewer. @param {Choice[]} choices @param {Place[]} clicks */
export function targets(choices, clicks) {
  const left = narrowed(choices, clicks);
  const cells = new Map(left.flatMap(({ cells }) => cells.map((it) => [String(it), it])));
  return [...cells.values()].filter((cell) => {
    const { length } = narrowed(left, [...clicks, cell]);
    const isNew = !clicks.some((it) => same(it, cell));
    return isNew && length > 0 && (length === 1 || length < left.length);
  });
}
