// Light and dark: the system's choice, until the user makes another.

import { keep, recall } from "./storage.js";

/** @param {HTMLElement} toggle */
export function offerThemes(toggle) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("theme") || null;
  const apply = () => {
    const theme = chosen ?? (system.matches ? "dark" : "light");
    document.documentElement.style.colorScheme = theme;
    toggle.ariaPressed = String(theme === "dark");
  };
  toggle.onclick = () => {
    const dark = toggle.ariaPressed !== "true";
    chosen = dark === system.matches ? null : dark ? "dark" : "light";
    keep("theme", chosen ?? "");
    apply();
  };
  system.onchange = apply;
  apply();
}
