// The package that `scripts/site` made, installed in a project of its own outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const PROJECT = mkdtempSync(join(tmpdir(), "unriddle-"));
after(() => rmSync(PROJECT, { recursive: true }));
process.env.UNRIDDLE_CACHE = join(PROJECT, "cache");

writeFileSync(join(PROJECT, "package.json"), '{ "type": "module" }');
writeFileSync(join(PROJECT, "all.js"), 'export * from "unriddle";');
const archive = resolve("target/unriddle.tgz");
execFileSync("npm", ["install", "--offline", "--no-audit", "--silent", archive], { cwd: PROJECT });

export const unriddle = await import(pathToFileURL(join(PROJECT, "all.js")));
