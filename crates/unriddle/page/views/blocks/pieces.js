// The moves of sliding blocks.

import {
  anyOf,
  at,
  directionName,
  placesOf,
  plus,
  same,
  stamped,
  STEPS,
} from "../../core/cells.js";

/** @import { Board, Place } from "../../core/cells.js" */
/** @typedef {{ metric: string, lengthwise: boolean }} Movement */
/** How far a piece goes in all, and a letter for each step of the way. @typedef {{ shift: Place, way: string }} Route */

export const EMPTY = ".";
export const WALL = "#";
const SHUFFLE_TRIES = 8000;

/** @param {string} text in the solver's canonical form */
export function read(text) {
  return text
    .replace(/[<>]|\/-v-$/g, "") // The mark of an exit is no cell.
    .split("/")
    .map((signs) => [...signs]);
}

/** @param {Board} board */
export function written(board) {
  return board.map((signs) => signs.join("")).join("/");
}

/** @param {string | undefined} sign @returns {sign is string} */
export function isPiece(sign) {
  return sign !== undefined && sign !== EMPTY && sign !== WALL;
}

/** @param {Board | null} board */
export function namesOf(board) {
  return [...new Set(board?.flat())].filter(isPiece).sort();
}

/** @param {Board} board @param {Board} goal */
export function meets(board, goal) {
  return goal.every((signs, row) =>
    signs.every((it, col) => !isPiece(it) || board[row][col] === it),
  );
}

/** @param {Board} board @param {string} name @param {Place[]} places */
function hasRoom(board, name, places) {
  return places.every((place) => at(board, place) === EMPTY || at(board, place) === name);
}

/** The letters of the directions that a piece may ever go. @param {Place[]} places @param {boolean} lengthwise */
function directionsOf(places, lengthwise) {
  if (!lengthwise) return "UDLR";
  return places.every(([row]) => row === places[0][0]) ? "LR" : "UD";
}

/** The steps of a piece along a way, as far as it is free. @param {Board} board @param {string} name @param {string} way @param {Movement} movement */
export function slide(board, name, way, { metric, lengthwise }) {
  /** @type {import("../sliding/play.js").Step[]} */
  const steps = [];
  for (const letter of way) {
    const from = placesOf(board, name);
    // An address may hold any words.
    if (from.length === 0 || !isPiece(name) || !Object.hasOwn(STEPS, letter)) break;
    const to = from.map((place) => plus(place, STEPS[letter]));
    if (!directionsOf(from, lengthwise).includes(letter) || !hasRoom(board, name, to)) break;
    board = stamped(stamped(board, from, EMPTY), to, name);
    const line = STEPS[letter][0] ? "column" : "row";
    const stroke = metric === "slide" ? `${name} ${line}` : name;
    steps.push({ board, stroke: metric === "step" ? null : stroke, move: `${name}:${letter}` });
  }
  return steps;
}

/** Everywhere that a piece can go while the others stay, each in the fewest moves. @param {Board} board @param {string} name @param {Movement} movement */
export function routes(board, name, { metric, lengthwise }) {
  const places = placesOf(board, name);
  /** @type {Route[]} */
  const found = [{ shift: [0, 0], way: "" }];
  for (const start of found) {
    for (const letter of directionsOf(places, lengthwise)) {
      let { shift, way } = start;
      do {
        [shift, way] = [plus(shift, STEPS[letter]), way + letter];
        const to = places.map((place) => plus(place, shift));
        if (!hasRoom(board, name, to)) break;
        if (!found.some((route) => same(route.shift, shift))) found.push({ shift, way });
      } while (metric === "slide");
    }
  }
  return found;
}

/** @param {string} move such as `G:DR` */
export function advice(move) {
  const [name, way] = move.split(":");
  const runs = (way.match(/(.)\1*/g) ?? []).map(
    (run) => `${run.length} ${directionName(STEPS[run[0]])}`,
  );
  return `Move ${name}: ${runs.join(", then ")}.`;
}

/** The last board of a random walk that is neither its start nor solved. @param {Board} start @param {Board} goal @param {Movement} movement */
export function shuffled(start, goal, movement) {
  const [names, letters] = [namesOf(start), Object.keys(STEPS)];
  let [board, last] = [start, /** @type {Board | null} */ (null)];
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const [step] = slide(board, anyOf(names), anyOf(letters), movement);
    if (!step) continue;
    board = step.board;
    if (!meets(board, goal) && !same(board, start)) last = board;
  }
  return last;
}
