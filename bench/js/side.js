// One side of a race, in a process of its own: side.js SIDE FAMILY VERB OPTIONS, with a batch on
// stdin. It does the job twice, and prints the answers and the seconds of each time, the first from the start of Node.js.

import { readFileSync } from "node:fs";

const [side, family, verb, options] = process.argv.slice(2);
const batch = readFileSync(0, "utf8").trim().split("\n");

const SIDES = {
  async unriddle() {
    const call = (await import("../../target/package/node.js"))[family][verb];
    return async () =>
      (await call({ batch, ...JSON.parse(options) })).map((it) => JSON.parse(it.json));
  },

  async cubejs() {
    const { default: Cube } = await import("cubejs");
    Cube.initSolver();
    return () => batch.map((scramble) => ({ moves: new Cube().move(scramble).solve().split(" ") }));
  },

  async cubing() {
    const solved = (await (await import("cubing/puzzles")).cube3x3x3.kpuzzle()).defaultPattern();
    const { experimentalSolve3x3x3IgnoringCenters: solve } = await import("cubing/search");
    return async () => {
      const answers = [];
      for (const scramble of batch) {
        answers.push({ moves: `${await solve(solved.applyAlg(scramble))}`.split(" ") });
      }
      return answers;
    };
  },
};

const job = await SIDES[side]();
const answers = await job();
const first = performance.now();
await job();
const seconds = [first, performance.now() - first].map((milliseconds) => milliseconds / 1000);
process.stdout.write(JSON.stringify({ answers, seconds }), () => process.exit());
