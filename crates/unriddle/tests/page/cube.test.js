import assert from "node:assert/strict";
import { check, choose, control, inAddress } from "./actions.js";
import { MARKUP, fits, open, pageTest, press, reload, says, settled, slowTest } from "./browser.js";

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
  await press(page, "Back");
  await sticker(page, "down 1").click();
  await press(page, "Undo");
  assert.equal(inAddress(page, "state"), "R U' F2");
  assert.equal(await net(page), AFTER_R);

  await page.getByLabel("Scramble").fill(MARKUP);
  await says(page, /“<img.* is not a move/);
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
  await says(page, /has 9 stickers, but there are 8 white and 10 green$/);
  assert.ok(await page.getByRole("radio", { name: "green, 10 of 9" }).isChecked());
  await sticker(page, "front 1").press("w");
  await says(
    page,
    /^the corner between the white, green and orange centres is white, white and orange in/,
  );
  await sticker(page, "front 1").click();
  await sticker(page, "up 8").focus();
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

slowTest("a stopped proof gives the best solution and a bound", "cube?state=R", async (page) => {
  await press(page, "Random cube");
  await says(page, /moves, perhaps not shortest/);
  assert.ok((await moves(page)).length <= 20);
  assert.equal(await net(page), await page.getByLabel("Scramble").inputValue());

  await choose(page, "Example", "Superflip: every edge flipped");
  await page.getByRole("button", { name: "Prove shortest" }).click();
  await page.locator(".working", { hasText: /searching to length 1\d/ }).waitFor();
  await fits(page, "cube-proving");
  await press(page, "Stop");
  await says(page, /at least 1\d moves. The best found has 20 moves/);
  await page.getByLabel("Step", { exact: true }).press("End");
  assert.equal(await net(page), SOLVED);
});

slowTest("steps, allowed moves and several solutions", "cube?state=R+U'+F2", async (page) => {
  const stickers = (colour) => page.locator(`.solid [data-colour="${colour}"]`).count();
  await choose(page, "What to solve", "cross");
  await says(page, /^2 moves, on yellow, proved shortest/);
  assert.deepEqual([await stickers("D"), await stickers("?")], [5, 40]);
  await choose(page, "Side", "all");
  await choose(page, "Solutions", "2");
  await says(page, /^\d+ solutions\. The shortest has/);
  const last = page.locator(".solutions label").last();
  await last.click();
  assert.equal((await moves(page)).join(" "), await last.locator("code").textContent());
  await reload(page);
  assert.equal(await control(page, "Side").inputValue(), "all");
  await fits(page, "cube-steps");

  await choose(page, "Example", "Four moves");
  await control(page, "Allowed moves").fill("R");
  await control(page, "Allowed moves").press("Enter");
  await says(page, /^Impossible: .* between the white.* centres/);
  await open(page, "cube?state=U+R+U'+R'+U2&allowed=R,U");
  await check(page, "Free turns of the top, first and last");
  await says(page, /^3 moves/);
  await control(page, "Step").press("End");
  assert.equal(await net(page), SOLVED);
});

pageTest("the cube is drawn as the solver turns it", "cube?state=R", async (page) => {
  const [drawn, solved] = await page.evaluate(async (solved) => {
    const [{ turned }, { stream }] = await Promise.all([
      import("./views/cube/turns.js"),
      import("./core/server.js"),
    ]);
    const moves = "R U' F2 M E' S2 r Uw' b2 x D y' L z B".split(" ");
    const cube = moves.reduce(turned, solved);
    // The solver names the colours after their centres.
    const centres = [...cube].filter((_, at) => at % 9 === 4);
    let input;
    const { signal } = new AbortController();
    await stream("cube show", [moves.join(" ")], {}, signal, (it) => (input ??= it.answer?.input));
    return [[...cube].map((it) => "URFDLB"[centres.indexOf(it)]).join(""), input];
  }, SOLVED);
  assert.equal(drawn, solved);

  await page.setViewportSize({ width: 390, height: 844 });
  const next = page.getByRole("button", { name: "Next" });
  const { y, height } = await next.boundingBox();
  assert.ok(y + height <= 844);
  const turning = await next.evaluate((it) => (it.click(), document.getAnimations().length));
  assert.equal(turning, 9);
  await page.locator(".solid").press("ArrowRight");
  assert.match(await page.locator(".solid .body").getAttribute("style"), /rotateY\(-19deg\)/);
});
