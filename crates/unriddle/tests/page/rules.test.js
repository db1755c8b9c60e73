import assert from "node:assert/strict";
import { cell, check, choose, control, inAddress, keys } from "./actions.js";
import { MARKUP, fits, open, pageTest, press, reload, says, settled } from "./browser.js";

const COUNTER = "var x: 0..3 = 0\nmove up\n  x := x + 1\ngoal x == 3\n";

const editor = (page) => page.getByRole("textbox", { name: "Rule file" });
const settings = (page) => page.getByLabel("Settings");
const shown = (page, selector) => page.locator(selector).filter({ visible: true });
const text = (page, selector) => shown(page, selector).textContent();
const played = (page) => inAddress(page, "moves");
const legal = (page) => page.locator(".legal code").allTextContents();

async function click(page, ...places) {
  for (const place of places) {
    await cell(page, ...place).click();
    await settled(page);
  }
}

pageTest("a file with no board is played and solved", "rules?example=jugs", async (page) => {
  await says(page, /^7 moves, proved shortest\.$/);
  await press(page, "fill(2) jug[2]: 0 → 3");
  assert.equal(await text(page, ".variables"), "jug = [0,3]");
  await check(page, "Solution");
  await keys(page, "ArrowRight", "ArrowRight");
  assert.equal(await text(page, ".variables"), "jug = [2,3]");
  assert.match(await page.locator(".graph img").getAttribute("alt"), /moves of the solution/);
  await fits(page, "rules-jugs");
  await press(page, "Play from here");
  assert.equal(played(page), "fill(1) pour(1,2)");

  await press(page, "4 in any jug");
  await says(page, /^6 moves/);
  assert.equal(await settings(page).inputValue(), '--set "target=4"');
  assert.equal(played(page), null);
  await settings(page).fill("--set 'cap=[6, 4]' --set=target=3");
  await reload(page);
  await says(page, /Impossible/);
  await settings(page).fill("cap=");
  await says(page, /^the settings, line 1, column 5/);
  assert.equal(await settings(page).getAttribute("aria-invalid"), "true");

  await open(page, "rules?set=target=4&moves=fill(9)");
  await says(page, /^6 moves/);
  await says(page, /“fill\(9\)” is not allowed/);
  await press(page, "Restart");
  assert.deepEqual(await legal(page), ["fill(1)", "fill(2)"]);
  await open(page, "rules?example=constructor");
  await says(page, /names no example/);
});

pageTest("Sokoban is played with keys, clicks and hints, on new levels", "rules", async (page) => {
  await says(page, /^35 moves/);
  await keys(page, "ArrowUp", "ArrowLeft", "ArrowUp", "ArrowLeft");
  await says(page, /^3 moves so far/);
  await click(page, [3, 3]);
  assert.equal(played(page), "walk(up) walk(left) walk(left) walk(down)");
  await press(page, "Undo");
  assert.match(await cell(page, 2, 3).getAttribute("aria-label"), /@$/);

  await control(page, "Length").fill("2");
  await press(page, "Make levels");
  const level = page.getByRole("button", { name: /^Play level 1: 2 moves/ });
  await level.click();
  await says(page, /^2 moves, proved/);
  await reload(page);
  assert.equal(await level.getAttribute("aria-pressed"), "true");
  for (const left of ["2 moves", "1 move"]) {
    await press(page, "Hint");
    await says(page, new RegExp(`From here it takes ${left}`));
    await page.locator(".legal [data-hint]").click();
    await settled(page);
  }
  await says(page, /^Solved in 2 moves/);
  await page.getByText("What the solver derives").click();
  await page.getByText(/A shortest solution has 2 moves/).waitFor();
  await fits(page, "rules");
  await press(page, "Leave this level");
  await says(page, /^35 moves/);

  await page.setViewportSize({ width: 390, height: 844 });
  await check(page, "Solution");
  await press(page, "Next");
  assert.match(await cell(page, 2, 5).getAttribute("aria-label"), /@$/);
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await page.getByRole("button", { name: "Next" }).boundingBox();
  assert.ok(y + height <= 844);
});

pageTest("clicks make the moves that they single out", "rules?example=lights", async (page) => {
  for (const [example, clicks, moves] of [
    ["lights", "2,2 1,1", "press([2,2]) press([1,1])"],
    ["pegs", "3,3 1,1", "jump([3,3],[-1,-1])"],
    ["water-sort", "1,2 1,5", "pour(2,5)"],
    ["pancake", "3,7", "flip(3)"],
    ["topspin", "1,7", "spin(7)"],
    ["ricochet", "1,1 1,3", "go(A,right)"],
  ]) {
    await choose(page, "Example", example);
    await click(page, ...clicks.split(" ").map((it) => it.split(",")));
    assert.equal(played(page), moves);
  }
  // The arrows stay with the robot that moved, until Escape gives them back to the cells.
  await keys(page, "ArrowDown");
  await keys(page, "Escape", "ArrowDown", "Enter");
  assert.deepEqual(await legal(page), ["go(A,left)", "go(A,right)", "go(A,up)"]);
  await keys(page, "ArrowLeft");
  assert.equal(played(page), "go(A,right) go(A,down) go(A,left)");
  await fits(page, "rules-ricochet");

  await editor(page).fill("var x: 0..500 = 0\nmove to(n in 1..500)\n  x := n\ngoal x == 432");
  await control(page, "Find a move").fill("432");
  await page.locator(".legal button").click();
  await says(page, /^Solved in 1 move/);
});

pageTest("a game is played against the program", "rules?example=hex&set=n=2", async (page) => {
  await says(page, /^With best play, the first player wins in 3 plies/);
  await press(page, "Hint");
  await says(page, /^Hint: x\(.*\), a win in 3 plies/);
  await click(page, [1, 3]);
  await says(page, /^The reply was o\(/);
  await press(page, "Hint");
  await page.locator(".grid [data-hint]").click();
  await says(page, /^You win/);
  await fits(page, "rules-game");
  await choose(page, "Players", "program");
  await page.locator(".legal button").first().click();
  await says(page, /^The program wins/);

  await open(page, "rules?example=connect-four&set=w=3,h=2,k=2&both=1");
  await click(page, [1, 1], [1, 3], [1, 1]);
  await says(page, /^The first player wins\.$/);
  await check(page, "Solution");
  await control(page, "Step").press("End");
  assert.match(await text(page, ".step"), /^Move 3, by the first player: put/);
});

pageTest("mistakes are marked, and edits are kept", "rules", async (page) => {
  await editor(page).fill(COUNTER.replace("x == 3", "'🐐' != 'é' and x == three"));
  await says(page, /^line 4, column 26: “three” is not defined/);
  await settled(page);
  assert.equal(await text(page, ".mistake mark"), "three");
  await fits(page, "rules-mistake");
  await press(page, "Go to the mistake");
  await page.keyboard.type("2");
  await says(page, /^2 moves, proved/);
  assert.match(await text(page, ".verdict .note"), /line 3, column 3: “x” cannot be “4”/);
  assert.equal(await page.locator(".mistake").count(), 0);
  await page.keyboard.press("Tab");
  assert.equal(await settings(page).and(page.locator(":focus")).count(), 1);

  const name = JSON.stringify(MARKUP);
  const rules = `var x: {"a", ${name}} = ${name}\nmove go\n  x := "a"\ngoal x == "a"`;
  const file = `${rules}\nshow(i in 1..1) x\n${`# ${"long ".repeat(20)}\n`.repeat(300)}`;
  await editor(page).fill(file);
  await reload(page);
  await says(page, /^1 move, proved/);
  assert.equal(await text(page, "[data-piece]"), MARKUP);
  assert.equal(await page.locator("main img").count(), 0);

  await choose(page, "Example", "bridge");
  await says(page, /cost of 17, proved cheapest/);
  assert.match(page.url(), /#\/rules\?example=bridge$/);
  await press(page, "Undo");
  assert.equal(await editor(page).inputValue(), file);

  await editor(page).fill("wolf");
  await says(page, /^line 1, column 1: .*“wolf”/);
  await open(page, `rules?file=${"x".repeat(200_001)}`);
  await says(page, /up to 200,000 characters/);
});
