// What the user makes is never lost: undo, redo, saved work and links, in every view.

import assert from "node:assert/strict";
import { GROUPS } from "../../page/catalogue.js";
import { check, choose, click, control, inAddress, keys, type } from "./actions.js";
import { open, pageTest, press, reload, says, settled } from "./browser.js";

const state = (page) => new URL(page.url()).hash;

async function goTo(page, title) {
  await page.getByRole("navigation").getByRole("link", { name: title, exact: true }).click();
  await page.getByRole("heading", { name: title, level: 1 }).waitFor();
  await settled(page);
}

/** For each view, edits of several kinds. */
const EDITS = {
  slide: [
    (page) => click(page, [4, 2]),
    (page) => choose(page, "One move slides", "mtm"),
    (page) => press(page, "Shuffle lightly"),
  ],
  blocks: [
    (page) => keys(page, "i", "ArrowRight"),
    (page) => check(page, "Edit"),
    (page) => type(page, "Rows", "4"),
    (page) => type(page, "Board as text", "AA?/."),
    (page) => press(page, "Clear the board"),
  ],
  cube: [(page) => choose(page, "Example", "Four moves")],
  rules: [(page) => type(page, "Rule file", "var x in 0..2 = 0\nmove up\n  x += 1\ngoal x == 2")],
  paths: [
    (page) => click(page, [2, 2]),
    (page) => type(page, "Rows", "3"),
    (page) => check(page, "Trees"),
  ],
  maze: [(page) => choose(page, "Example", "Trap"), (page) => press(page, "New maze")],
  queens: [(page) => click(page, [2, 1]), (page) => type(page, "Size", "4")],
  pack: [
    (page) => click(page, [1, 1]),
    (page) => type(page, "Layers", "2"),
    (page) => type(page, "Pieces", "Y"),
  ],
  sudoku: [
    (page) => click(page, [1, 2]).then(() => keys(page, "1")),
    (page) => press(page, "Clear"),
  ],
  nim: [(page) => type(page, "Heaps", "2 3"), (page) => check(page, "Program begins")],
  wythoff: [(page) => choose(page, "Example", "On a chessboard")],
  mnk: [
    (page) =>
      page
        .getByRole("button", { name: "2,2:" })
        .click()
        .then(() => settled(page)),
    (page) => check(page, "Program begins"),
  ],
  checkers: [(page) => type(page, "Start from a FEN", "B:W30:B25")],
  sort: [(page) => choose(page, "Method", "merge")],
};

for (const { name, title } of GROUPS.flatMap((group) => group.views)) {
  pageTest(`${name}: edits are undone, redone, and kept`, name, async (page) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const states = [state(page)];
    for (const edit of EDITS[name]) {
      await edit(page);
      assert.notEqual(state(page), states.at(-1));
      states.push(state(page));
    }
    for (const before of states.slice(0, -1).reverse()) {
      await press(page, "Undo");
      assert.equal(state(page), before);
    }
    for (const after of states.slice(1)) {
      await keys(page, "Control+Shift+Z");
      assert.equal(state(page), after);
    }
    await goTo(page, name === "sort" ? "Nim" : "Sorting");
    await reload(page);
    await goTo(page, title);
    assert.equal(state(page), states.at(-1));
    await keys(page, "Control+z");
    assert.equal(state(page), states.at(-2));
  });
}

pageTest(
  "a link is copied, and replaces work only with a way back",
  "queens?size=5",
  async (page) => {
    await page.evaluate(
      () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
    );
    await press(page, "Copy link");
    assert.equal(await page.evaluate(() => window.copied), page.url());
    await open(page, "queens?size=4");
    await press(page, "Undo");
    assert.equal(await control(page, "Size").inputValue(), "5");
  },
);

pageTest(
  "editing starts from the design, and undo stays in that mode",
  "blocks?board=A..&goal=..A",
  async (page) => {
    await press(page, "Solve");
    await press(page, "Next");
    await check(page, "Edit");
    await click(page, [1, 2]);
    assert.match(inAddress(page, "board"), /^AB\./);
    await press(page, "Undo");
    await click(page, [1, 3]);
    assert.match(inAddress(page, "board"), /^A\.B/);
  },
);

pageTest(
  "a typed board is the one that is played",
  "slide?goal=210/345/678&board=210/345/678",
  async (page) => {
    await check(page, "Edit");
    await type(page, "Board as text", "1 0 2");
    await says(page, /takes 2 to 8 rows and columns/);
    await control(page, "Board as text").fill("1 2\n0 3");
    await check(page, "Play");
    await keys(page, "ArrowLeft");
    await says(page, /Solved in 1 move/);
    await choose(page, "Example", "14 and 15 swapped");
    await says(page, /two tiles are swapped, 14 and 15/);
    await keys(page, "ArrowRight");
    assert.equal(inAddress(page, "moves"), "14");
    await click(page, [4, 2]);
    await keys(page, "Control+z");
    assert.equal(
      await page.evaluate(() => document.activeElement.ariaLabel),
      "Row 4, column 2: tile 15",
    );
  },
);

pageTest(
  "the ends of paths stay where they are",
  "paths?board=.S../..../..E./....",
  async (page) => {
    const board = inAddress(page, "board");
    await check(page, "Cycles");
    await click(page, [1, 2]);
    await says(page, /^60 cycles/);
    await click(page, [1, 2]);
    await says(page, /^213 cycles/);
    assert.equal(inAddress(page, "board"), board);
    await type(page, "Rows", "2");
    assert.equal(inAddress(page, "board"), ".S../..E.");
  },
);

pageTest(
  "trees, matchings and pairs share the board of paths",
  "paths?board=4x4&kind=trees",
  async (page) => {
    await says(page, /^100,352 spanning trees/);
    assert.equal(await page.locator("polyline").count(), 15);
    await check(page, "Matchings");
    await check(page, "Through every cell");
    await says(page, /^36 matchings through every cell/);
    await open(page, "paths?board=2x3&kind=pairs");
    await click(page, [1, 1], [2, 1], [1, 3], [2, 3]);
    await says(page, /^3 linkages/);
    assert.equal(await page.locator("polyline").count(), 2);
  },
);

pageTest("a phone shows the board with its steps, and Stop", "slide", async (page) => {
  await page.setViewportSize({ width: 390, height: 740 });
  const isInSight = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= 740;
  };
  const button = (name) => page.getByRole("button", { name, exact: true });
  for (const view of ["slide", "blocks"]) {
    await open(page, view);
    await press(page, "Solve");
    await page.evaluate(() => scrollTo(0, 0));
    assert.ok((await isInSight(page.locator(".tray"))) && (await isInSight(button("Next"))), view);
  }
  await open(page, "queens");
  await control(page, "Size").selectText();
  await page.keyboard.type("20");
  await control(page, "Size").press("Enter");
  await button("Stop").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok(await isInSight(button("Stop")));
  await press(page, "Stop");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Size");
});

pageTest(
  "a reload keeps typing, and Back keeps later work",
  "pack?board=2x3&pieces=domino",
  async (page) => {
    await control(page, "Pieces").press("End");
    await page.keyboard.type(", I4");
    await reload(page);
    assert.equal(await control(page, "Pieces").inputValue(), "domino, I4");
    await goTo(page, "Nim");
    await goTo(page, "Packing");
    await type(page, "Pieces", "2*L3");
    for (const view of ["nim", "pack"]) {
      await page.goBack();
      await page.locator(`main[data-view="${view}"]`).waitFor();
    }
    assert.equal(await control(page, "Pieces").inputValue(), "2*L3");
  },
);

pageTest("another tab's work can be reached by undo", "queens?size=4", async (page) => {
  await page.evaluate(() => localStorage.setItem("state queens", "size=7"));
  await type(page, "Size", "5");
  for (const size of ["4", "7"]) {
    await press(page, "Undo");
    assert.equal(inAddress(page, "size"), size);
  }
});

pageTest("a reply is no edit, whatever is pressed meanwhile", "mnk", async (page) => {
  await page.getByRole("button", { name: "2,2:" }).click();
  await page.waitForFunction(() => location.hash.includes("moves=2,2"));
  await keys(page, "Shift");
  await press(page, "Undo");
  assert.equal(inAddress(page, "moves"), null);
});
