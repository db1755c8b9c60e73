// What a user does in any view. Each action waits for the answers that it asks for.

import { settled } from "./browser.js";

export const control = (page, label) => page.getByLabel(label, { exact: true });
export const inAddress = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
  await settled(page);
}

export async function choose(page, label, option) {
  await control(page, label).selectOption(option);
  await settled(page);
}

export async function check(page, label) {
  await control(page, label).check();
  await settled(page);
}

/** Fills a field, and leaves it. */
export async function type(page, label, text) {
  const field = control(page, label).and(page.locator("input, textarea"));
  // In Firefox, Playwright adds to what a field of numbers holds.
  await field.evaluate((it) => it.type === "number" && (it.value = ""));
  await field.fill(text);
  await field.blur();
  await settled(page);
}
