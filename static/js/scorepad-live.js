// For a page that a table leaves open and glances at.

// With [data-awake] on the page, the screen stays on. The browser lets go whenever the page is
// hidden, and Safari grants it only after a tap.
let lock = null;
const keepAwake = async () => {
  const held = await lock;
  const isHeld = held && !held.released;
  if (!document.querySelector("[data-awake]")) held?.release();
  else if (!isHeld && !document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
};
for (const name of ["visibilitychange", "click", "htmx:afterSettle"]) document.addEventListener(name, keepAwake);
keepAwake();

// While the polls of [data-live] fail, #behind says so.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig?.elt.matches("[data-live]")) document.querySelector("#behind").hidden = Boolean(detail.successful);
});
