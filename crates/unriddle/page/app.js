// Shows the view that the address names.

import { GROUPS } from "./catalogue.js";
import { Address, readLocation } from "./core/address.js";
import { div, element, paragraph, update } from "./core/dom.js";
import { notePosture } from "./core/posture.js";
import { untilServerAnswers } from "./core/server.js";
import { offerThemes } from "./core/theme.js";
import { Toolbar } from "./core/toolbar.js";
import { UNTIL_BACK } from "./core/transport.js";
import { handOverTyping } from "./core/typing.js";
import { Work } from "./core/work.js";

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
/** Of each view that has been opened. @type {Map<string, Work>} */
const works = new Map();
const toolbar = new Toolbar(restore);
const [title, body] = [div("title"), div("view")];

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
  const [path, styles] = [`./views/${view.name}.js`, `views/${view.name}.css`];
  const loaded = document.querySelector(`link[href="${styles}"]`);
  // eslint-disable-next-line no-unsanitized/method -- the name comes from the catalogue
  const module = await Promise.all([import(path), loaded ?? loadStyles(styles)]).then(
    ([module]) => module,
    () => null,
  );
  if (!module) {
    // A browser remembers that a module failed, until a reload.
    untilServerAnswers(context.signal).then((answers) => answers && location.reload());
    return [warning(`This view could not be loaded. It opens ${UNTIL_BACK}.`)];
  }
  if (context.signal.aborted) return [];
  const content = module.mount(context);
  return [...[...context.address.refused].map(refusal), content];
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

/** @param {string} view */
function workOf(view) {
  /** @type {Work} */
  const work = works.get(view) ?? new Work(view, () => toolbar.show({ view, work }));
  works.set(view, work);
  return work;
}

/** Shows the state that undo or redo has led to, and keeps the page still. */
async function restore() {
  const resume = notePosture(main);
  body.style.minHeight = `${body.offsetHeight}px`;
  body.dataset.busy = "";
  await show(true);
  delete body.dataset.busy;
  resume(visit.signal);
}

function leave() {
  handOverTyping();
  visit.abort();
}

async function show(isRestoring = false) {
  if (isRestoring) visit.abort();
  else leave();
  visit = new AbortController();
  const [{ signal }, named] = [visit, readLocation()];
  const view = GROUPS.flatMap((group) => group.views).find((it) => it.name === named.view);
  if (view) {
    const work = workOf(view.name);
    // An address of its own, met again by a reload or from another view, may be older than the work.
    const isReturn = !named.isLink && main.dataset.view !== view.name;
    if (!isRestoring) work.open((isReturn ? work.latest : null) ?? named.state);
    const content = await page(view, { address: new Address(view.name, work, signal), signal });
    if (signal.aborted) return;
    body.replaceChildren(...content);
    if (!isRestoring) {
      body.style.minHeight = "";
      title.replaceChildren(element("h1", {}, view.title), toolbar.element);
      main.replaceChildren(title, paragraph("lead", view.about), body);
    }
  } else {
    toolbar.show(null);
    main.replaceChildren(...home(named.view));
  }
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
addEventListener("pagehide", leave);
addEventListener("pageshow", (event) => event.persisted && show());
show();
