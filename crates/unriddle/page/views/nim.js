// Nim and subtraction games.

import { checkbox } from "../core/controls.js";
import { note, row } from "../core/layout.js";
import { Match } from "./games/match.js";
import { Settings } from "./games/settings.js";
import { Heaps, parts } from "./nim/heaps.js";

/** Together they keep within the 1,000 legal moves that an answer lists. */
const [MOST_HEAPS, MOST_COUNTERS] = [8, 100];
const LIMITS = `The page shows up to ${MOST_HEAPS} heaps of up to ${MOST_COUNTERS} counters.`;
const PRESETS = {
  "Three heaps": {},
  "Marienbad: the last counter loses": { heaps: "1 3 5 7", misere: "1" },
  "Five heaps": { heaps: "3 6 9 11 12" },
  "21 counters, take 1 to 3": { heaps: "21", take: "1..3" },
  "Take 1, 3 or 8": { heaps: "30", take: "1,3,8" },
  "Take a square": { heaps: "40", take: "squares" },
};

/** @param {import("../app.js").Context} context */
export function mount(context) {
  const { address } = context;
  const defaults = { heaps: "3 4 5", take: "", misere: "" };
  const settings = new Settings(address, defaults, () => match.restart());
  const heaps = new Heaps((move) => match.play(move));
  const binary = checkbox("Show binary digits and their sum", address.flag("binary"), (binary) => {
    address.set({ binary });
    match.redraw();
  });
  /** @type {Match<"nim play">} */
  const match = new Match(context, {
    board: heaps.element,
    ask(job, game) {
      const rules = { take: settings.get("take") || null, misere: address.flag("misere") };
      return job.ask("nim play", [settings.get("heaps")], { ...game, ...rules });
    },
    tooLarge({ input }) {
      const sizes = input.split(" ").map(Number);
      return (sizes.length > MOST_HEAPS || Math.max(...sizes) > MOST_COUNTERS) && LIMITS;
    },
    draw(scene) {
      binary.hidden = Boolean(scene.turn.take);
      heaps.draw(scene, !scene.turn.take && address.flag("binary"));
    },
    verb: "take",
    describe: (move) => `${parts(move).take} from heap ${parts(move).heap}`,
    objection: (reason) => reason.replace(/let you take \d+/, "allow that amount"),
    prompt: ({ turn }) => `Your move: whoever moves last ${turn.misere ? "loses" : "wins"}.`,
    ending: ({ misere }) => `No move is left, and whoever moves last ${misere ? "loses" : "wins"}.`,
    legend: "W wins and L loses, if you take that counter and all after it.",
  });
  return match.mount([
    settings.presets(PRESETS),
    row(settings.text("heaps", "Heaps"), settings.text("take", "What may be taken", "any amount")),
    note(`Takes may be 1,3,8 or 1..5, squares, primes or fibonacci. ${LIMITS}`),
    settings.flag("misere", "Misère: whoever moves last loses"),
    binary,
    note("Press a counter to take it and all after it. Arrows move, and 1 to 9 take that many."),
  ]);
}
