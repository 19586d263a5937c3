// Keeps a copy of a page that has [data-offline], for scorepad-worker.js to show when the network
// fails. Browsers allow that only on HTTPS and on localhost.

const keepCopy = async (received) => {
  const worker = document.querySelector("[data-offline]")?.dataset.offline;
  if (!worker || !navigator.serviceWorker) return;
  const address = location.pathname + location.search;
  // Opened first, so that a sign-out in the meantime takes this copy away too.
  const opening = caches.open("offline");
  navigator.serviceWorker.register(worker).catch(() => {});
  const reply = received ?? (await fetch(address));
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const notice = page.querySelector("[data-offline]");
  if (!reply.ok || !notice) return;
  notice.hidden = false;
  page.querySelector("#messages")?.replaceChildren();
  const headers = ["Content-Type", "Content-Security-Policy"].map((name) => [name, reply.headers.get(name)]);
  const cache = await opening;
  await cache.put(address, new Response(`<!doctype html>${page.documentElement.outerHTML}`, { headers }));
  if (received) return;
  const used = new Set(performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
  await cache.addAll([...used].filter((path) => path.startsWith("/static/")));
};

// With no network, the copy that there is has to do.
const tryToKeep = ({ detail }) => keepCopy(detail?.reply).catch(() => {});
document.addEventListener("htmx:afterSettle", tryToKeep);
document.addEventListener("pad:received", tryToKeep);
tryToKeep({});
