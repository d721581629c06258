// The service worker: it keeps one whole version of the page, and serves that before the network.
// `build` puts the list of files, and their checksum, before this.

const worker = /** @type {any} */ (self);
/** @type {{version: string, files: string[]}} */
const { version, files } = worker.SITE;
/** Other pages of the same host may have caches of their own. */
const FAMILY = `warprep ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(FAMILY + version);
  await cache.addAll(['./', ...files].map((file) => new Request(file, { cache: 'reload' })));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== FAMILY + version) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  const kept = await caches.match(address, { cacheName: FAMILY + version, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
