import assert from "node:assert/strict";
import { test } from "node:test";
import { Search, timeline } from "../../page/views/maze/search.js";
import { check, inAddress, keys } from "./actions.js";
import { MARKUP, fits, pageTest, press, reload, says, settled } from "./browser.js";

const texts = (page, selector) => page.locator(selector).allTextContents();

/** Drags in one leap between two cells of a square board. */
async function drag(page, selector, side, from, to) {
  const surface = page.locator(selector).first();
  await surface.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await surface.boundingBox();
  const move = ([row, col]) =>
    page.mouse.move(x + ((col - 0.5) * width) / side, y + ((row - 0.5) * height) / side);
  await move(from);
  await page.mouse.down();
  await move(to);
  await page.mouse.up();
  await settled(page);
}

async function goTo(page, step) {
  const slider = page.getByLabel("Step");
  await slider.fill(step === "end" ? await slider.getAttribute("max") : String(step));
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
  const paste = async (text) => {
    await page.getByLabel("Maze as text").fill(text);
    await press(page, "Use this text");
  };
  await goTo(page, 130);
  await fits(page, "maze");
  const corridors = await walls();
  await check(page, "Scattered walls");
  await press(page, "New maze");
  const scattered = await walls();
  assert.notEqual(scattered, corridors);
  await reload(page);
  assert.equal(await walls(), scattered);

  await paste("+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+");
  assert.equal(inAddress(page, "maze"), "#####/#S..#/###.#/#E..#/#####");
  await paste("type octile\nheight 2\nwidth 3\nmap\n.@.\n..T");
  assert.equal(inAddress(page, "maze"), "S#./.E#");
  await paste(".".repeat(102));
  await says(page, /up to 101 × 101/);
  await paste(`S.E/${MARKUP}`);
  await says(page, /has `</);
  assert.equal(inAddress(page, "maze"), "S#./.E#");
});
