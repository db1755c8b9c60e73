// A server and a headless Chromium for the tests of one process.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

const { env } = process;
// The shell has no windows to set up, so its pages open much sooner.
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium";
const CHROMIUM = env.CHROMIUM ?? execSync(FIND_CHROMIUM, { encoding: "utf8" }).trim();
const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 360, height: 740 };

/** Text that would run, or add an element, if it were ever taken for markup. */
export const MARKUP = `<img/src=x/onerror=alert(1)>"'&</svg>`;

const [server, browser] = await Promise.all([
  startServer(),
  chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] }),
]);
after(() => Promise.all([server.stop(), browser.close()]));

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

/** A test on a page of its own. It fails on a script error, a dialog, or a request to elsewhere. */
export function pageTest(name, address, body) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: WIDE });
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("dialog", (dialog) => (faults.push(dialog.message()), dialog.dismiss()));
    page.on("request", (request) => {
      if (!/^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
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
