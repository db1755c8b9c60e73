// Typing that a field has not yet handed over to its view.

/** @type {EventTarget | null} */
let field = null;
addEventListener("input", ({ target }) => (field = target), true);
for (const type of ["change", "focusout"]) addEventListener(type, () => (field = null), true);

/** @param {EventTarget | null} target */
export const isTypingIn = (target) => target === field;

/** A browser does this itself only when the field loses the focus. */
export function handOverTyping() {
  field?.dispatchEvent(new Event("change"));
}
