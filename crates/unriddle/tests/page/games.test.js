import assert from "node:assert/strict";
import { check, choose, keys, type } from "./actions.js";
import {
  fits,
  MARKUP,
  open,
  pageTest,
  press,
  reload,
  says,
  serverTest,
  settled,
  slowTest,
} from "./browser.js";
import { startServer } from "./server.js";

/** Without motion, the program does not pause before its reply. */
function gameTest(name, address, body, test = pageTest) {
  test(name, address, async (page) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await body(page);
  });
}

const BAD_MOVE = /^The address has a move that cannot be played/;

const cell = (page, start) => page.locator(`.stage button[aria-label^="${start}"]`);
const labels = (page, part) =>
  page
    .locator(`.stage button[aria-label*="${part}"]`)
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
const moves = async (page) =>
  (await page.locator(".record td + td").allTextContents()).filter(Boolean);

async function click(page, ...starts) {
  for (const start of starts) await cell(page, start).click({ force: true });
  await settled(page);
}

gameTest("Nim is won by leaving a nim-sum of 0", "nim?values=1&binary=1", async (page) => {
  assert.deepEqual(await labels(page, "a win"), ["Take 2 from heap 1, a win"]);
  assert.equal(await page.locator(".value.loss").count(), 11);
  assert.deepEqual(await page.locator(".bits").allTextContents(), [
    "421",
    "011",
    "100",
    "101",
    "010",
  ]);
  await click(page, "Take 2 from heap 1");
  assert.equal((await labels(page, "taken by the program")).length, 1);
  await press(page, "Hint");
  await says(page, /Hint: .* \(a win\)/);
  await fits(page, "nim");
  while (await page.locator(".counter").count()) {
    await page.locator(".counter:has(.win)").first().click();
    await settled(page);
  }
  await says(page, /You win/);
  await reload(page);
  await says(page, /You win/);
  await press(page, "Take back");
  await says(page, /Your move/);
  await press(page, "New game");
  assert.deepEqual(await moves(page), []);
  await check(page, "Program begins");
  await says(page, /The program takes 2 from heap 1/);
});

gameTest("Nim has other rules, and keys", "nim?heaps=1,1&misere=1&values=1", async (page) => {
  await click(page, "Take 1 from heap 1, a win");
  await says(page, /You win.*last loses/);
  await choose(page, "Example", "Take a square");
  assert.match(page.url(), /heaps=40&values=1&take=squares$/);
  await page.getByLabel("Heaps", { exact: true }).last().fill("21");
  await keys(page, "Enter");
  // The losing heaps up to 21 are 0 2 5 7 10 12 15 17 20.
  const winning = [16, 9, 4, 1].map((take) => `Take ${take} from heap 1, a win`);
  assert.deepEqual(await labels(page, "a win"), winning);
  await cell(page, "Take 21 ").focus();
  await keys(page, "2");
  await says(page, /^You cannot take 2 from heap 1: the rules do not allow that amount\.$/);
  await fits(page, "nim-squares");
  await keys(page, ...Array(5).fill("ArrowRight"), "Enter");
  assert.deepEqual(await moves(page), ["1:16", "1:1"]);
  assert.equal(await page.locator(".counters :focus").count(), 1);
});

gameTest("Wythoff's queen wins on the losing squares", "wythoff?values=1", async (page) => {
  assert.deepEqual(await labels(page, "a win"), ["7,4, a move, a win"]);
  await check(page, "Show the losing squares");
  const losing = (await labels(page, "losing")).map((label) => label.split(", ")[0]);
  assert.equal(losing.join(" "), "6,10 4,7 10,6 3,5 7,4 5,3 1,2 2,1 0,0");
  await cell(page, "12,9,").focus();
  await keys(page, "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter");
  await says(page, /^You cannot move the queen to 10,8: it takes 2 and 1, which are not equal\.$/);
  await click(page, "12,10");
  await says(page, /^You cannot move the queen to 12,10: she never goes up or to the right\.$/);
  await cell(page, "10,8").focus();
  await keys(page, "ArrowUp", "Enter");
  assert.equal((await moves(page))[0], "10,9");
  await reload(page);
  assert.match((await labels(page, "the queen"))[0], /a losing square/);
  await press(page, "Hint");
  await says(page, /Hint: .*a loss.*Every move loses/);
  await fits(page, "wythoff");
  await type(page, "Pile A, across", "9");
  await click(page, "0,0,");
  await says(page, /You win/);
});

gameTest("Only the centre draws against a corner", "mnk?second=1&moves=1,1", async (page) => {
  await check(page, "Show each move's value");
  assert.deepEqual(await labels(page, "a draw"), ["2,2: empty, a draw"]);
  assert.equal((await labels(page, "a loss in 6 plies")).length, 7);
  await press(page, "Hint");
  await says(page, /Hint: mark row 2, column 2 \(a draw\)/);
  await fits(page, "mnk");
  await cell(page, "1,1").focus();
  await keys(page, "Space");
  await says(page, /^You cannot mark row 1, column 1: it is taken by X\.$/);
  await keys(page, "ArrowRight", "Space");
  while (await page.locator("[data-legal]").count()) {
    await page.locator("[data-legal]").first().click();
    await settled(page);
  }
  await says(page, /The program wins. X has 3 in a row/);
  assert.equal(await page.locator(".strokes path").count(), 1);
  await open(page, "mnk?board=XX.X./OO..O&k=4");
  await click(page, "1,3");
  await says(page, /You win/);
  assert.equal(await page.locator(".strokes path").getAttribute("d"), "M0.2 0.5l3.6 0");
  await open(page, "mnk?board=XOX/XOO/OX.");
  await click(page, "3,3");
  await says(page, /It is a draw/);
});

gameTest("The user's move shows while the program thinks", "checkers?time=10s", async (page) => {
  const corner = () => page.locator("[data-square]").first().getAttribute("data-square");
  assert.equal(await corner(), "32");
  await cell(page, "11:").click();
  await cell(page, "15:").click();
  await says(page, /thinking/);
  assert.deepEqual(await labels(page, "15:"), ["15: black man"]);
  await press(page, "Stop");
  await says(page, /has not moved/);
  await page.getByRole("button", { name: "Go on" }).click();
  await says(page, /thinking/);
  await press(page, "Take back");
  assert.deepEqual(await moves(page), []);
  await choose(page, "Thinking time", "0.2s");
  await check(page, "Program begins");
  await says(page, /plays \d+-\d+ \(not proved best\). Your move, as White/);
  assert.equal(await corner(), "1");
  await check(page, "Show each move's value");
  assert.equal(await page.locator(".value.unproved").count(), 7);
  await fits(page, "checkers");
  await open(page, "checkers?time=0.2s&moves=1. 11-15 22-18");
  assert.deepEqual(await moves(page), ["11-15", "22-18"]);
  await click(page, "9:", "13:");
  await says(page, /^You cannot play 9-13: a capture is compulsory: 15x22\.$/);
  await open(page, "checkers?time=0.2s&second=1&moves=11-15 22-18");
  await says(page, /plays 15x22. Your move, as White: you must capture/);
  assert.equal(await page.locator("[data-captured]").getAttribute("data-square"), "18");
});

gameTest("Checkers takes either route", "checkers?fen=B:W6,7,14,15:B2&time=0.2s", async (page) => {
  await says(page, /you must capture/);
  await click(page, "2:", "18:");
  await says(page, /^You cannot play 2.18: it could be 2x9x18 or 2x11x18, so press each landing/);
  await click(page, "9:", "18:");
  assert.equal((await moves(page))[0], "2x9x18");
  await press(page, "Take back");
  await cell(page, "2:").focus();
  await keys(page, "Enter", "Escape");
  assert.equal(await page.locator(".board [aria-pressed]").count(), 0);
  await keys(page, "Enter", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "Enter");
  await keys(page, "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Enter");
  assert.equal((await moves(page))[0], "2x11x18");
});

gameTest(
  "The endgames of checkers have the values in their names",
  "checkers",
  async (page) => {
    const names = await page
      .getByRole("option", { name: /: (Black wins|a draw)$/ })
      .allTextContents();
    assert.equal(names.length, 4);
    for (const name of names.toReversed()) {
      await choose(page, "Example", name);
      const outcome = await page.evaluate(async () => {
        const { Job } = await import("./core/job.js");
        const fen = document.querySelector(".fen code").textContent;
        return (await new Job(new AbortController().signal).solved("checkers solve", [fen]))
          .outcome;
      });
      assert.equal(outcome, name.endsWith("wins") ? "win" : "draw", name);
    }
    await check(page, "Show each move's value");
    assert.match((await labels(page, "black king"))[0], /1-5, a win within 11 plies/);
  },
  slowTest,
);

gameTest(
  "Hints win an endgame from an empty cache",
  "",
  async (page) => {
    const server = await startServer("--threads", "1");
    try {
      await open(page, "checkers?fen=B:WK1,K32:BK14,K18,K19&time=0.2s", server.url);
      for (let plies = 39; plies > 0; plies -= 2) {
        // Real clicks are slower, and other tests make them.
        await page.getByRole("button", { name: "Hint" }).dispatchEvent("click");
        if (plies === 39) await page.getByText("preparing the endgame databases").waitFor();
        await settled(page);
        const hint = await page.locator(".news").textContent();
        assert.match(
          hint,
          new RegExp(`^Hint: play \\S+ \\(a win within ${plies} pl(y|ies)\\)\\.$`),
        );
        for (const square of hint.split(" ")[2].split(/[-x]/)) {
          await cell(page, `${square}:`).dispatchEvent("click");
        }
        await settled(page);
      }
      await says(page, /^You win! White has no move/);
    } finally {
      await page.goto("about:blank");
      await server.stop();
    }
  },
  serverTest,
);

gameTest("A game refuses a bad address in words", "nim?heaps=10^100", async (page) => {
  await says(page, /up to 8 heaps/);
  const markup = encodeURIComponent(MARKUP);
  for (const [address, message] of [
    [`nim?take=${markup}`, /^“<img/],
    [`wythoff?moves=${markup}`, BAD_MOVE],
    ["wythoff?a=1e30", /piles of up to 24/],
    [`mnk?k=${markup}`, /<img/],
    ["mnk?board=1x600", /up to 19x19/],
    [`checkers?moves=${markup}`, BAD_MOVE],
    ["checkers?fen=B:W9:B9", /twice/],
    ["mnk?moves=1,1+1,1", BAD_MOVE],
  ]) {
    await page.goto(`${page.url().split("#")[0]}#/${address}`);
    await says(page, message);
    assert.equal(await page.locator("main img, .grid:visible, .heaps:visible").count(), 0);
  }
  await press(page, "New game");
  await says(page, /Your move, as X/);
  await open(page, "nim?misere=0&second=false&values=perhaps");
  await says(page, /“values”.*left out/);
  await says(page, /^Your move: whoever moves last wins/);
});
