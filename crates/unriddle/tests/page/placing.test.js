// The views `pack` and `sudoku`.

import assert from "node:assert/strict";
import { cell, check, choose, control, inAddress, keys, type } from "./actions.js";
import { fits, MARKUP, open, pageTest, press, says } from "./browser.js";

const signs = async (page) =>
  (await page.locator(".stage .grid > button").allTextContents()).join("");

pageTest("packings are counted and browsed", "pack", async (page) => {
  await says(page, /^3,106 packings/);
  const first = await signs(page);
  await press(page, "Next");
  assert.equal((await signs(page)).length, 40);
  assert.notEqual(await signs(page), first);
  await fits(page, "pack");
  await check(page, "Count turned and mirrored packings once");
  await says(page, /^783 distinct packings/);
  await choose(page, "Example", "The Soma cube");
  await says(page, /^240 distinct packings/);
  assert.equal((await signs(page)).length, 27);
  await choose(page, "Example", "Dominoes, without two corners");
  await says(page, /chessboard/);
  await type(page, "Pieces", MARKUP);
  assert.equal(await page.locator(".message.bad").count(), 1);
});

pageTest("a board and its pieces are drawn", "pack?board=2x4&pieces=domino", async (page) => {
  for (const place of ["2,2", "3,2", "3,3"]) await control(page, `New piece, ${place}`).click();
  await type(page, "Copies", "2");
  await press(page, "Add this piece");
  assert.equal(inAddress(page, "pieces"), "domino, 2*#./##");
  await says(page, /^6 packings/);
  await type(page, "Pieces", "2*#./##");
  for (const row of [1, 2]) await cell(page, row, 4).click();
  await says(page, /^2 packings/);
});

pageTest("a sudoku is typed, checked and solved", "sudoku", async (page) => {
  await says(page, /^The solution is unique/);
  await press(page, "Solve");
  assert.match(await signs(page), /^417369825632158947/);
  await fits(page, "sudoku");
  await cell(page, 1, 2).click();
  await keys(page, "4");
  await says(page, /row 1, column 1 and row 1, column 2/);

  await type(page, "Paste a grid", "1 2 0 0\n3 4 0 0\n2 0 0 0\n0 0 0 1");
  await says(page, /more than one solution/);
  await press(page, "Solve");
  assert.equal(await page.locator(".either").count(), 4);
  await cell(page, 1, 3).click();
  await press(page, "3");
  await says(page, /^The solution is unique/);
  await press(page, "New puzzle");
  await says(page, /^The solution is unique/);
  await open(page, `sudoku?grid=${encodeURIComponent(MARKUP)}`);
  await says(page, /“grid”.*left out/);
});
