// What the browser keeps between visits.

/** For all tabs, or for this one. @typedef {"localStorage" | "sessionStorage"} Store */

/** Values that the browser refused, because it is full or blocks sites' data. They last until a reload. @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} name @param {Store} store @returns {string | null} */
export function recall(name, store = "localStorage") {
  try {
    return unkept.get(name) ?? window[store].getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @param {Store} store @returns {boolean} whether it will outlast a reload */
export function keep(name, value, store = "localStorage") {
  try {
    window[store].setItem(name, value);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, value);
    return false;
  }
}
