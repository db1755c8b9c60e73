// Tables as files, in a folder of their own inside the program's cache.

import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { surplus } from "../solver/shelf.js";

export const ENDING = ".unriddle-table";

export function shelf() {
  const { env, platform } = process;
  /** @type {Record<string, string | undefined>} */
  const own = { darwin: join(homedir(), "Library", "Caches"), win32: env.LOCALAPPDATA };
  const caches = own[platform] || env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(env.UNRIDDLE_CACHE || join(caches, "unriddle"), "js");
}

/** @param {string} name @param {Blob} file */
export async function keepTable(name, file) {
  const folder = shelf();
  const partial = join(folder, `${name}.${crypto.randomUUID()}${ENDING}`);
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(partial, /** @type {any} */ (file.stream()));
    await rename(partial, join(folder, name + ENDING));
  } finally {
    await rm(partial, { force: true });
  }
  const tables = [];
  for (const entry of (await readdir(folder)).filter((it) => it.endsWith(ENDING))) {
    const path = join(folder, entry);
    // Another process may have just renamed it.
    const found = await stat(path).catch(() => null);
    if (found) tables.push({ path, bytes: found.size, time: found.mtimeMs });
  }
  for (const { path } of surplus(tables)) await rm(path, { force: true });
}
