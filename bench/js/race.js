// Races the JavaScript package against the program and against other packages, and weighs its modules.
//
//     scripts/site && cargo build --release && npm install --prefix bench/js --no-package-lock
//     node bench/js/race.js KORF.tsv [PROGRAM]

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const [korf, program = "target/release/unriddle"] = process.argv.slice(2);
const MODULES = "target/package/modules";
const RUNS = 3;

const parsed = (text) => text.trim().split("\n").map(JSON.parse);
const ask = (words, input) => parsed(`${execFileSync(program, [...words, "--json"], { input })}`);

/** With an empty cache, and then with the tables that the first time left. */
function native({ family, verb, options, batch }, env) {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const words = [program, family, verb, ...flags, "--batch", "-", "--threads", "1", "--json"];
  const timed = ["-c", 'TIMEFORMAT=%R; time "$@"', "bash", ...words];
  const runs = [0, 1].map(() => spawnSync("bash", timed, { input: batch.join("\n"), env }));
  const seconds = runs.map((run) => Number(`${run.stderr}`.trim().split("\n").at(-1)));
  return { answers: parsed(`${runs[0].stdout}`), seconds };
}

function script(side, { family, verb, options, batch }, env) {
  const words = ["bench/js/side.js", side, family, verb, JSON.stringify(options)];
  return JSON.parse(execFileSync(process.execPath, words, { input: batch.join("\n"), env }));
}

function measure(side, job) {
  const cache = mkdtempSync(join(tmpdir(), "unriddle-"));
  const env = { ...process.env, UNRIDDLE_CACHE: cache };
  try {
    return side === "program" ? native(job, env) : script(side, job, env);
  } finally {
    rmSync(cache, { recursive: true });
  }
}

function race(title, job, check, peers = []) {
  for (const side of ["program", "unriddle", ...peers]) {
    const runs = Array.from({ length: peers.includes(side) ? 1 : RUNS }, () => measure(side, job));
    const [first, again] = [0, 1].map((at) => Math.min(...runs.map((run) => run.seconds[at])));
    const note = check(runs[0].answers) ?? "";
    console.log(`${title}\t${side}\t${first.toFixed(3)} s\t${again.toFixed(3)} s\t${note}`);
  }
}

function count(title, family, batch, options, expected) {
  const check = (answers) =>
    assert.deepEqual(
      answers.map((it) => it.count),
      batch.map(() => expected),
    );
  race(title, { family, verb: "count", options, batch }, check);
}

const boards = readFileSync(korf, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));
const scrambles = ask(["cube", "random", "--count", "100", "--seed", "1", "--scramble"]).map(
  (it) => it.scramble,
);

console.log("job\tside\tfirst\tagain");
race(
  "Korf's 100",
  {
    family: "slide",
    verb: "solve",
    options: { goal: "first" },
    batch: boards.map((row) => row[1]),
  },
  (answers) =>
    assert.deepEqual(
      answers.map((it) => it.length),
      boards.map((row) => Number(row[2])),
    ),
);
count(
  "12x12 paths, 100 times",
  "paths",
  Array(100).fill("12x12"),
  {},
  "182413291514248049241470885236",
);
count(
  "pentominoes in 6x10, 10 times",
  "pack",
  Array(10).fill("6x10"),
  { pieces: "pentominoes" },
  "9356",
);
race(
  "100 cubes",
  { family: "cube", verb: "solve", options: {}, batch: scrambles },
  (answers) => {
    const lines = scrambles.map((scramble, at) => `${scramble}\t${answers[at].moves.join(" ")}`);
    // The program's exit code is 0 only if every solution holds.
    ask(["cube", "verify", "--batch", "-"], lines.join("\n"));
    const lengths = answers.map((it) => it.moves.length);
    return `${lengths.reduce((a, b) => a + b) / 100} moves, ${Math.max(...lengths)} at most`;
  },
  ["cubejs", "cubing"],
);

console.log("\nmodule\tbytes\tgzip\tbrotli");
for (const name of readdirSync(MODULES)) {
  const module = readFileSync(join(MODULES, name));
  const sizes = [module, gzipSync(module), brotliCompressSync(module)].map((it) => it.length);
  console.log([name, ...sizes].join("\t"));
}
