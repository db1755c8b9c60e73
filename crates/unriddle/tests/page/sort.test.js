import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { choose } from "./actions.js";
import { MARKUP, fits, open, pageTest, press, reload, says, settled } from "./browser.js";
import { PROGRAM } from "./server.js";

const list = (page, lane = 0) => page.locator(".bars").nth(lane).getAttribute("aria-label");
const tally = (page, lane = 0) => page.locator(".tally").nth(lane).locator("span").allInnerTexts();
const toEnd = (page) => page.getByLabel("Step").press("End");

pageTest("each step is shown and counted", "sort?data=own&values=5+2+9+4", async (page) => {
  await choose(page, "Beside it", "none");
  await press(page, "Next");
  assert.deepEqual(await tally(page), ["1 comparison", "0 moves", "Compare 2 with 5"]);
  assert.deepEqual(await page.locator("[data-mark=compared]").allTextContents(), ["5", "2"]);
  await press(page, "Next");
  assert.equal(await list(page), "5 5 9 4");
  await page.getByLabel("Step").fill("7");
  assert.equal(await page.locator("[data-lifted]").count(), 1);
  await fits(page, "sort-lifted");
  await toEnd(page);
  assert.deepEqual(await tally(page), ["5 comparisons", "7 moves", "Sorted in 10 steps"]);

  const type = async (values) => {
    await page.getByLabel("Numbers").fill(values);
    await page.keyboard.press("Enter");
    await settled(page);
  };
  await type("inf 1.5 -1e308 1e308 -inf");
  await reload(page);
  await toEnd(page);
  assert.equal(await list(page), "-inf -1e308 1.5 1e308 inf");
  await type("1000002 1000000 1000001");
  const heights = await page
    .locator(".bar")
    .evaluateAll((all) => all.map((it) => Math.round(100 * it.style.getPropertyValue("--height"))));
  assert.deepEqual(heights, [100, 4, 52]);
  await type(`1 ${MARKUP}`);
  await says(page, /value 2: “<img/);
  assert.equal(await page.locator(".lane").count(), 0);
  await type("1 ".repeat(201));
  await says(page, /up to 200 numbers, not 201/);
  await type("list.txt");
  await says(page, /is not a number$/);
});

pageTest("every method sorts the list that the one beside it does", "sort", async (page) => {
  const start = await list(page);
  const sorted = Array.from({ length: 20 }, (_, at) => at + 1).join(" ");
  await page.getByLabel("Step").fill("101");
  await fits(page, "sort");
  const methods = await page.getByLabel("Method").locator("option").allTextContents();
  assert.equal(methods.length, 8);
  for (const label of methods) {
    await choose(page, "Method", { label });
    assert.deepEqual([await list(page), await list(page, 1)], [start, start]);
    await toEnd(page);
    assert.deepEqual([await list(page), await list(page, 1)], [sorted, sorted], label);
    const method = await page.getByLabel("Method").inputValue();
    const words = `lab sort --data shuffled --size 20 --seed 1 --algorithm ${method}`.split(" ");
    const summary = execFileSync(PROGRAM, words, { encoding: "utf8" }).trim().split(": ")[1];
    assert.equal((await tally(page)).slice(0, 2).join(", "), summary, label);
  }
  await press(page, "Another list");
  const another = await list(page);
  assert.notEqual(another, start);
  await reload(page);
  assert.equal(await list(page), another);

  await open(page, "sort?data=reversed&size=200&beside=selection");
  await toEnd(page);
  assert.equal((await tally(page))[0], "19,900 comparisons");
  assert.deepEqual((await tally(page, 1)).slice(0, 2), ["19,900 comparisons", "200 moves"]);
  await page.getByLabel("Step").fill("20500");
  await fits(page, "sort-large");
});
