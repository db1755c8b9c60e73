// Light and dark: the system's choice, until the user makes another.

/** A browser that blocks sites' data throws, and the choice then lasts until a reload. @template T @param {(storage: Storage) => T} use */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {HTMLElement} toggle */
export function offerThemes(toggle) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = stored((storage) => storage.getItem("theme"));
  const apply = () => {
    const theme = chosen ?? (system.matches ? "dark" : "light");
    document.documentElement.style.colorScheme = theme;
    toggle.ariaPressed = String(theme === "dark");
  };
  toggle.onclick = () => {
    const dark = toggle.ariaPressed !== "true";
    chosen = dark === system.matches ? null : dark ? "dark" : "light";
    stored((storage) => (chosen ? storage.setItem("theme", chosen) : storage.removeItem("theme")));
    apply();
  };
  system.onchange = apply;
  apply();
}
