// Taps that come too soon: the second half of a double tap, and those made while a reply is awaited.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const modes = document.documentElement.classList;
const drop = (tap) => {
  tap.preventDefault();
  tap.stopImmediatePropagation();
};

// The second half would land on whatever the first has put there: Skip, a bid, another Undo.
// iOS does not count taps, so go by time and distance.
let first;
const dropEcho = (tap) => {
  if (!tap.detail) return; // From a key or a script.
  const isEcho = first && tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS
    && Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER_PX;
  if (isEcho && !tap.target.closest("[data-repeats]")) return drop(tap);
  first = tap.target.closest("a:not(.term), form button, button[form]") ? tap : null;
};

// A link, or a control marked data-repeats, is tapped again on the page that the reply brings.
// Any other button answers a page that is about to go, and is dimmed meanwhile.
let queue = [];
const having = (control, ...names) =>
  names.every((name) => control.hasAttribute(name))
  && names.map((name) => `[${name}="${CSS.escape(control.getAttribute(name))}"]`).join("");
const twinOf = (control) => {
  if (!control.closest("[data-repeats]")) return control.matches("a") && `a${having(control, "href")}`;
  const same = having(control, "data-key") || having(control, "id") || having(control, "name", "value");
  return same && `:is([data-repeats], [data-repeats] *)${same}`;
};
const holdTap = (tap) => {
  const control = tap.target.closest("a[href], button, [data-repeats] input");
  if (!control?.closest("#page") || control.matches(".term")) return;
  if (!modes.contains("is-waiting")) {
    if (tap.isTrusted) queue = [];
    return;
  }
  if (control.matches("button") || control.closest("[hx-boost]")?.matches('[hx-boost="true"]')) {
    const twin = twinOf(control);
    if (twin) queue.push(twin);
    if (twin) control.classList.add("is-sent");
    if (!control.matches("input")) drop(tap);
  }
};
const replay = () => {
  while (queue.length && !modes.contains("is-waiting")) document.querySelector(queue.shift())?.click();
};
document.addEventListener("click", dropEcho, true);
document.addEventListener("click", holdTap, true);

document.addEventListener("htmx:beforeSend", ({ detail: { elt, target, xhr, requestConfig } }) => {
  if (target.id !== "page" || !elt.matches("a, form, button")) return;
  const pressed = requestConfig.triggeringEvent?.submitter ?? elt;
  modes.add("is-waiting");
  if (!pressed.matches("form")) pressed.classList.add("is-sent");
  xhr.addEventListener("loadend", () => {
    modes.remove("is-waiting");
    pressed.classList.remove("is-sent");
    // After a failure the queue waits for "Try again".
    if (!elt.isConnected) replay();
  });
});
