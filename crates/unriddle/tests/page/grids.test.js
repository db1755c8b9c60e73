// The views `paths` and `queens`.

import assert from "node:assert/strict";
import { cell, check, choose, drag, goTo, inAddress, keys, texts, type } from "./actions.js";
import { fits, open, pageTest, press, reload, says, settled } from "./browser.js";

pageTest("paths are counted after each edit", "paths?board=3x3", async (page) => {
  await says(page, /^12 paths from S to E$/);
  await cell(page, 2, 2).click();
  await says(page, /^2 paths/);
  await keys(page, "ArrowUp", "Space");
  await says(page, /^1 path from/);
  await keys(page, "Space", "ArrowRight", "e");
  assert.equal(inAddress(page, "board"), "S.E/.#./...");
  await drag(page, ".grid", 3, [1, 1], [2, 1]);
  await drag(page, ".grid", 3, [3, 1], [3, 3]);
  await reload(page);
  assert.equal(inAddress(page, "board"), "..E/S#./###");
  await says(page, /^A path of 3 steps/);
  assert.equal(await page.locator("polyline").getAttribute("points"), "1,2 1,1 2,1 3,1");

  await press(page, "Clear");
  await type(page, "Rows", "6");
  await type(page, "Columns", "6");
  await says(page, /^1,262,816 paths/);
  await check(page, "Through every cell");
  await says(page, /^0 paths from S to E through every cell/);
  await says(page, /no Hamiltonian path/);
  await check(page, "Cycles");
  await says(page, /^1,072 cycles through every cell/);
  await cell(page, 1, 1).click();
  await says(page, /^0 cycles/);
  await drag(page, ".grid", 6, [1, 6], [1, 2]);
  assert.match(inAddress(page, "board"), /^S#####\//);
  assert.equal(inAddress(page, "covered"), "S");
});

pageTest("a random path keeps its seed, and a long count can be stopped", "paths", async (page) => {
  const points = () => page.locator("polyline").getAttribute("points");
  await says(page, /^789,360,053,252 paths/);
  const first = await points();
  await press(page, "Draw a random path");
  const second = await points();
  assert.notEqual(second, first);
  await reload(page);
  assert.equal(await points(), second);
  await fits(page, "paths");

  await open(page, "paths?board=21x21");
  await says(page, /“board”.*wrong or too large/);
  await page.goto(page.url().replace(/\?.*/, "?board=18x18&cycles=1"));
  await press(page, "Stop");
  await says(page, /Not counted/);
  await says(page, /^Stopped/);
});

pageTest("the queens' board and tree follow the trace", "queens?size=4", async (page) => {
  const queens = () =>
    page.locator(".queen").evaluateAll((all) => all.map((it) => it.ariaLabel.match(/\d+/g).join()));
  await says(page, /^2 solutions on 4 × 4/);
  await goTo(page, 2);
  assert.deepEqual(await queens(), ["1,1", "3,2"]);
  assert.equal(await page.locator(".next.attacked").count(), 4);
  assert.match((await texts(page, ".caption"))[0], /Dead end: column 3/);
  assert.equal(await page.locator(".node").count(), 3);
  await press(page, "Next solution");
  assert.deepEqual(await queens(), ["1,3", "2,1", "3,4", "4,2"]);
  await goTo(page, "end");
  assert.deepEqual(await texts(page, ".tally span"), [
    "16 queens placed",
    "× 4 dead ends",
    "✓ 2 solutions",
  ]);
  assert.equal(await page.locator(".node").count(), 17);
  await page.locator(".node.solution").first().click();
  assert.equal((await texts(page, ".place"))[0], "8 of 16");

  await choose(page, "Example", "8 queens");
  await goTo(page, "end");
  assert.equal((await texts(page, ".tally span"))[0], "2,056 queens placed");
  assert.ok((await page.locator(".node.solution").count()) < 92);
  await check(page, "Whole tree");
  assert.equal(await page.locator(".node.solution").count(), 92);
  await fits(page, "queens");
});

pageTest("queens are given by clicks and keys", "queens?size=8&given=5,2", async (page) => {
  await cell(page, 4, 4).click();
  await settled(page);
  await reload(page);
  await says(page, /^2 solutions on 8 × 8 with 2 given queens/);
  await cell(page, 4, 4).focus();
  await keys(page, "ArrowDown", "Space");
  await says(page, /5,2 and 5,4 share a row/);
  await says(page, /^0 solutions/);
  await press(page, "Clear queens");
  await type(page, "Size", "12");
  await says(page, /^14,200 solutions/);
  assert.equal(await page.locator(".queen").count(), 12);

  await open(page, "queens?size=4&given=5,1");
  await says(page, /“given”.*wrong or too large/);
});
