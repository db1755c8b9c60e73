// The menu of ready instances.

import { select } from "./controls.js";

/**
 * It names the example that is on show, or else says that the instance is the user's own.
 * @template T @param {Record<string, T>} examples by title @param {(example: T) => unknown} choose
 */
export function exampleMenu(examples, choose) {
  const titles = Object.keys(examples);
  const choices = Object.fromEntries([["", "Your own"], ...titles.map((title) => [title, title])]);
  const menu = select("Example", choices, "", (title) => choose(examples[title]));
  menu.input.options[0].disabled = true;
  return {
    element: menu,
    /** @param {(example: T) => boolean} isOnShow */
    show(isOnShow) {
      menu.input.value = titles.find((title) => isOnShow(examples[title])) ?? "";
    },
  };
}

/** Whether each setting of an example is in force. @param {object} example @param {Record<string, unknown>} settings */
export function agrees(example, settings) {
  return Object.entries(example).every(([name, value]) => settings[name] === value);
}
