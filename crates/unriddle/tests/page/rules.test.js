import assert from "node:assert/strict";
import { MARKUP, fits, open, pageTest, press, reload, says, settled } from "./browser.js";

const COUNTER = "var x: 0..3 = 0\nmove up\n  x := x + 1\ngoal x == 3\n";

const editor = (page) => page.getByRole("textbox", { name: "Rule file" });
const settings = (page) => page.getByLabel("Settings");
const text = (page, selector) => page.locator(selector).textContent();

pageTest("an example is solved, with its states and its graph", "rules", async (page) => {
  await says(page, /^7 moves, proved shortest\.$/);
  await press(page, "Next");
  await press(page, "Next");
  assert.equal(await text(page, ".state"), "jug=[2,3]");
  assert.match(await page.locator(".graph img").getAttribute("alt"), /moves of the solution/);
  await fits(page, "rules");

  await settings(page).fill("cap=[6,4], target=3");
  await says(page, /Impossible/);
  assert.ok(await page.locator(".player").isHidden());
  await reload(page);
  await says(page, /Impossible/);
  await settings(page).fill("cap=");
  await says(page, /^the settings, line 1, column 5/);
  await settled(page);
  assert.equal(await settings(page).getAttribute("aria-invalid"), "true");

  await page.getByLabel("Example").selectOption("shunting");
  // On a slow machine, the search that nobody asked for may run out of time.
  await press(page, "Solve");
  await says(page, /proved shortest/);
  assert.match(await text(page, ".graph"), /too large to draw/);
  await page.getByLabel("Example").selectOption("wolf");
  await says(page, /^7 moves/);
  await fits(page, "rules-layers");
});

pageTest("a game says who wins", "rules?example=divisors&set=target=12", async (page) => {
  await says(page, /The player to move wins in 7 plies/);
  await page.getByLabel("Step").press("End");
  assert.match(await text(page, ".step"), /Move 7, by the first player: add\(4\)n=12/);
  await fits(page, "rules-game");

  await open(page, "rules?example=constructor");
  await says(page, /names no example/);
  await open(page, `rules?file=${"x".repeat(20_001)}`);
  await says(page, /up to 20,000 characters/);
});

pageTest("mistakes are marked, and edits are kept", "rules", async (page) => {
  await editor(page).fill(COUNTER.replace("x == 3", "'🐐' != 'é' and x == three"));
  await says(page, /^line 4, column 26: `three` is not defined/);
  await settled(page);
  assert.equal(await text(page, ".mistake mark"), "three");
  await fits(page, "rules-mistake");
  await press(page, "Go to the mistake");
  await page.keyboard.type("2");
  await says(page, /^2 moves, proved/);
  assert.match(await text(page, ".job > .note"), /line 3, column 3: `x` cannot be `4`/);
  await fits(page, "rules-beyond");
  await editor(page).fill(COUNTER.replace("up", "up\n  if x < 3"));
  await says(page, /^3 moves/);
  assert.equal(await page.locator(".mistake").count(), 0);
  await page.keyboard.press("Tab");
  assert.equal(await settings(page).and(page.locator(":focus")).count(), 1);

  const name = JSON.stringify(MARKUP);
  const file = `var x: {"a", ${name}} = ${name}\nmove go\n  x := "a"\ngoal x == "a"`;
  await editor(page).fill(file);
  await reload(page);
  assert.match(await text(page, ".state"), /<img\/src=x/);
  assert.equal(await page.locator("main img").count(), 1);

  await page.getByLabel("Example").selectOption("bridge");
  await fits(page, "rules-replace");
  await press(page, "Keep my edits");
  assert.equal(await editor(page).inputValue(), file);
  await page.getByLabel("Example").selectOption("bridge");
  await press(page, "Replace them");
  await says(page, /cost of 17, proved cheapest/);
  assert.match(page.url(), /#\/rules\?example=bridge$/);

  await editor(page).fill("wolf");
  await says(page, /^line 1, column 1: .*`wolf`/);
});
