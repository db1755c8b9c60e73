// The modules give the program's answers. With UNRIDDLE_EXAMPLES=all, which needs them built
// without --quick, the slow examples and those of the manual are among the questions.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { PROGRAM } from "../../crates/unriddle/tests/page/server.js";
import { PROJECT, unriddle } from "./installed.js";

const WANTS_ALL = process.env.UNRIDDLE_EXAMPLES === "all";
const SLOW = /checkers (perft|endgames)|cube (random|census)|twisty census/;
/** These use files or a terminal, or their answers depend on the clock or on chance. */
const UNFIT =
  / (play|hint|tables|merge) |--(svg|json|quiet|batch|checkpoint|compare|threads|device|help|time-limit|memory-limit)\b/;
const FLAGS_BEFORE_ARGUMENTS = ["encode", "ruler", "subsets"];
/** Each has a number, given or found, that does not fit in 32 bits. */
const WIDE = [
  "paths count 9x9",
  "paths count 4x4 --max-length 4294967299",
  "paths count 4x4 --min-length 4294967299",
  "paths list 3x3 --limit 4294967297",
  "paths count 4294967299x3 --mod 97",
  "paths count 7x7 --part 2/3",
  "paths count 7x7 --mod 4294967311",
  "paths best 'a-b 4294967297/b-c 1/a-c 5' --from a --to c",
  "graph count 7x7 --kind spanning-trees",
  "graph count 3x3 --kind partitions --parts 4294967298",
  "slide solve '8 6 7/2 5 4/3 0 1' --max-length 4294967297",
  "slide random 3x3 --seed 4294967297",
  "slide count 123456708 --goal 123456780 --slack 4294967298 --max-length 5",
  "queens count 4294967304",
  "queens count 9 --part 2/3",
  "magic count 4294967299",
  "maze random 4294967301x5 --seed 1",
  "pack count 8x8 --pieces any*domino",
  "pack count 3x20 --pieces pentominoes",
  "pack count 2x3 --pieces 4294967299*domino",
  "words count 4294967299 --alphabet 01 --forbid 11 --mod 10^9+7",
  "nim solve 4294967297 1",
  "nim solve 4294967301 --take 1,3,4",
  "nim solve 7 --take 1,4294967298",
  "wythoff solve 4294967300 7",
  "mnk solve 3x3 --k 4294967299",
  "partition solve 4294967297 4294967296 1 8589934592 8589934593",
  "partition solve 1 2 3 --heaps 4294967298",
  "perm count 4294967301 --choose 2",
  "perm power '(1 2 3)' 4294967297",
  "perm unrank 15 4294967297",
  "perm josephus 10 4294967298",
  "lab select 7 -1 4 --k 4294967298",
  "lab guess 18446744073709551615 --secret 9007199254740993",
  "rules solve jugs --max-length 4294967297",
  "cube order '(R U)4294967297'",
];

const program = (words, cwd) =>
  spawnSync(resolve(PROGRAM), words, { cwd, encoding: "utf8", maxBuffer: Infinity }).stdout;

function verbExamples() {
  const families = Object.entries(unriddle).filter(([name]) => /^[a-z]/.test(name));
  return families.flatMap(([family, verbs]) =>
    Object.keys(verbs).map((verb) => {
      const help = program([family, verb.replaceAll("_", "-"), "--help"]);
      return [help.split("\nExample:")[1].trim().replace(/\s+/g, " ")];
    }),
  );
}

function manualExamples() {
  const pages = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
  return pages.flatMap((page) => {
    const folder = join("docs", page.replace(/md$/, "in"));
    const commands = readFileSync(join("docs", page), "utf8").match(/(?<=^\$ )unriddle .*/gm) ?? [];
    return commands.map((command) => [command, existsSync(folder) ? folder : PROJECT]);
  });
}

function wordsOf(command) {
  const script = `set -f; printf '%s\\0' ${command}`;
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\0").slice(1, -1);
}

async function inModule([family, verb, ...rest], folder) {
  const read = (word) =>
    /\.\w+$/.test(word) && existsSync(join(folder, word))
      ? readFileSync(join(folder, word), "utf8")
      : word;
  const [values, options] = [[], {}];
  let name = null;
  for (const word of rest) {
    if (word === "--file") continue;
    const option = word.startsWith("--") ? word.slice(2).replaceAll("-", "_") : null;
    if (option) options[option] ??= true;
    else if (!name) values.push(read(word));
    else options[name] = [...(options[name] === true ? [] : options[name]), read(word)];
    name = FLAGS_BEFORE_ARGUMENTS.includes(option) ? null : option;
  }
  try {
    const result = await unriddle[family][verb.replaceAll("-", "_")](...values, options);
    const answers = [];
    for await (const answer of result.status ? [result] : result) answers.push(answer.json);
    return answers;
  } catch (error) {
    if (error instanceof unriddle.InvalidInput) return ['{"status":"invalid"}'];
    throw error;
  }
}

/** Without what it took, and the method that won a race. Numbers stay text, since JSON.parse would round them. */
function essence(json) {
  if (json.startsWith('{"status":"invalid"')) return "invalid";
  return json.replace(
    /,"stats":\{[^}]*\}|,"(memory_needed|seconds)":[\d.e-]+|,"algorithm":"\w+"/g,
    "",
  );
}

const questions = [
  ...verbExamples(),
  ...WIDE.map((words) => [`unriddle ${words}`]),
  ...(WANTS_ALL ? manualExamples() : []),
];
for (const [command, folder = PROJECT] of questions) {
  if (UNFIT.test(`${command} `) || (SLOW.test(command) && !WANTS_ALL)) continue;
  test(command, async () => {
    const words = wordsOf(command);
    const printed = program([...words, "--json", "--threads", "1"], folder)
      .trim()
      .split("\n");
    // A listing with no solution is empty.
    const isShown = (json) => words[1] !== "list" || !json.includes('"status":"impossible"');
    const expected = printed.filter(isShown).map(essence);
    assert.deepEqual((await inModule(words, folder)).map(essence), expected);
  });
}
