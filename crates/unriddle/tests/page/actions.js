// What a user does in any view. Each action waits for the answers that it asks for.

import { settled } from "./browser.js";

export const control = (page, label) => page.getByLabel(label, { exact: true });
export const cell = (page, row, col) =>
  page.getByRole("button", { name: `Row ${row}, column ${col}:` });
export const texts = (page, selector) => page.locator(selector).allTextContents();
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

export async function click(page, ...places) {
  for (const place of places) await cell(page, ...place).click();
  await settled(page);
}

/** Drags in one leap between two cells of a square board. */
export async function drag(page, selector, side, from, to) {
  const surface = page.locator(selector).first();
  await surface.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await surface.boundingBox();
  const move = ([row, col]) =>
    page.mouse.move(x + ((col - 0.5) * width) / side, y + ((row - 0.5) * height) / side);
  await move(from);
  await page.mouse.down();
  await move(to);
  await page.mouse.up();
  await settled(page);
}

export async function goTo(page, step) {
  const slider = page.getByLabel("Step");
  await slider.fill(step === "end" ? await slider.getAttribute("max") : String(step));
}
