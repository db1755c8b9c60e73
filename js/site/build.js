// Puts the site together, in a folder that already holds the manual and the modules: build.js FOLDER

import { createHash } from "node:crypto";
import {
  appendFileSync,
  cpSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; " +
  "base-uri 'none'; form-action 'none'";

const site = process.argv[2];
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

cpSync("crates/unriddle/page", site, { recursive: true });
for (const part of ["browser", "solver", "site/extras.js", "site/transport.js"]) {
  const filter = (/** @type {string} */ path) => !path.endsWith(".d.ts");
  cpSync(join("js", part), join(site, "js", part), { recursive: true, filter });
}
writeFileSync(join(site, "core/transport.js"), 'export * from "../js/site/transport.js";\n');

// A static host sends no content policy, so the page holds its own.
const page = read(join(site, "index.html"))
  .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`)
  .replace("</head>", '<script type="module" src="js/site/extras.js"></script>$&');
writeFileSync(join(site, "index.html"), page);

// The search takes these signs for operators, so an option such as --max-length would find nothing.
const PLAIN_QUERIES = `
const searchWithOperators = search;
search = (query) => searchWithOperators(query.replace(/[-+:^~]/g, " "));
`;
appendFileSync(join(site, "manual/search/worker.js"), PLAIN_QUERIES);

const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => statSync(join(site, file)).isFile())
  .map((file) => file.replaceAll(sep, "/"))
  .sort();
const release = createHash("sha256");
for (const file of files) release.update(file).update(readFileSync(join(site, file)));
const constants = `const RELEASE = "${release.digest("hex")}";\nconst FILES = ${JSON.stringify(files)};\n`;
writeFileSync(join(site, "offline.js"), constants + read("js/site/offline.js"));
