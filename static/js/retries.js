// Keeps what was entered when a request fails, and offers to send it again.

// Signing in or out in another tab changes the token, which would spoil a form left open here.
const currentToken = () => /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
const renewToken = ({ target }) => {
  const field = target.querySelector("[name=csrfmiddlewaretoken]");
  if (field) field.value = currentToken() ?? field.value;
};
document.addEventListener("submit", renewToken, true);
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.getResponseHeader("Token-Renewed") && currentToken()) {
    Object.assign(detail, { shouldSwap: false, isError: true });
  }
});

// A request that fails leaves the page as it was, and offers to send it again.
const banner = document.querySelector("#trouble");
const againButton = banner.querySelector("button");
const offerAgain = (sendAgain, cause) => {
  againButton.onclick = sendAgain;
  for (const each of banner.querySelectorAll("p")) each.hidden = !each.matches(cause);
  banner.hidden = false;
  againButton.focus();
};
const showTrouble = ({ detail: { requestConfig, xhr } }) => {
  const { elt, triggeringEvent } = requestConfig;
  // htmx sends a button's value only after a click on it, and forgets that when focus leaves.
  const pressed = triggeringEvent?.submitter ?? elt;
  const sendAgain = () => (pressed.matches("form") ? htmx.trigger(pressed, "submit") : pressed.click());
  const isUnsaved = xhr.status === 503 && requestConfig.verb === "post";
  const cause = isUnsaved ? ".unsaved" : xhr.status ? ".failed" : ".no-reply";
  // Polling tries again by itself.
  if (elt.matches("a, form, button")) offerAgain(sendAgain, cause);
};
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(name, showTrouble);
}
document.addEventListener("htmx:beforeRequest", ({ detail }) => {
  if (detail.elt.matches("a, form, button")) banner.hidden = true;
});

// Sent with no network, a plain form would give way to the browser's error page.
// The site may be on this very computer, though, so ask it first.
let isReachable = false;
document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (navigator.onLine || isReachable || event.defaultPrevented || form.method === "dialog") return;
  event.preventDefault();
  isReachable = await fetch("/healthz").then(Boolean, () => false);
  const send = () => (submitter ? submitter.click() : form.submit());
  if (isReachable) send();
  else offerAgain(send, ".no-reply");
  isReachable = false;
});
