// The service worker: it keeps one whole release of the site, and serves that.
//
// A new release takes over once every tab of the old one is closed, so no page mixes the two.

/* global RELEASE, FILES -- build.js writes them above */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may serve several copies, each from its own folder.
const prefix = `unriddle ${worker.registration.scope} `;
const own = prefix + RELEASE;

async function install() {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(own)).addAll(requests);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  await Promise.all([...older.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/** @param {Request} request */
async function serve(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(file, { cacheName: own });
  // Some hosts redirect each index.html, and a browser opens no page from such a response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(serve(event.request));
};
