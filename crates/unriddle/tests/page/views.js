// The tests of every view in one process, so that they share one browser and one server.

import { readdirSync } from "node:fs";
import "./browser.js";

const isView = (name) => name.endsWith(".test.js") && name !== "server.test.js";
const names = readdirSync(new URL(".", import.meta.url)).filter(isView);
await Promise.all(names.map((name) => import(`./${name}`)));
