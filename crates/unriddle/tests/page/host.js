// A plain web host for the site: any folder, below a path, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function startHost(folder = "target/site") {
  const host = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(PATH) && join(folder, path.slice(PATH.length));
    const body = await readFile(file).catch(() => null);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = () => (host.close(), host.closeAllConnections());
  return { url: `http://127.0.0.1:${host.address().port}${PATH}`, stop };
}
