// The build puts Workbox, and FILES (every file of the site, with its hash), in front of this.
/* global workbox, FILES */

workbox.core.setCacheNameDetails({ prefix: "travelrules" });
// Asking the server first costs little, and keeps one bad cached copy from failing every install.
const revalidate = {
  requestWillFetch: ({ request, event }) =>
    event.type === "install" ? new Request(request, { cache: "no-cache" }) : request,
};
const precache = new workbox.precaching.PrecacheController({ plugins: [revalidate] });
// Each file is checked against its hash, so a deploy during the install fails it and mixes nothing.
precache.addToCacheList(FILES);

self.addEventListener("install", (event) => precache.install(event));

self.addEventListener("activate", (event) => {
  precache.activate(event);
  event.waitUntil(self.clients.claim());
});

self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const url = new URL(event.request.url);
  // The query holds a calculator's inputs; the file is the same whatever they are.
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  if (precache.getCacheKeyForURL(file)) {
    const stored = precache.createHandlerBoundToURL(file)({ event });
    // With its cache cleared after a deploy, the file that it knows no longer exists.
    event.respondWith(stored.catch(() => fetch(event.request)));
  } else if (precache.getCacheKeyForURL(`${file}/index.html`)) {
    event.respondWith(Response.redirect(`${file}/${url.search}`, 301));
  }
});

self.addEventListener("message", (event) => {
  if (event.data === "update") self.skipWaiting();
  else
    event.waitUntil(complete(event.data === "mend").then((all) => event.ports[0].postMessage(all)));
});

/** Whether every file is stored, after fetching those that are not if `mend` is set. */
async function complete(mend) {
  try {
    const cache = await caches.open(precache.strategy.cacheName);
    const stored = new Set((await cache.keys()).map((request) => request.url));
    for (const [url, key] of precache.getURLsToCacheKeys()) {
      if (stored.has(key)) continue;
      if (!mend) return false;
      const integrity = precache.getIntegrityForCacheKey(key);
      await cache.put(key, await fetch(url, { integrity, cache: "reload" }));
    }
    return true;
  } catch {
    return false;
  }
}
