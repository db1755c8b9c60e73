// Shows the view that the address names.

import { GROUPS } from "./catalogue.js";
import { Address } from "./core/address.js";
import { div, element, paragraph, update } from "./core/dom.js";
import { offerThemes } from "./core/theme.js";

/**
 * @import { View } from "./catalogue.js"
 *
 * What a view's `mount` is given. The signal aborts when the user leaves the view.
 * @typedef {{ address: Address, signal: AbortSignal }} Context
 */

/** An element that index.html has. @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const [main, nav, menu] = ["main", "#views", "#menu"].map(find);
let visit = new AbortController();

/** @param {View} view @param {...(Node | string)} content */
function link(view, ...content) {
  return element("a", { href: `#/${view.name}` }, ...content);
}

/** @param {string} unknown what the address names in place of a view */
function home(unknown) {
  const card = (/** @type {View} */ view) =>
    link(view, element("strong", {}, view.title), element("span", {}, view.about));
  return [
    element("h1", {}, "Exact answers to puzzles"),
    paragraph("lead", "The shortest solution, the exact count and the winner, each proved."),
    ...(unknown ? [warning("The address names no view. Choose one below.")] : []),
    ...GROUPS.flatMap((group) => [
      element("h2", {}, group.title),
      div("cards", ...group.views.map(card)),
    ]),
  ];
}

/** @param {string} href */
function loadStyles(href) {
  const sheet = element("link", { rel: "stylesheet", href });
  document.head.append(sheet);
  return new Promise((onload, onerror) => update(sheet, { onload, onerror }));
}

/** @param {View} view @param {Context} context */
async function page(view, context) {
  const heading = [element("h1", {}, view.title), paragraph("lead", view.about)];
  const [path, styles] = [`./views/${view.name}.js`, `views/${view.name}.css`];
  const loaded = document.querySelector(`link[href="${styles}"]`);
  // eslint-disable-next-line no-unsanitized/method -- the name comes from the catalogue
  const module = await Promise.all([import(path), loaded ?? loadStyles(styles)]).then(
    ([module]) => module,
    () => null,
  );
  if (!module) {
    const lost = "This view could not be loaded. Start `unriddle serve` again, and reload.";
    return [...heading, warning(lost)];
  }
  if (context.signal.aborted) return [];
  const content = module.mount(context);
  return [...heading, ...[...context.address.refused].map(refusal), content];
}

/** @param {string} name */
function refusal(name) {
  return warning(
    `The address had a value for “${name}” that is wrong or too large, so it was left out.`,
  );
}

/** @param {string} text */
function warning(text) {
  return element("p", { class: "message bad refusal", role: "status" }, text);
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const address = new Address(signal);
  const view = GROUPS.flatMap((group) => group.views).find((it) => it.name === address.view);
  const content = view ? await page(view, { address, signal }) : home(address.view);
  if (signal.aborted) return;
  main.replaceChildren(...content);
  main.dataset.view = view?.name ?? "home";
  document.title = view ? `${view.title} · unriddle` : "unriddle";
  menu.ariaExpanded = "false";
  for (const item of nav.querySelectorAll("a")) {
    item.ariaCurrent = item.hash === `#/${view?.name}` ? "page" : null;
  }
}

nav.append(
  ...GROUPS.flatMap((group) => [
    element("p", {}, group.title),
    ...group.views.map((view) => link(view, view.title)),
  ]),
);
menu.onclick = () => (menu.ariaExpanded = String(menu.ariaExpanded !== "true"));
find("#skip").onclick = () => main.focus();
offerThemes(find("#theme"));
addEventListener("hashchange", async () => {
  await show();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
});
// A page that the browser keeps for its Back button would otherwise keep its jobs running.
addEventListener("pagehide", () => visit.abort());
addEventListener("pageshow", (event) => event.persisted && show());
show();
