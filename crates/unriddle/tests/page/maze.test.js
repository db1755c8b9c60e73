import assert from "node:assert/strict";
import { test } from "node:test";
import { Search, timeline } from "../../page/views/maze/search.js";
import { check, control, drag, goTo, inAddress, keys, texts, type } from "./actions.js";
import { MARKUP, fits, open, pageTest, press, reload, says, settled } from "./browser.js";

/** What breadth-first search and A* find. */
async function results(page) {
  await goTo(page, "end");
  return (await texts(page, ".result")).filter((_, at) => at !== 1);
}

pageTest("maze methods play side by side", "maze?maze=S../.../..E", async (page) => {
  const lit = () =>
    page.locator("[data-method=bfs] canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, 3, 3);
      return data.filter((_, at) => at % 4 === 3).reduce((all, it) => all + (it ? "o" : "."), "");
    });
  await goTo(page, "end");
  assert.deepEqual(
    await texts(page, ".effort"),
    [9, 9, 5].map((it) => `${it} cells visited`),
  );
  assert.deepEqual(await texts(page, ".result"), [
    "4 moves, proved shortest",
    "8 moves, perhaps not shortest",
    "4 moves, proved shortest",
  ]);
  await goTo(page, 3);
  assert.equal(await lit(), "oo.o.....");
  assert.equal(await page.locator("polyline").count(), 0);

  await check(page, "8 directions");
  assert.equal((await texts(page, ".result"))[2], "2 moves at cost 2.83, proved shortest");
  const route = await page.locator("[data-method=astar] polyline").getAttribute("points");
  assert.equal(route, "0.5,0.5 1.5,1.5 2.5,2.5");
  await drag(page, ".surface", 3, [2, 1], [2, 3]);
  assert.match((await texts(page, ".result"))[0], /walls cut the end off/);
  await keys(page, "Space", "ArrowRight", "ArrowUp", "s");
  assert.equal(inAddress(page, "maze"), ".S./.##/..E");
  await check(page, "Iterative deepening");
  await reload(page);
  await goTo(page, "end");
  assert.equal((await texts(page, ".effort"))[3], "6 cells visited in the last pass");
});

test("a maze's long search plays in few steps, and a cut trace says so", () => {
  const { steps, visitsAt } = timeline(2 ** 20, 300);
  assert.deepEqual([steps, ...[0, 300, steps].map(visitsAt)], [900, 0, 300, 2 ** 20]);
  for (let step = 0; step < steps; step++) assert.ok(visitsAt(step + 1) > visitsAt(step));

  const visited = [1, 2, 1].map((col) => [1, col]);
  const answer = { status: "stopped", limit: "time", visited, truncated: true };
  const search = new Search({ answer, text: "Stopped.\nSo.E" }, { rows: 1, cols: 4 });
  assert.equal(search.effort(3), "2 cells visited, in the first 3 visits");
  assert.deepEqual([search.result(), search.route()], [["Stopped by the time limit.", "warn"], []]);
});

pageTest("mazes come from a seed or from text", "maze", async (page) => {
  const walls = () => page.locator(".walls").first().getAttribute("d");
  await goTo(page, 130);
  await fits(page, "maze");
  const corridors = await walls();
  await check(page, "Scattered walls");
  await press(page, "New maze");
  const scattered = await walls();
  assert.notEqual(scattered, corridors);
  await reload(page);
  assert.equal(await walls(), scattered);
});

pageTest(
  "a maze of one's own keeps its walls at another size",
  "maze?rows=5&cols=5",
  async (page) => {
    await type(page, "Rows", "7");
    assert.deepEqual([inAddress(page, "rows"), inAddress(page, "maze")], ["7", null]);
    await open(page, "maze?maze=S../.../..E");
    await drag(page, ".surface", 3, [2, 1], [2, 2]);
    await type(page, "Rows", "4");
    assert.equal(inAddress(page, "maze"), "S../##./.../..E");
    assert.equal(await control(page, "Maze as text").inputValue(), "S..\n##.\n...\n..E");
    await press(page, "Undo");
    assert.equal(inAddress(page, "maze"), "S../##./..E");
    assert.equal(await control(page, "Rows").inputValue(), "3");
  },
);

pageTest("a map and a drawing have the command line's answers", "maze", async (page) => {
  await type(page, "Maze as text", "type octile\nheight 3\nwidth 3\nmap\n..@\n...\nT..");
  for (const again of [settled, reload]) {
    await again(page);
    assert.equal((await results(page))[1], "2 moves at cost 2.83, proved shortest");
    assert.ok(await control(page, "8 directions").isChecked());
  }
  await type(page, "Maze as text", "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+");
  for (const again of [settled, reload]) {
    await again(page);
    assert.deepEqual(await results(page), Array(2).fill("3 moves, proved shortest"));
    assert.ok(await control(page, "8 directions").isDisabled());
  }
  const route = await page.locator("polyline").first().getAttribute("points");
  assert.equal(route, "1.5,1.5 2.5,1.5 3.5,1.5 3.5,2.5 3.5,3.5 2.5,3.5 1.5,3.5");
  await fits(page, "maze-drawn");
  await drag(page, ".surface", 5, [3, 2], [3, 1]);
  assert.equal((await results(page))[0], "1 move, proved shortest");
  await drag(page, ".surface", 5, [2, 3], [2, 5]);
  await type(page, "Columns", "3");
  assert.equal(inAddress(page, "maze"), "+-+-+-+/|S|   |/+ + + +/|E    |/+-+-+-+");
});

pageTest("a text that is no maze yet is kept", "maze?maze=S.E", async (page) => {
  await type(page, "Maze as text", ".".repeat(102));
  await says(page, /up to 101 × 101/);
  const text = `S.E\n${MARKUP}`;
  await control(page, "Maze as text").fill(text);
  await reload(page);
  await says(page, /^row 1, column 2: .* has “\.”/);
  await type(page, "Columns", "4");
  assert.equal(await control(page, "Maze as text").inputValue(), text);
  assert.equal(inAddress(page, "maze"), "S..E");
  await control(page, "Maze as text").fill("S#\n.E");
  await press(page, "Use this text");
  assert.deepEqual([inAddress(page, "maze"), inAddress(page, "text")], ["S#/.E", null]);
  await press(page, "Undo");
  assert.equal(inAddress(page, "maze"), "S..E");
  await control(page, "Maze as text").fill("E.S");
  await page.locator("nav [href='#/nim']").click();
  await page.locator("[data-view=nim]").waitFor();
  await page.locator("nav [href='#/maze']").click();
  await page.waitForURL(/maze=E\.S/);
});

const WALLED_OFF = `S.......#./${"........#./".repeat(7)}........#E`;

pageTest(
  "no method hints at a route that is not there",
  `maze?methods=idastar,iddfs&maze=${encodeURIComponent(WALLED_OFF)}`,
  async (page) => {
    await goTo(page, "end");
    const verdict = "72 cells visitedImpossible: walls cut the end off from the start.";
    assert.deepEqual(await texts(page, "figcaption"), [verdict, verdict]);
  },
);
