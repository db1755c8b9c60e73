// What the browser keeps between visits.

/** Values that the browser refused, because it is full or blocks sites' data. They last until a reload. @type {Map<string, string>} */
const unkept = new Map();

/** @param {string} name @returns {string | null} */
export function recall(name) {
  try {
    return unkept.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @returns {boolean} whether it will outlast a reload */
export function keep(name, value) {
  try {
    localStorage.setItem(name, value);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, value);
    return false;
  }
}
