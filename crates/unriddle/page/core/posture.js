// How the user holds a view: the mode, the tool and the focus. Undo builds a view afresh, and keeps these.

const CONTROLS = "button, input, select, textarea, [tabindex]";

/** @param {Element} control */
const nameOf = (control) => control.ariaLabel?.split(":")[0] ?? control.textContent;

/** @param {HTMLElement} view @returns {() => void} puts the view's new content in the same posture */
export function notePosture(view) {
  const chosen = [...view.querySelectorAll("[data-posture] :checked")].map((input) => ({
    group: input.closest("[data-posture]")?.ariaLabel,
    value: input.getAttribute("value"),
  }));
  const focused = document.activeElement;
  const name = focused && view.contains(focused) ? nameOf(focused) : null;
  return () => {
    for (const input of view.querySelectorAll("input")) {
      const group = input.closest("[data-posture]")?.ariaLabel;
      const wasChosen = chosen.some((it) => it.group === group && it.value === input.value);
      if (wasChosen && !input.checked) {
        input.checked = true;
        // No event, which would count as an edit.
        input.onchange?.(new Event("change"));
      }
    }
    if (name === null || focused?.isConnected) return;
    const same = [...view.querySelectorAll(CONTROLS)].find((it) => name && nameOf(it) === name);
    (same instanceof HTMLElement ? same : view).focus({ preventScroll: true });
  };
}
