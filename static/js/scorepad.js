// Comforts only: the pad also works without this file.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

// The reply can come between the two halves of a double tap. The second would then land on the
// new page, where the server could not tell it from a second Undo that was meant.
let sent;
document.addEventListener("click", (tap) => {
  const isEcho = sent && tap.timeStamp - sent.timeStamp < DOUBLE_TAP_MS
    && Math.hypot(tap.clientX - sent.clientX, tap.clientY - sent.clientY) < FINGER_PX;
  if (isEcho) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    const isByPointer = tap.detail > 0;
    sent = isByPointer && tap.target.closest(".pad form button, [data-new-pad] button") ? tap : null;
  }
}, true);

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const notice = document.getElementById("behind");
  if (notice) notice.hidden = Boolean(detail.successful);
});
