// Comforts only: every page also works without this file.
(() => {
  const find = (selector, within = document) => within.querySelector(selector);
  const on = (name, handler, capture) => document.addEventListener(name, handler, capture);
  const modes = document.documentElement.classList;
  modes.add("scripted");

  // A fragment that needs a stylesheet or script which this page lacks gets a whole page load.
  on("htmx:beforeSwap", ({ detail }) => {
    const needs = /<template id="needs">([^]*?)<\/template>/.exec(detail.serverResponse)?.[1];
    const addresses = [...(needs ?? "").matchAll(/(?:href|src)="([^"]+)"/g)];
    const isNeeded = ([attribute]) => !find(`[${attribute}]`, document.head);
    const { responseURL } = detail.xhr;
    const isRepeatable = detail.requestConfig.verb === "get" || responseURL !== location.href;
    if (detail.shouldSwap && isRepeatable && addresses.some(isNeeded)) {
      detail.shouldSwap = false;
      location.assign(responseURL);
    }
  });

  // A plain form that comes back with a fault opens at that fault.
  const FAULT = '[aria-invalid="true"]';
  if (!find("#page [autofocus]")) find(FAULT)?.focus();

  // After a swap, focus would fall to the body and a screen reader would say nothing.
  on("htmx:afterSettle", ({ detail }) => {
    if (detail.target?.id !== "page") return;
    const choices = ["[autofocus]", FAULT, ".notice[role]", "h1"];
    const next = choices.map((each) => find(each, detail.target)).find(Boolean);
    if (next?.matches("h1, .notice")) next.tabIndex = -1;
    next?.focus({ preventScroll: next.matches("h1") });
  });

  // The second half of a double tap would land on whatever the first has put there: Skip, or a bid.
  let firstTapped;
  const dropStrayTap = (event) => {
    if (event.detail === 1) firstTapped = event.target;
    const isStray = event.detail === 2 && !firstTapped?.isConnected;
    if (!isStray || event.target.closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  on("click", dropStrayTap, true);

  // A form that checks itself as it is filled in swaps only its fields' messages.
  on("htmx:oobAfterSwap", ({ detail: { target } }) => {
    if (!target.id.endsWith("_error")) return;
    for (const input of target.closest(".field").querySelectorAll("input")) {
      input.ariaInvalid = target.childElementCount ? "true" : null;
    }
  });

  // Signing in or out in another tab changes the token, which would spoil a form left open here.
  const currentToken = () => /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
  const renewToken = ({ target }) => {
    const field = find("[name=csrfmiddlewaretoken]", target);
    if (field) field.value = currentToken() ?? field.value;
  };
  on("submit", renewToken, true);
  on("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.getResponseHeader("Token-Renewed") && currentToken()) {
      Object.assign(detail, { shouldSwap: false, isError: true });
    }
  });

  // A request that fails leaves the page as it was, and offers to send it again.
  let sendAgain;
  const offerAgain = (control, submitter, hadReply) => {
    // htmx sends a button's value only after a click on it, and forgets that when focus leaves.
    const pressed = submitter ?? control;
    sendAgain = () => (pressed.matches("form") ? pressed.requestSubmit() : pressed.click());
    find("#trouble .no-reply").hidden = hadReply;
    find("#trouble").hidden = false;
    find("#trouble button").focus();
  };
  const showTrouble = ({ detail: { requestConfig, xhr } }) => {
    const { elt, triggeringEvent } = requestConfig;
    // Polling tries again by itself.
    if (elt.matches("a, form, button")) offerAgain(elt, triggeringEvent?.submitter, xhr.status > 0);
  };
  ["htmx:sendError", "htmx:timeout", "htmx:responseError"].forEach((name) => on(name, showTrouble));
  on("htmx:beforeRequest", ({ detail }) => {
    if (detail.elt.matches("a, form, button")) find("#trouble").hidden = true;
  });

  // Sent with no network, a plain form would give way to the browser's error page.
  // The site may be on this very computer, though, so ask it first.
  let isReachable = false;
  on("submit", async (event) => {
    const { target: form, submitter } = event;
    if (navigator.onLine || isReachable || event.defaultPrevented || form.method === "dialog") return;
    event.preventDefault();
    isReachable = await fetch("/healthz").then(Boolean, () => false);
    if (isReachable) form.requestSubmit(submitter);
    else offerAgain(form, submitter, false);
    isReachable = false;
  });

  const CHOICES = "button.card, .card input, .options :is(button, input)";
  const moveAmongChoices = (from, step) => {
    const choices = [...document.querySelectorAll(CHOICES)];
    choices.at((choices.indexOf(from) + step) % choices.length).focus();
  };
  const controlFor = ({ key, shiftKey, repeat, target }) => {
    if (key !== "Enter") return find(`[data-key="${CSS.escape((shiftKey ? "Shift+" : "") + key)}"]`);
    const isReading = target.matches('body, [tabindex="-1"]');
    return isReading && !repeat ? find(".stage-foot .main[data-next]") : null;
  };
  on("pointerdown", () => modes.remove("by-keys"));
  on("keydown", (event) => {
    modes.add("by-keys");
    if (event.key === "Escape") {
      find("#trouble").hidden = true;
      find(".menu[open]:focus-within summary")?.focus();
      find(".menu[open]")?.removeAttribute("open");
    }
    const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || find("dialog[open]")) return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target.matches(CHOICES)) {
      event.preventDefault();
      return moveAmongChoices(event.target, step);
    }
    const control = controlFor(event);
    if (control) event.preventDefault();
    control?.click();
  });

  const showMeaning = (term) => {
    const dialog = find("#meaning");
    find("h2", dialog).textContent = term.textContent;
    find("p", dialog).textContent = term.title;
    find("a", dialog).href = term.href;
    dialog.showModal();
  };

  // Cards tapped in order are numbered here, and sent together after the last.
  const tapInOrder = (card) => {
    const form = card.closest("form");
    const cards = [...form.querySelectorAll("button.card")];
    const tapped = cards.filter((each) => each.dataset.place);
    tapped.sort((a, b) => a.dataset.place - b.dataset.place);
    const order = card.dataset.place ? tapped.slice(0, tapped.indexOf(card)) : [...tapped, card];
    for (const each of cards) {
      const place = order.indexOf(each) + 1;
      each.setAttribute("aria-pressed", place > 0);
      each.ariaDescription = place || null;
      if (place) each.dataset.place = place;
      else delete each.dataset.place;
    }
    form.querySelectorAll("input[name=answer]").forEach((input) => input.remove());
    if (order.length < cards.length) return;
    for (const { value } of order) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "answer", value }));
    }
    form.requestSubmit();
  };

  const copy = async (button) => {
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(button.dataset.copy);
    } else {
      // There is no clipboard API over plain HTTP, as on a home network.
      getSelection().selectAllChildren(find("a", button.parentElement));
      document.execCommand("copy");
    }
    button.textContent = button.dataset.done;
  };

  const taps = {
    "a.term": showMeaning,
    "[data-question=order] button.card": tapInOrder,
    "[data-copy]": copy,
    "[data-print]": () => print(),
    "#trouble button": () => sendAgain(),
  };
  on("click", (event) => {
    if (!event.target.closest(".menu")) find(".menu[open]")?.removeAttribute("open");
    if (event.target.matches("dialog") || event.target.closest("dialog a")) find("dialog[open]").close();
    for (const [selector, handle] of Object.entries(taps)) {
      const element = event.target.closest(selector);
      if (element) {
        event.preventDefault();
        handle(element);
      }
    }
  });
})();
