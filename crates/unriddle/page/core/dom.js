// Making elements. Strings become text nodes, never markup.

/** @typedef {Node | string | null | undefined | false} Child */
/**
 * A function under a name like `onclick` is a listener. Null and false leave an attribute out.
 * `style` is an object of CSS properties, since the page's policy forbids style attributes.
 * @typedef {Record<string, string | number | boolean | null | undefined | Styles | ((event: any) => unknown)>} Attributes
 * @typedef {Record<string, string | number>} Styles
 */

/** @template {HTMLElement | SVGElement} T @param {T} node @param {Attributes} attributes */
export function update(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === null || value === undefined || value === false) node.removeAttribute(name);
    else if (typeof value === "object") {
      for (const [key, it] of Object.entries(value)) node.style.setProperty(key, String(it));
    } else node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/** Replaces the children. @template {Element} T @param {T} node @param {Child[]} children */
export function fill(node, children) {
  node.replaceChildren();
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {...Child} children */
export function element(tag, attributes = {}, ...children) {
  return fill(update(document.createElement(tag), attributes), children);
}

/** A maker of elements that have only a class. @template {keyof HTMLElementTagNameMap} K @param {K} tag @returns {(name: string, ...children: Child[]) => HTMLElementTagNameMap[K]} */
function classed(tag) {
  return (name, ...children) => element(tag, { class: name }, ...children);
}

export const div = classed("div");
export const paragraph = classed("p");
export const section = classed("section");
export const span = classed("span");

/** An SVG element. @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {...Child} children */
export function shape(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(update(node, attributes), children);
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A long list or number then wraps at its commas. @param {string} text */
export function breakable(text) {
  return text.split(/(?<=,)/).flatMap((part) => [part, element("wbr")]);
}
