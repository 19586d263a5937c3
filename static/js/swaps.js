// Makes an htmx swap behave like a page load: its stylesheets, its focus and its faults.

// A fragment that needs a stylesheet or script which this page lacks gets a whole page load.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const needs = /<template id="needs">([^]*?)<\/template>/.exec(detail.serverResponse)?.[1];
  const addresses = [...(needs ?? "").matchAll(/(?:href|src)="([^"]+)"/g)];
  const isNeeded = ([attribute]) => !document.head.querySelector(`[${attribute}]`);
  const { responseURL } = detail.xhr;
  const isRepeatable = detail.requestConfig.verb === "get" || responseURL !== location.href;
  if (detail.shouldSwap && isRepeatable && addresses.some(isNeeded)) {
    detail.shouldSwap = false;
    location.assign(responseURL);
  }
});

// A plain form that comes back with a fault opens at that fault.
const FAULT = '[aria-invalid="true"]';
if (!document.querySelector("#page [autofocus]")) document.querySelector(FAULT)?.focus();

// After a swap, focus would fall to the body and a screen reader would say nothing.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.target?.id !== "page") return;
  const choices = ["[autofocus]", FAULT, ".notice[role]", "h1"];
  const next = choices.map((each) => detail.target.querySelector(each)).find(Boolean);
  if (next?.matches("h1, .notice")) next.tabIndex = -1;
  next?.focus({ preventScroll: next.matches("h1, [data-verdict]") });
  document.querySelector("#spoken").textContent = detail.target.querySelector("[data-spoken]")?.dataset.spoken ?? "";
});

// A form that checks itself as it is filled in swaps only its fields' messages.
document.addEventListener("htmx:oobAfterSwap", ({ detail: { target } }) => {
  if (!target.id.endsWith("_error")) return;
  for (const input of target.closest(".field").querySelectorAll("input")) {
    if (target.childElementCount) input.setAttribute("aria-invalid", "true");
    else input.removeAttribute("aria-invalid");
  }
});

// On a slow line, such a form can be changed before htmx is there to hear it.
window.addEventListener("pageshow", () => {
  const isChanged = (input) =>
    input.checked !== input.defaultChecked || input.value !== input.defaultValue;
  const inputs = [...document.querySelectorAll('form[hx-trigger^="input"] input')];
  inputs.find(isChanged)?.dispatchEvent(new Event("input", { bubbles: true }));
});
