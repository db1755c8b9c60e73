import assert from "node:assert/strict";
import { MARKUP, fits, open, pageTest, press, reload, says, settled } from "./browser.js";

const SOLVED = [..."URFDLB"].map((letter) => letter.repeat(9)).join("");
const AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

const net = async (page) => (await page.locator(".face button").allTextContents()).join("");
const moves = (page) => page.locator(".moves li").allTextContents();
const sticker = (page, name) => page.getByRole("button", { name });

pageTest("a scramble is solved, and stepped through", "cube?state=R+U'+F2", async (page) => {
  await says(page, /3 moves, proved shortest/);
  assert.deepEqual(await moves(page), ["F2", "U", "R'"]);
  await press(page, "Next");
  await fits(page, "cube-half-turn");
  await press(page, "Next");
  assert.equal(await net(page), AFTER_R);
  assert.equal(await page.locator(".turn").textContent(), "Uup face, clockwise");
  await press(page, "Next");
  assert.equal(await net(page), SOLVED);
  assert.equal(await page.locator("[data-turned] [aria-label^='right']").count(), 9);
  await fits(page, "cube");

  await page.getByLabel("Scramble").fill(MARKUP);
  await says(page, /`<img.* is not a move/);
  assert.equal(await net(page), "URFDLB");
  assert.ok(await page.locator(".player").isHidden());
  await page.getByLabel("Scramble").fill("");
  await reload(page);
  assert.equal(await net(page), SOLVED);

  await page.getByLabel("Example").selectOption("Chequerboard");
  await settled(page);
  await press(page, "Prove shortest");
  await says(page, /6 moves, proved shortest/);
  await open(page, `cube?state=${"R".repeat(5001)}`);
  await says(page, /up to 5,000 characters/);
});

pageTest("painting a net that is wrong says why", `cube?state=${SOLVED}`, async (page) => {
  await page.getByRole("radio", { name: "green" }).check();
  await sticker(page, "up 8: white").click();
  await says(page, /8 of `U` and 10 of `F`$/);
  assert.ok(await page.getByRole("radio", { name: "green, 10 of 9" }).isChecked());
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("w");
  await says(page, /^Impossible: an edge is flipped.$/);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "front 3: green");
  await fits(page, "cube-painted");

  const flipped = await net(page);
  await reload(page);
  assert.equal(await net(page), flipped);
  await page.getByLabel("Example").selectOption("Blank, to paint");
  await says(page, /48 stickers still to paint/);
  await press(page, "Undo");
  assert.equal(await net(page), flipped);

  await sticker(page, "up 1").focus();
  await page.keyboard.type(AFTER_R);
  await press(page, "Solve");
  assert.deepEqual(await moves(page), ["R'"]);
});

pageTest("a stopped proof gives the best solution and a bound", "cube?state=R", async (page) => {
  await press(page, "Random cube");
  await says(page, /moves, perhaps not shortest/);
  assert.ok((await moves(page)).length <= 20);
  assert.equal(await net(page), await page.getByLabel("Scramble").inputValue());

  await page.getByLabel("Scramble").fill("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
  await page.getByRole("button", { name: "Prove shortest" }).click();
  await page.locator(".working", { hasText: /searching to length 1\d/ }).waitFor();
  await fits(page, "cube-proving");
  await press(page, "Stop");
  await says(page, /at least 1\d moves. The best found has 2\d moves/);
  await page.getByLabel("Step").press("End");
  assert.equal(await net(page), SOLVED);
});
