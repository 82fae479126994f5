// Serves the app from the device. `RELEASE` is put above this when the app is packed.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the site's caches.
const PREFIX = `evenmatch ${scope} `;
const CACHE = PREFIX + RELEASE.digest;

async function download() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === scope ? "index.html" : origin + pathname;
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html, and a browser will not open a page with such an answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
