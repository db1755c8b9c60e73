// Calls, as a user of the package makes them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { PROGRAM } from "../../crates/unriddle/tests/page/server.js";
import { crashLine } from "../solver/lines.js";
import { surplus } from "../solver/shelf.js";
import { PROJECT, unriddle } from "./installed.js";

const { InvalidInput, cube, lab, nim, partition, paths, perm, queens, rules, slide } = unriddle;
const HARD_24 = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11";

/** What a script prints, in a process of its own, which must end by itself. */
function run(script, cache = process.env.UNRIDDLE_CACHE, flags = []) {
  const options = { cwd: PROJECT, encoding: "utf8", env: { UNRIDDLE_CACHE: cache } };
  return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], options);
}

async function all(listing) {
  const answers = [];
  for await (const answer of listing) answers.push(answer);
  return answers;
}

test("counts are BigInts, nested ones too, and no number is rounded", async () => {
  const answer = await paths.count("8x8");
  assert.equal(answer.count, 789360053252n);
  assert.match(`${answer}`, /^789360053252 paths/);
  assert.equal(JSON.parse(answer.json).count, "789360053252");
  assert.deepEqual((await slide.census("2x2")).depths, [1n, 2n, 2n, 2n, 2n, 2n, 1n]);
  const seed = 2n ** 64n - 1n;
  assert.equal((await lab.celebrity({ size: 3, seed })).seed, seed);
  assert.match((await queens.solve(4, { svg: true })).svg, /^<svg/);
});

test("numbers and arrays become text", async () => {
  const board = [
    [1, 2, 3],
    [4, 0, 5],
    [7, 8, 6],
  ];
  const { moves } = await slide.solve(board, { max_length: undefined });
  assert.deepEqual(moves, ["5", "6"]);
  assert.equal((await slide.verify(board, moves)).status, "solved");
  assert.equal((await slide.solve("1 2 3/4 0 5/7 8 6", { goal: board })).length, 0);
  assert.equal((await nim.solve(3, 4, 5, { take: [1, 3, 8] })).outcome, "loss");
  assert.equal((await nim.solve([2n ** 70n, 2n ** 70n])).outcome, "loss");
  assert.equal((await partition.solve([0.1, 0.2, 0.3])).difference, "0");
  assert.equal((await perm.order([2, 3, 1], [2, 1, 3])).order, 6n);
  assert.equal((await cube.verify("R U", ["U'", "R'"])).status, "solved");
});

test("bad input is thrown, except in a batch", async () => {
  await assert.rejects(queens.count(8, { mod: "x" }), (error) => {
    assert.ok(error instanceof InvalidInput);
    return error.fault.place.option === "mod";
  });
  for (const call of [
    () => queens.count(8, { distinkt: true }),
    () => queens.count(8, { time_limit: "soon" }),
    () => queens.count(8, { memory_limit: "much" }),
    () => nim.solve(2 ** 60),
    () => nim.solve([1, null]),
    () => nim.solve(NaN),
    () => queens.count({ batch: [4, "5\n6"] }),
    () => all(queens.list("x")),
  ]) {
    await assert.rejects(call, InvalidInput);
  }
  const answers = await queens.count({ batch: [4, "x", 5] });
  assert.deepEqual(
    answers.map((it) => it.count ?? it.status),
    [2n, "invalid", 10n],
  );
});

test("a question that may have several answers gives an array", async () => {
  assert.equal((await queens.count("4..4"))[0].count, 2n);
  assert.equal((await queens.count({ batch: [4] })).length, 1);
  assert.equal((await slide.random("3x3", { count: 1 })).length, 1);
  assert.equal((await slide.solve("2 1/3 0")).status, "impossible");
  assert.equal((await lab.gray(5, { encode: true })).word, "111");
});

test("a listing is lazy, and other calls go on inside its loop", async () => {
  assert.equal((await all(queens.list(8))).length, 92);
  assert.deepEqual(await all(queens.list(3)), []);
  let seen = 0;
  for await (const { path } of paths.list("9x9")) {
    // Far more than a worker sends before it waits.
    if (++seen < 2000) continue;
    assert.equal((await paths.verify("9x9", path)).status, "solved");
    break;
  }
  const script = `import { paths } from "unriddle";
    console.log((await paths.list("9x9").next()).value.status);`;
  assert.equal(run(script), "solved\n");
});

test("a signal or a limit stops a job, which gives what it has proved", async () => {
  const stopper = new AbortController();
  const progress = ({ stage }) => stage && stopper.abort();
  const answer = await slide.solve(HARD_24, { signal: stopper.signal, progress });
  assert.deepEqual([answer.status, answer.limit], ["stopped", "interrupt"]);
  assert.ok(answer.lower_bound > 50);
  assert.equal((await queens.count(22, { signal: stopper.signal })).limit, "interrupt");
  assert.equal((await queens.count(22, { time_limit: 0.05 })).limit, "time");

  const [listing, later] = [[], new AbortController()];
  for await (const it of paths.list("9x9", { signal: later.signal })) {
    listing.push(it);
    later.abort();
  }
  assert.equal(listing.at(-1).limit, "interrupt");
});

test("more calls than workers take turns, and one may give up its turn", async () => {
  const stopper = new AbortController();
  const sizes = [1, 2, 3, 4, 5, 6, 7, 8, 4, 5];
  const calls = sizes.map((size) => queens.count(size));
  const last = queens.count(22, { signal: stopper.signal });
  await calls[0];
  stopper.abort();
  assert.equal((await last).limit, "interrupt");
  const counts = (await Promise.all(calls)).map((it) => Number(it.count));
  assert.deepEqual(counts, [1, 0, 0, 2, 10, 4, 40, 92, 2, 10]);
});

test("a job that is too large names a command that the program answers", async () => {
  assert.match(`${await paths.count("22x22", { memory_limit: "64G" })}`, /2\.0 GiB is allowed/);
  const { text } = await rules.examples("jugs");
  writeFileSync(join(PROJECT, "puzzle.txt"), text);
  const env = { PATH: `${dirname(resolve(PROGRAM))}:${process.env.PATH}`, UNRIDDLE_CACHE: PROJECT };
  for (const call of [
    (limit) => paths.count("$a-it's/it's-c d", { from: "$a", directed: false, ...limit }),
    (limit) => rules.solve(text, { set: ["cap=[3, 5]", "target=1"], ...limit }),
  ]) {
    const command = `${await call({ memory_limit: 1 })}`.split("\n").at(-1);
    const { stdout } = spawnSync("sh", ["-c", command], { cwd: PROJECT, encoding: "utf8", env });
    assert.equal(stdout.trim(), `${await call({})}`, command);
  }
});

test("tables are kept in files, and a bad one is rebuilt", () => {
  const cache = join(PROJECT, "tables");
  const script = `import { slide } from "unriddle";
    const { length, notes } = await slide.solve("8 6 7/2 5 4/3 0 1", { tables: "100K" });
    console.log(length, ...notes ?? []);`;
  assert.equal(run(script, cache), "31\n");
  truncateSync(join(cache, "js", readdirSync(join(cache, "js"))[0]), 100);
  assert.match(run(script, cache), /^31 the cached table \S+ is damaged \(it has the wrong size/);
  assert.equal(run(script, cache), "31\n");
  assert.equal(run(script, join(PROJECT, "package.json")), "31\n");
  const tables = [3, 1, 2].map((time) => ({ time, bytes: 2 ** 30 }));
  assert.deepEqual(surplus(tables), [tables[1]]);
});

test("memory that the system refuses stops the job, and the next one runs", () => {
  const script = `import { perm } from "unriddle";
    console.log((await perm.random(50_000_000)).limit, (await perm.count(4)).count);`;
  assert.equal(run(script, PROJECT, ["--wasm-max-mem-pages=500"]), "memory 24n\n");
});

test("any other trap is a failure", () => {
  const outcome = (error, panic) => JSON.parse(crashLine(error, panic)).answer;
  const trap = new WebAssembly.RuntimeError("unreachable");
  assert.match(outcome(trap, "attempt to add with overflow").error, /report it .*overflow/);
  assert.equal(outcome(new RangeError("Maximum call stack size exceeded"), "").status, "failed");
});

test("the manual's examples print what they show", () => {
  const page = readFileSync("docs/using/javascript.md", "utf8");
  const script = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), (block) => block[1]).join("");
  const shown = Array.from(script.matchAll(/console\.log\(.*\/\/ (.*)/g), (line) => `${line[1]}\n`);
  assert.equal(run(script), shown.join(""));
});

test("the types fit a user's code, and the version is the program's", () => {
  cpSync("js/tests/typed_use.ts", join(PROJECT, "typed_use.ts"));
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  const tsc = resolve("node_modules/.bin/tsc");
  const checked = spawnSync(tsc, [...options, "typed_use.ts"], { cwd: PROJECT, encoding: "utf8" });
  assert.deepEqual([checked.stdout, checked.status], ["", 0]);
  const { version } = JSON.parse(readFileSync("js/package.json", "utf8"));
  assert.equal(`${execFileSync(PROGRAM, ["--version"])}`, `unriddle ${version}\n`);
});
