// The views `slide` and `blocks`.

import assert from "node:assert/strict";
import { cell, choose, click, control, inAddress, keys, type } from "./actions.js";
import {
  fits,
  MARKUP,
  open,
  pageTest,
  serverTest,
  press,
  reload,
  says,
  settled,
} from "./browser.js";

const counter = async (page) => (await page.locator(".counter").textContent()).trim();
const piece = (page, name) => page.getByRole("button", { name: `Piece ${name},` });

async function useText(page, label, text) {
  await control(page, label).fill(text);
  await press(page, "Use this text");
}

/** Moves the pressed mouse through cells, counted from 1. */
async function drag(page, ...places) {
  const drawing = page.locator(".tray svg");
  const box = await drawing.boundingBox();
  const side = (100 * box.width) / (await drawing.evaluate((svg) => svg.viewBox.baseVal.width));
  for (const [at, [row, col]] of places.entries()) {
    await page.mouse.move(box.x + (col - 0.5) * side, box.y + (row - 0.5) * side);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await settled(page);
}

async function watchToTheEnd(page, length) {
  await page.getByRole("slider").press("End");
  assert.equal(await counter(page), `${length} moves Solved`);
}

pageTest(
  "tiles slide by click and key, and each metric counts its moves",
  "slide",
  async (page) => {
    await click(page, [4, 4]);
    assert.match(await cell(page, 4, 4).getAttribute("aria-label"), /blank/);
    await click(page, [1, 1]);
    assert.equal(await counter(page), "3 moves");
    await press(page, "Take back");
    assert.equal(await counter(page), "2 moves");
    await press(page, "Restart");
    await press(page, "Hint");
    await says(page, /Slide 13 down\. A shortest solution from here takes 15 moves/);
    assert.equal(await page.locator(".tile[data-hint=down]").textContent(), "13");
    await fits(page, "slide");
    await keys(page, "ArrowDown");
    await press(page, "Hint");
    await says(page, /Slide 9 down.* 14 moves/);

    await open(page, "slide?board=123/456/078&metric=mtm");
    await keys(page, "ArrowRight", "ArrowDown", "ArrowUp");
    assert.equal(await counter(page), "0 moves");
    await keys(page, "ArrowLeft", "ArrowLeft");
    await says(page, /Solved in 1 move\./);
  },
);

pageTest("a solution of tiles plays to each goal", "slide?board=867254301", async (page) => {
  await press(page, "Solve");
  await says(page, /31 moves, proved shortest/);
  await press(page, "Hint");
  await says(page, /from here takes 31 moves/);
  await press(page, "Next");
  await says(page, /^31 moves, proved shortest/);
  await press(page, "Solve");
  await says(page, /^After move 1: 30 moves, proved shortest/);
  await fits(page, "slide-solution");
  await watchToTheEnd(page, 31);
  await choose(page, "One move slides", "mtm");
  await reload(page);
  await press(page, "Solve");
  await watchToTheEnd(page, 20);

  await type(page, "Columns", "2");
  for (const goal of ["spiral", "first", "own"]) {
    await choose(page, "Goal", goal);
    for (const shuffle of ["Shuffle", "Shuffle lightly"]) await press(page, shuffle);
    assert.match(inAddress(page, "board"), /^\d \d\/\d \d\/\d \d$/);
    await press(page, "Solve");
    await page.getByRole("slider").press("End");
    assert.match(await counter(page), /Solved/);
  }
  assert.equal(inAddress(page, "goal"), "0 1/2 3/4 5");
});

pageTest(
  "tiles are swapped and typed, and faults are told",
  "slide?board=123/450",
  async (page) => {
    await page.getByRole("radio", { name: "Edit" }).check();
    await cell(page, 1, 1).focus();
    await keys(page, "Enter", "ArrowRight", "Enter");
    assert.equal(inAddress(page, "board"), "2 1 3/4 5 0");
    await says(page, /Impossible: two tiles are swapped, 1 and 2/);
    await click(page, [2, 1]);
    await fits(page, "slide-edit");
    await useText(page, "Board as text", "1,2,3,4,_,5");
    assert.equal(inAddress(page, "board"), "1 2 3/4 0 5");
    await useText(page, "Board as text", "[[1, 2],\n[0, 3]]");
    assert.equal(inAddress(page, "board"), "1 2/0 3");
    await useText(page, "Board as text", [...Array(81).keys()].join(" "));
    await says(page, /2 to 8 rows and columns/);
    for (const name of ["board", "goal"]) {
      await open(page, `slide?${name}=${encodeURIComponent(MARKUP)}`);
      assert.equal(await page.locator(".message.bad").count(), 1);
      assert.equal(await page.locator("main img, .tray:visible").count(), 0);
    }
  },
);

pageTest("a long search stops with its best solution and its bound", "slide", async (page) => {
  await choose(page, "Example", "24-puzzle: a long search");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await press(page, "Stop");
  await says(page, /^\d+ moves, perhaps not shortest\. Any solution takes at least \d+/);
  await fits(page, "slide-stopped");
  await page.getByRole("slider").press("End");
  assert.match(await counter(page), /Solved/);
  await press(page, "Restart");
  await page.getByRole("checkbox", { name: "Fast" }).check();
  await press(page, "Hint");
  await says(page, /^Slide \d+ .* perhaps not shortest/);
});

pageTest("blocks move by drag, key and click, in each metric", "blocks", async (page) => {
  await drag(page, [4, 2], [5, 2], [5, 3]);
  assert.match(await piece(page, "G").getAttribute("aria-label"), /row 5, column 3/);
  await drag(page, [1, 2], [3, 2]);
  assert.equal(await counter(page), "1 move");
  await press(page, "Take back");
  await press(page, "Hint");
  await says(page, /^Move [G-J]: .* takes 81 moves/);
  assert.equal(await page.locator(".hint").count(), 1);
  await fits(page, "blocks");
  for (const [metric, moves] of [
    ["piece", "1 move"],
    ["slide", "2 moves"],
    ["step", "3 moves"],
  ]) {
    await open(page, `blocks?board=A../...&goal=.../..A&metric=${metric}`);
    await drag(page, [1, 1], [2, 3]);
    await says(page, new RegExp(`Solved in ${moves}`));
  }

  await open(page, "blocks?board=AAB./..B./....&lengthwise=1");
  await keys(page, "a", "ArrowDown", "ArrowRight");
  assert.equal(await counter(page), "0 moves");
  await keys(page, "b", "ArrowDown");
  await drag(page, [1, 1]);
  await drag(page, [1, 4]);
  await says(page, /Solved in 2 moves/);
});

pageTest("presets of blocks are solved, shuffled and made hardest", "blocks", async (page) => {
  await choose(page, "Example", "Rush Hour");
  await reload(page);
  await press(page, "Solve");
  await says(page, /51 moves, proved shortest/);
  await fits(page, "blocks-solution");
  await watchToTheEnd(page, 51);
  const start = inAddress(page, "board");
  await press(page, "Shuffle");
  assert.notEqual(inAddress(page, "board"), start);
  assert.equal(await counter(page), "0 moves");
  await press(page, "Hardest");
  await says(page, /takes 51 moves, the most among the 4,780 boards/);
  await choose(page, "Example", "Odd shapes");
  assert.equal(await control(page, "Example").inputValue(), "Odd shapes");
  await press(page, "Hint");
  await says(page, /takes 11 moves/);
  await fits(page, "blocks-shapes");
  await choose(page, "Example", "A small start");
  await press(page, "Solve");
  await watchToTheEnd(page, 9);
});

pageTest("blocks are painted and typed, and faults are told", "blocks", async (page) => {
  const take = (name) => page.getByRole("radio", { name }).check();
  const puzzle = () => `${inAddress(page, "board")} ${inAddress(page, "goal")}`;
  await take("Edit");
  await press(page, "Clear the board");
  await says(page, /give a goal/);
  await drag(page, [1, 1], [1, 3], [2, 3]);
  await click(page, [2, 1], [3, 1]);
  await take("Wall");
  await cell(page, 3, 4).focus();
  await keys(page, "Enter");
  await take("Goal");
  await click(page, [2, 1], [5, 2]);
  assert.equal(puzzle(), "AAA./B.A./B..#/..../.... ..../..../...#/.B../.B..");
  await take("Piece");
  await click(page, [3, 1], [3, 2]);
  assert.equal(puzzle(), "AAA./B.A./BB.#/..../.... ..../..../...#/.B../.BB.");
  await fits(page, "blocks-edit");
  await take("Erase");
  await click(page, [1, 2]);
  await reload(page);
  assert.equal(puzzle(), "..../B.../BB.#/..../.... ..../..../...#/.B../.BB.");
  await page.getByRole("checkbox", { name: "lengthwise" }).check();
  await says(page, /B cannot slide lengthwise/);
  assert.equal(await page.locator(".piece, .target").count(), 2);

  await take("Edit");
  await control(page, "Goal as text").fill("");
  await useText(page, "Board as text", "A A x o o\no o o o o");
  assert.equal(puzzle(), "AA#../..... null");
  await take("Play");
  await press(page, "Solve");
  await says(page, /^Impossible/);
  for (const name of ["board", "goal"]) {
    await open(page, `blocks?${name}=${encodeURIComponent(MARKUP)}`);
    assert.equal(await page.locator(".message.bad").count(), 1);
    assert.equal(await page.locator("main img").count(), 0);
  }
});

serverTest("a tip names the control, and goes with its board and notice", "slide", async (page) => {
  // The solver gives these only after some seconds.
  const tip = { tip: { option: "fast", values: [] }, tip_gain: "to get one at once" };
  const lines = [
    { notice: "this can take long" },
    { answer: { status: "stopped", ...tip }, text: "Stopped." },
  ];
  const body = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  await page.route("**/api/jobs", (route) => route.fulfill({ body }));
  await press(page, "Solve");
  const said = () => page.locator(".job > p").allTextContents();
  assert.deepEqual(await said(), [
    "Stopped.\nTick “Fast” to get one at once.",
    "this can take long",
  ]);
  await keys(page, "ArrowDown");
  assert.deepEqual(await said(), ["", ""]);
});

pageTest("only a metric that the page counts in is taken", "slide?metric=MTM", async (page) => {
  await says(page, /“metric”.*left out/);
  assert.equal(await control(page, "One move slides").inputValue(), "stm");
  await open(page, "blocks?board=A..&goal=..A&metric=STEP&lengthwise=0");
  await says(page, /“metric”.*left out/);
  await press(page, "Solve");
  await says(page, /^1 move, proved/);
});

pageTest("a board plays where the browser is strict", "", async (page) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    history.replaceState = refuse;
  });
  await open(page, "slide");
  await choose(page, "Example", "A hardest 8-puzzle");
  await press(page, "Dark");
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/board=8\+6\+7/);
});
