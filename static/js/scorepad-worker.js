// The service worker. The network always comes first, and a copy says on its face that it is one.

const PATIENCE_MS = 4000;
const KEPT = /^\/static\/|^\/pad\/\d+\/$|^\/[^/]+\/rules\/$/;
// Signing in or out, or deleting anything: the copies may no longer be this person's to see.
const ENDS_COPIES = /^\/account\/|\/delete\/$/;

const networkFirst = async (request) => {
  const asked = fetch(request);
  const copy = await caches.match(request.url);
  if (!copy) return asked;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([asked, late]).catch(() => null);
  if (!reply || reply.status >= 500) return copy;
  if (reply.status >= 400) await (await caches.open("offline")).delete(request.url);
  return reply;
};

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") {
    if (ENDS_COPIES.test(path)) event.waitUntil(caches.delete("offline"));
  } else if (request.destination && KEPT.test(path)) {
    // A script's own request has no destination. It must fail, not get a copy.
    event.respondWith(networkFirst(request));
  }
});
