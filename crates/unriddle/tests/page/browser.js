// A headless browser for the tests of one process, and the server or the site that it opens.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { startHost } from "./host.js";
import { startServer } from "./server.js";

const { env } = process;
// The shell has no windows to set up, so its pages open much sooner.
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium";
const FIND_FIREFOX = "command -v firefox-esr || command -v firefox";
export const IS_FIREFOX = env.UNRIDDLE_BROWSER === "firefox";
export const IS_SITE = env.UNRIDDLE_TRANSPORT === "site";
/** The site is then taken to have modules that were built with no optimisation. */
export const IS_QUICK_SITE = IS_SITE && env.UNRIDDLE_EXAMPLES !== "all";
const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 360, height: 740 };

/** Text that would run, or add an element, if it were ever taken for markup. */
export const MARKUP = `<img/src=x/onerror=alert(1)>"'&</svg>`;

function launch() {
  const found = (command) => execSync(command, { encoding: "utf8" }).trim();
  if (IS_FIREFOX) {
    // This channel drives an ordinary Firefox, and not Playwright's own build. From 1.65 on,
    // Playwright sends it a command that Firefox 153 lacks.
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: env.FIREFOX ?? found(FIND_FIREFOX),
    });
  }
  const executablePath = env.CHROMIUM ?? found(FIND_CHROMIUM);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export const [server, browser] = await Promise.all([
  (IS_SITE ? startHost : startServer)(),
  launch(),
]);
after(() => Promise.all([server.stop(), browser.close()]));

/** In Firefox, Playwright fills a field by script, and the browser then reports no change as it would after typing. */
function reportChanges() {
  const filled = new Set();
  const report = ({ target }) =>
    filled.delete(target) && target.dispatchEvent(new Event("change", { bubbles: true }));
  addEventListener(
    "input",
    ({ target, isTrusted }) => isTrusted || target.matches("select") || filled.add(target),
    true,
  );
  addEventListener("focusout", report, true);
  addEventListener(
    "keydown",
    (event) => event.key === "Enter" && event.target.matches("input") && report(event),
  );
}

/** Loads an address such as `slide?board=…` afresh, and waits for its first answers. */
export async function open(page, address, url = server.url) {
  await page.goto("about:blank");
  // With no `?`, a view would open as it was left.
  await page.goto(`${url}#/${address}${!address || address.includes("?") ? "" : "?"}`);
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Waits until the view shows, and no job runs. */
export function settled(page) {
  return page.waitForFunction(
    () => document.querySelector("main[data-view]") && !document.querySelector("[data-busy]"),
  );
}

/** Presses a button, and waits for the answers that it asks for. */
export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

/** Waits until a status line matches. */
export async function says(page, pattern) {
  const lines = page.getByRole("status");
  await lines
    .filter({ hasText: pattern })
    .first()
    .waitFor()
    .catch(async () => {
      assert.match((await lines.allTextContents()).join("\n"), pattern);
    });
}

/**
 * Checks that the view fits a wide window and a narrow one. With $UNRIDDLE_SCREENSHOTS, it saves
 * pictures of them in that folder, the wide one light and the narrow one dark.
 */
export async function fits(page, name) {
  for (const [size, colorScheme] of [
    [NARROW, "dark"],
    [WIDE, "light"],
  ]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    if (env.UNRIDDLE_SCREENSHOTS) {
      const path = join(env.UNRIDDLE_SCREENSHOTS, `${name}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true, animations: "disabled" });
    }
    assert.ok(width <= size.width, `${name} is ${width} wide in a window of ${size.width}`);
  }
}

/** On the site, a job learns of its stop by failing to load a blob. */
const isFault = (line) => line.type() === "error" && !line.location().url.startsWith("blob:");

/** The same as `pageTest`, for what only the server does. */
export const serverTest = IS_SITE ? () => {} : pageTest;

/** The same, for a search that is too long without optimisation. */
export const slowTest = IS_QUICK_SITE ? () => {} : pageTest;

/** A test on a page of its own. It fails on a script error, a dialog, or a request to elsewhere. */
export function pageTest(name, address, body, serviceWorkers = "block") {
  test(name, async () => {
    const page = await browser.newPage({ viewport: WIDE, serviceWorkers });
    const faults = [];
    if (IS_FIREFOX) await page.addInitScript(reportChanges);
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => isFault(line) && faults.push(line.text()));
    page.on("dialog", (dialog) => (faults.push(dialog.message()), dialog.dismiss()));
    page.on("request", (request) => {
      if (!/^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    try {
      await open(page, address);
      await body(page, faults);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}
