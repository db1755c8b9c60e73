// The routes and the limits of `unriddle serve`, without a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { PROGRAM, startServer } from "./server.js";

const MOST_JOBS = 5;
const SMALL = { family: "slide", verb: "solve", arguments: ["8 6 7/2 5 4/3 0 1"] };
const ENDLESS = {
  family: "queens",
  verb: "count",
  arguments: ["26"],
  options: { algorithm: "backtrack" },
};

const server = await startServer("--threads", "1");
after(server.stop);

async function send(method, path, { body, headers, url = server.url } = {}) {
  const request = httpRequest(url, { method, path, headers, agent: false });
  // The server may refuse a request before it has read all of it.
  request.on("error", () => {});
  request.end(typeof body === "object" ? JSON.stringify(body) : body);
  const [response] = await once(request, "response");
  const reader = createInterface(response).on("error", () => {});
  const lines = reader[Symbol.asyncIterator]();
  return {
    status: response.statusCode,
    headers: response.headers,
    close: () => request.destroy(),
    /** The next line that has this field, or null at the end. */
    async next(field) {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const message = JSON.parse(line.value);
        if (field in message) return message;
      }
      return null;
    },
  };
}

const start = (body, settings) => send("POST", "/api/jobs", { body, ...settings });
const answer = async (body, settings) =>
  (await (await start(body, settings)).next("answer")).answer;

test("a request gives the answer of the command line, with its text and picture", async () => {
  const job = await start({ ...SMALL, options: { svg: true } });
  const reply = await job.next("answer");
  const printed = spawnSync(
    PROGRAM,
    ["slide", "solve", "--json", "--threads", "1", ...SMALL.arguments],
    { env: { UNRIDDLE_CACHE: server.cache } },
  );
  assert.deepEqual({ ...reply.answer, stats: 0 }, { ...JSON.parse(printed.stdout), stats: 0 });
  assert.match(reply.text, /^31 moves, proved shortest/);
  assert.match(reply.svg, /<svg/);
  assert.equal(await job.next("answer"), null);
});

test("it listens on loopback alone", () => {
  const port = Number(new URL(server.url).port).toString(16).toUpperCase().padStart(4, "0");
  const sockets = readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  const listening = sockets.filter(
    ([, local, , state]) => local?.endsWith(`:${port}`) && state === "0A",
  );
  assert.deepEqual(
    listening.map(([, local]) => local),
    [`0100007F:${port}`],
  );
});

test("a foreign Host or Origin is refused on every route", async () => {
  for (const headers of [
    { host: "site.test" },
    { origin: "http://site.test" },
    { origin: "null" },
  ]) {
    for (const [method, path] of [
      ["GET", "/"],
      ["POST", "/api/jobs"],
      ["DELETE", "/api/jobs/1"],
    ]) {
      assert.equal((await send(method, path, { headers })).status, 403);
    }
  }
  const own = await send("GET", "/", { headers: { origin: new URL(server.url).origin } });
  assert.equal(own.status, 200);
  assert.match(own.headers["content-security-policy"], /^default-src 'self'/);
});

test("no file that a request names is read or written", async () => {
  const path = join(server.cache, "graph.txt");
  writeFileSync(path, "secret b\nb c\n");
  const paths = { family: "paths", verb: "list" };
  for (const body of [
    { ...paths, arguments: [path] },
    { ...paths, batch: path },
    { ...paths, file: path },
    { ...paths, arguments: ["2x2"], options: { svg: path } },
    { family: "rules", verb: "solve", arguments: [path] },
    { family: "maze", verb: "solve", arguments: ["S./.E"], options: { scenarios: path } },
    { family: "paths", verb: "count", arguments: ["2x2"], options: { checkpoint: path } },
    { family: "tables", verb: "clear" },
  ]) {
    const refusal = await answer(body);
    assert.equal(refusal.status, "invalid", JSON.stringify(body));
    assert.doesNotMatch(refusal.error, /secret/);
  }
  assert.equal(readFileSync(path, "utf8"), "secret b\nb c\n");
  for (const address of [path, `/${path}`, "/../Cargo.toml", "/core/../../Cargo.toml", "/core"]) {
    assert.equal((await send("GET", address)).status, 404, address);
  }
});

test("a request that is unreadable or too large is refused with the cause", async () => {
  for (const [body, status, cause] of [
    ["{", 400, /cannot be read/],
    ["[".repeat(100_000), 400, /cannot be read/],
    [{ verb: "solve" }, 400, /missing field `family`/],
    [{ ...SMALL, time_limit: "soon" }, 400, /^time_limit/],
    [" ".repeat(2 ** 20 + 1), 413, /at most/],
  ]) {
    const job = await start(body);
    assert.equal(job.status, status);
    assert.match((await job.next("answer")).answer.error, cause);
  }
});

test("a long job shows progress, lets a small one by, and stops when asked", async () => {
  const long = await start(ENDLESS);
  const { job } = await long.next("job");
  assert.ok((await long.next("progress")).progress.stage);
  assert.equal((await answer(SMALL)).length, 31);
  assert.equal((await send("DELETE", `/api/jobs/${job}`)).status, 204);
  const { status, limit, count } = (await long.next("answer")).answer;
  assert.deepEqual([status, limit, count], ["stopped", "interrupt", undefined]);
});

test("the jobs at once are bounded, and a closed connection ends its job", async () => {
  const fill = () => Promise.all(Array.from({ length: MOST_JOBS }, () => start(ENDLESS)));
  const jobs = await fill();
  const refused = await start(SMALL);
  assert.equal(refused.status, 503);
  assert.match((await refused.next("answer")).text, /5 jobs are running/);
  for (const job of jobs) job.close();
  for (const job of await fill()) {
    assert.equal(job.status, 200);
    job.close();
  }
});

test("time and memory are bounded, whatever a request asks", async (context) => {
  const { url, stop } = await startServer("--time-limit", "0.3", "--memory-limit", "32M");
  context.after(stop);
  const late = await (await start({ ...ENDLESS, time_limit: "1h" }, { url })).next("answer");
  assert.equal(late.answer.limit, "time");
  assert.match(late.text, /time limit/);

  const lines = { ...ENDLESS, arguments: [], batch: "26\n".repeat(1000), time_limit: 0.1 };
  const batch = await start(lines, { url });
  let answers = 0;
  while (await batch.next("answer")) answers++;
  assert.ok(answers > 0 && answers < 1000);

  const large = { family: "paths", verb: "count", arguments: ["20x20"] };
  assert.equal((await answer(large, { url })).limit, "memory");
  assert.equal((await answer({ ...ENDLESS, time_limit: "20ms" })).limit, "time");
});

test("a port in use is named, and Ctrl-C ends the server during a job", async (context) => {
  const { url, child, stop } = await startServer();
  context.after(stop);
  const second = spawnSync(PROGRAM, ["serve", "--port", new URL(url).port], { encoding: "utf8" });
  assert.equal(second.status, 4);
  assert.match(second.stderr, /cannot listen on port .* --port/);

  await (await start(ENDLESS, { url })).next("progress");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [0, null]);
});
