// Light and dark: the system's choice, until the user makes another.

/** @param {HTMLElement} toggle */
export function offerThemes(toggle) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const theme = localStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
    document.documentElement.style.colorScheme = theme;
    toggle.ariaPressed = String(theme === "dark");
  };
  toggle.onclick = () => {
    const dark = toggle.ariaPressed !== "true";
    if (dark === system.matches) localStorage.removeItem("theme");
    else localStorage.setItem("theme", dark ? "dark" : "light");
    apply();
  };
  system.onchange = apply;
  apply();
}
