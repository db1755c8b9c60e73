// The tests of every view in one process, so that they share one browser and one server.

import { readdirSync } from "node:fs";
import { IS_QUICK_SITE, IS_SITE } from "./browser.js";

const elsewhere = ["server.test.js", ...(IS_SITE ? [] : ["site.test.js"])];
// Undo and saving are the same on both transports, and their tests are the longest.
if (IS_QUICK_SITE) elsewhere.push("work.test.js");
const isView = (name) => name.endsWith(".test.js") && !elsewhere.includes(name);
const names = readdirSync(new URL(".", import.meta.url)).filter(isView);
await Promise.all(names.map((name) => import(`./${name}`)));
