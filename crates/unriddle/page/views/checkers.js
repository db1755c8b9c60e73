// English draughts.

import { select } from "../core/controls.js";
import { element, paragraph } from "../core/dom.js";
import { note } from "../core/layout.js";
import { Board } from "./checkers/board.js";
import { Match } from "./games/match.js";
import { Settings } from "./games/settings.js";

const PRESETS = {
  "The usual start": {},
  "King against king: Black wins": { fen: "B:WK13:BK1" },
  "Two kings against one: Black wins": { fen: "B:WK32:BK14,K15" },
  "Man against man: Black wins": { fen: "B:W30:B25" },
  "One king holds two: a draw": { fen: "B:WK29,K30:BK18" },
  "Two routes to one square": { fen: "B:W6,7,14,15:B2" },
};
const TIMES = { "1s": "1 second", "3s": "3 seconds", "10s": "10 seconds", "0.2s": "Hardly any" };
/** @type {Record<string, string>} */
const DRAWS = {
  repetition: "The position has arisen three times.",
  forty_moves: "In 40 moves each, nothing was captured and no man moved.",
};

/** @param {string} fen */
const mover = (fen) => (fen.startsWith("B") ? "Black" : "White");

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const { address } = context;
  const settings = new Settings(address, { fen: "start" }, () => match.restart());
  const board = new Board((move) => match.play(move));
  const position = element("code");
  const time = () => address.choice("time", Object.keys(TIMES));
  const clock = select("Thinking time", TIMES, time(), (time) => {
    address.set({ time });
    match.resume();
  });
  /** @type {Match<"checkers play">} */
  const match = new Match(context, {
    board: board.element,
    ask: (job, game) =>
      job.ask("checkers play", [settings.get("fen")], { ...game, time_limit: time() }),
    draw(scene) {
      board.draw(scene);
      position.textContent = scene.turn.fen;
    },
    verb: "play",
    describe: (move) => move,
    objection: (reason) =>
      reason
        .replace(/.* is illegal: /, "")
        .replace(/.* is ambiguous: write (.*)/, "it could be $1, so press each landing in turn"),
    prompt: ({ turn, legal }) =>
      `Your move, as ${mover(turn.fen)}${legal[0].includes("x") ? ": you must capture" : ""}.`,
    ending: ({ ending = "", fen }) => DRAWS[ending] ?? `${mover(fen)} has no move.`,
    pliesAreBounds: true,
    legend:
      "W11 is a proved win within 11 plies, which are the moves of both players. D is a draw and " +
      "L a loss. +0.3? is only an estimate, in men.",
  });
  return match.mount([
    settings.presets(PRESETS),
    settings.text("fen", "Start from a FEN"),
    clock,
    note(
      "Press a piece, and then each square that it lands on. ",
      "Arrows choose a square, Enter presses it, and Escape lets go.",
    ),
    paragraph("note fen", "Now: ", position),
  ]);
}
