// What the views share: the menu, the themes, and the life of a job.

import assert from "node:assert/strict";
import { GROUPS } from "../../page/catalogue.js";
import { choose } from "./actions.js";
import {
  IS_FIREFOX,
  MARKUP,
  fits,
  open,
  pageTest,
  press,
  reload,
  says,
  serverTest,
  settled,
} from "./browser.js";
import { startServer } from "./server.js";

const VIEWS = GROUPS.flatMap((group) => group.views);
const LONG_JOB = "queens?size=20";

pageTest("the menu leads to every view, and each starts without a fault", "", async (page) => {
  await fits(page, "home");
  for (const { name, title } of VIEWS) {
    await page.getByRole("navigation").getByRole("link", { name: title, exact: true }).click();
    await page.locator(`main[data-view="${name}"]`).waitFor();
    await settled(page);
    assert.equal(await page.title(), `${title} · unriddle`);
    assert.equal(await page.locator(".message.bad").count(), 0, name);
  }
  await page.goBack();
  await page.locator(`main[data-view="${VIEWS.at(-2).name}"]`).waitFor();
});

pageTest("a narrow window has a menu for the keyboard", encodeURI(MARKUP), async (page) => {
  await page.setViewportSize({ width: 360, height: 740 });
  assert.equal(await page.getByRole("navigation").isVisible(), false);
  for (const key of ["Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "Enter"]) {
    await page.keyboard.press(key);
  }
  await page.locator('main[data-view="slide"]:focus').waitFor();
  assert.equal(await page.getByRole("navigation").isVisible(), false);
});

pageTest("an address that names no view says so", "cubes", async (page) => {
  assert.match(await page.locator(".message.bad").textContent(), /names no view/);
  await page.getByRole("link", { name: "unriddle" }).click();
  await page.locator(".message.bad").waitFor({ state: "detached" });
});

pageTest("the theme follows the system until the user chooses", "", async (page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  // Playwright cannot change the system's theme in Firefox.
  if (IS_FIREFOX) await press(page, "Dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("button", { name: "Dark", pressed: true }).waitFor();
  assert.notEqual(await background(), light);
  await press(page, "Dark");
  await reload(page);
  assert.equal(await background(), light);
});

serverTest("leaving the view ends its job", "", async (page) => {
  await page.goto(`${page.url().split("#")[0]}#/${LONG_JOB}`);
  await page.locator(".working .note", { hasText: /counting/ }).waitFor();
  const ended = page.waitForEvent("requestfailed");
  await page.getByRole("link", { name: "Nim" }).click();
  assert.match((await ended).url(), /api\/jobs$/);
});

serverTest(
  "a server that has gone is named, and the page goes on when it is back",
  "",
  async (page, faults) => {
    const { url, stop } = await startServer();
    await open(page, "slide", url).finally(stop);
    await choose(page, "Example", "An easy spiral");
    await says(page, /Start unriddle serve again/);
    const again = await startServer("--port", new URL(url).port);
    try {
      await page.getByRole("button", { name: "Row 3, column 2: blank" }).waitFor();
      await press(page, "Solve");
      await says(page, /^5 moves, proved shortest/);
    } finally {
      await again.stop();
    }
    // The browser logs the lost connection.
    faults.length = 0;
  },
);

serverTest("a sixth busy tab waits until another is closed", "", async (page, faults) => {
  const [browser, url] = [page.context().browser(), page.url().split("#")[0]];
  const tabs = await Promise.all(Array.from({ length: 5 }, () => browser.newPage()));
  try {
    const begin = async (tab) => {
      await tab.goto(`${url}#/${LONG_JOB}`);
      await tab.locator(".working .note", { hasText: /counting/ }).waitFor();
    };
    await Promise.all(tabs.map(begin));
    await page.goto(`${url}#/slide`);
    await says(page, /Other tabs keep the solver busy/);
  } finally {
    await Promise.all(tabs.map((tab) => tab.close()));
  }
  await page.getByRole("button", { name: "Row 4, column 1: blank" }).waitFor();
  // The browser logs each refusal.
  faults.length = 0;
});
