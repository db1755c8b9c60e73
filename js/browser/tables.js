// Tables in IndexedDB. Each is a blob, which a worker can read piece by piece without waiting.

import { surplus } from "../solver/shelf.js";

/** @typedef {{ name: string, file: Blob, bytes: number, time: number }} Stored */

const STORE = "tables";

/**
 * Gives the tables that there were, once all is done.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore, tables: Stored[]) => void} change
 * @returns {Promise<Stored[]>}
 */
function transact(mode, change) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("unriddle", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const tables = transaction.objectStore(STORE).getAll();
      tables.onsuccess = () => change(transaction.objectStore(STORE), tables.result);
      transaction.oncomplete = () => resolve(tables.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** It is empty where the browser blocks sites' data. */
export async function shelf() {
  const tables = await transact("readonly", () => {}).catch(() => []);
  return new Map(tables.map(({ name, file }) => [name, file]));
}

/** @param {string} name @param {Blob} file */
export async function keepTable(name, file) {
  const table = { name, file, bytes: file.size, time: Date.now() };
  await transact("readwrite", (store, tables) => {
    const others = tables.filter((it) => it.name !== name);
    for (const old of surplus([table, ...others])) store.delete(old.name);
    store.put(table);
  });
}
