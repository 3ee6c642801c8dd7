// Keeps a site's files, so that it opens with no network. `SITE` is put in front of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const index = new URL("index.html", home).href;
// Several sites may share one host, and so its caches.
const family = `glasshouse ${home} `;
const cacheName = family + SITE.version;
/** On a network that has stalled, the kept page is shown after this many milliseconds. */
const PATIENCE = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [home, index].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (SITE.urls.some((url) => new URL(url, home).href === request.url)) {
    event.respondWith(caches.match(request, { cacheName }).then((kept) => kept ?? fetch(request)));
  }
});

async function keepEverything() {
  const cache = await caches.open(cacheName);
  const page = await fetch(index, { cache: "reload" });
  if (!page.ok) throw new Error(`${index}: ${page.status}`);
  await cache.addAll(SITE.urls);
  // Some hosts redirect index.html, and a browser will not show a kept answer that was redirected.
  await cache.put(index, new Response(await page.blob(), { headers: page.headers }));
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network is asked first, so that an author's new export shows at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const kept = await caches.match(index, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((page) => (page.status < 400 ? page : kept), () => kept), late]);
}
