// How the user holds a view: the mode, the tool and the focus. Undo builds a view afresh, and keeps these.

const CONTROLS = "button, input, select, textarea, [tabindex]";

/** @param {Element} control */
const nameOf = (control) => control.ariaLabel?.split(":")[0] ?? control.textContent;

/** @param {HTMLElement} view @returns {(signal: AbortSignal) => void} puts the view's new content in the same posture */
export function notePosture(view) {
  const chosen = [...view.querySelectorAll("[data-posture] :checked")].map((input) => ({
    group: input.closest("[data-posture]")?.ariaLabel,
    value: input.getAttribute("value"),
  }));
  const focused = document.activeElement;
  const name = focused && view.contains(focused) ? nameOf(focused) : null;
  return (signal) => {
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
    view.focus({ preventScroll: true });
    // A board appears only once the solver has read it.
    const watcher = new MutationObserver(refocus);
    function refocus() {
      const same = [...view.querySelectorAll(CONTROLS)].find((it) => name && nameOf(it) === name);
      const isWanted = document.activeElement === view && !signal.aborted;
      if (isWanted && (same instanceof HTMLElement || same instanceof SVGElement))
        same.focus({ preventScroll: true });
      if (!isWanted || document.activeElement !== view) watcher.disconnect();
    }
    watcher.observe(view, { subtree: true, childList: true, attributes: true });
    refocus();
  };
}
