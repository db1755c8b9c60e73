// What only the site does.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { open, pageTest, press, reload, says, server } from "./browser.js";
import { startHost } from "./host.js";

const HARD_24 = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11";

/** Asks through the page's own transport, and gives the last reply. */
function ask(page, family, verb, instance, options = {}) {
  const request = { family, verb, arguments: [instance], options };
  return page.evaluate(async (request) => {
    const { send } = await import("./core/transport.js");
    let last;
    await send(request, new AbortController().signal, (message) => (last = message));
    return last;
  }, request);
}

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

pageTest("Stop gives what was proved, with no shared memory", "", async (page) => {
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  await open(page, `slide?board=${HARD_24}`);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.locator(".working .note", { hasText: /\w/ }).waitFor();
  await press(page, "Stop");
  await says(page, /solution takes at least \d\d/);
});

pageTest("leaving the view frees its job's worker", "", async (page) => {
  // There are eight places at most.
  for (let visit = 0; visit < 9; visit++) {
    await page.goto(`${server.url}#/queens?size=20`);
    await page.locator(".working .note", { hasText: /counting/ }).waitFor();
    await page.getByRole("link", { name: "unriddle" }).click();
    await page.locator('main[data-view="home"]').waitFor();
  }
  assert.equal((await ask(page, "queens", "count", "6")).answer.count, "4");
});

pageTest("a job beyond the browser's memory names the command", "", async (page) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.25 }));
  await open(page, "paths?board=20x20");
  await says(page, /memory limit.*\nThat is beyond a browser\..*\nunriddle paths count \S+/s);
});

pageTest("tables outlast a reload, and a damaged one is rebuilt", "", async (page) => {
  const solve = async () => {
    await reload(page);
    const { answer } = await ask(page, "slide", "solve", "8 6 7/2 5 4/3 0 1", { tables: "100K" });
    assert.equal(answer.length, 31);
    return answer.notes ?? [];
  };
  const stored = () =>
    page.evaluate(async () => [...(await (await import("./js/browser/tables.js")).shelf()).keys()]);
  assert.deepEqual(await solve(), []);
  const [name] = await stored();
  await page.evaluate(async (name) => {
    const { keepTable, shelf } = await import("./js/browser/tables.js");
    const bytes = new Uint8Array(await (await shelf()).get(name).arrayBuffer());
    bytes[bytes.length - 9] ^= 1;
    await keepTable(name, new Blob([bytes]));
  }, name);
  assert.match((await solve()).join(), /damaged \(a checksum does not match\); rebuilding/);
  assert.deepEqual(await solve(), []);
});

pageTest("a solver that cannot be loaded is tried again", "", async (page, faults) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.getByRole("navigation").getByRole("link", { name: "Nim" }).click();
  await says(page, /could not be loaded/);
  await page.unroute("**/*.wasm");
  await says(page, /Your move/);
  // The browser logs the failed request.
  faults.length = 0;
});

pageTest("the package runs in a browser, where a listing waits for its loop", "", async (page) => {
  const host = await startHost("target/package");
  try {
    await page.goto(`${host.url}index.js`);
    const [count, taken, last] = await page.evaluate(async () => {
      const { paths } = await import("./index.js");
      const stopper = new AbortController();
      let [count, taken, last] = [0n, 0, null];
      for await (last of paths.list("9x9", { signal: stopper.signal })) {
        if (++taken !== 1000) continue;
        ({ count } = await paths.count("8x8"));
        // Time enough to list thousands more, if it did not wait.
        await new Promise((wake) => setTimeout(wake, 1000));
        stopper.abort();
      }
      return [count, taken, last.limit];
    });
    assert.deepEqual([count, last], [789360053252n, "interrupt"]);
    assert.ok(taken < 2500, `${taken} paths`);
  } finally {
    host.stop();
  }
});

pageTest("the manual has the pages of docs, and a search", "", async (page) => {
  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("link", { name: /^\W*Search$/ }).click();
  const found = page.locator("#mkdocs-search-results a[href*='using/wythoff.html']").first();
  await page.locator("#mkdocs-search-query").fill("--Wythoff");
  // It takes no key until it has built its index.
  await page.waitForFunction(
    () => {
      document.querySelector("#mkdocs-search-query").dispatchEvent(new Event("keyup"));
      return document.querySelector("#mkdocs-search-results a");
    },
    null,
    { polling: 200 },
  );
  await found.click();
  await page.getByRole("heading", { name: /Wythoff/, level: 1 }).waitFor();
  await page.goto(`${server.url}manual/docs/using/cover.html`);
  assert.ok(await page.locator("td code", { hasText: "dlx|matrix" }).count());
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.getByRole("link", { name: "Manual" }).waitFor();
});

pageTest(
  "after one visit all works offline, and a new release replaces the old",
  "",
  async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "unriddle-"));
    cpSync("target/site", folder, { recursive: true });
    const host = await startHost(folder);
    const change = (file, old, text) =>
      writeFileSync(
        join(folder, file),
        readFileSync(join(folder, file), "utf8").replace(old, text),
      );
    try {
      await open(page, "", host.url);
      await untilKept(page);
      change("app.js", "Exact answers", "Newer answers");
      change("offline.js", 'RELEASE = "', 'RELEASE = "2');
      await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        while (!registration.waiting) await new Promise((wake) => setTimeout(wake, 50));
      });
      host.stop();
      await reload(page);
      assert.match(await page.locator("h1").textContent(), /^Exact/);
      for (let visit = 1; !/^Newer/.test(await page.locator("h1").textContent()); visit++) {
        assert.ok(visit < 12, "the new release never takes over");
        // It needs a moment in which no page of the old one is open.
        await page.goto("about:blank");
        await page.waitForTimeout(200 * visit);
        await open(page, "", host.url);
      }
      assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);

      await open(page, "paths?board=3x3", host.url);
      await says(page, /^12 paths/);
      await page.getByRole("link", { name: "Manual" }).click();
      await page.getByRole("heading", { name: "unriddle", level: 1 }).waitFor();
    } finally {
      host.stop();
      rmSync(folder, { recursive: true });
    }
  },
  "allow",
);
