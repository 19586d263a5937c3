// Lets taps on the card picker run ahead of a slow line. Each request holds every tap so far,
// and a reply is shown only if no tap has come since.

let hasUnsentTaps = false;
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.form?.id !== "picks" || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  const { form, name, value } = button;
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  button.disabled = button.matches(".card");
  form.closest("main").setAttribute("aria-busy", "true");
  hasUnsentTaps = true;
  htmx.trigger(form, "submit");
}, true);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id !== "picks") return;
  // htmx would send only the answer of the button that has focus.
  detail.parameters.answer = new FormData(detail.elt).getAll("answer");
  hasUnsentTaps = false;
});

const replaceAround = (kept, fresh) => {
  const [olds, news] = [kept, fresh].map((node) => [...node.parentNode.childNodes]);
  olds.filter((node) => node !== kept).forEach((node) => node.remove());
  kept.before(...news.slice(0, news.indexOf(fresh)));
  kept.after(...news.slice(news.indexOf(fresh) + 1));
  if (!kept.parentNode.matches("main")) replaceAround(kept.parentNode, fresh.parentNode);
};

// The picker itself stays, or a reply would reset its tab and take a card from under a finger.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.id !== "picks") return;
  if (hasUnsentTaps) detail.shouldSwap = false;
  if (!detail.shouldSwap) return;
  const reply = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const [picker, fresh] = [document, reply].map((page) => page.querySelector(".picker"));
  detail.target = document.querySelector("#page");
  if (!picker || !fresh) return;
  detail.shouldSwap = false;
  const freshCards = fresh.querySelectorAll(".card");
  picker.querySelectorAll(".card").forEach((card, place) => {
    if (!card.isEqualNode(freshCards[place])) card.replaceWith(freshCards[place]);
  });
  replaceAround(picker, fresh);
  const main = picker.closest("main");
  main.removeAttribute("aria-busy");
  htmx.process(main);
  history.replaceState(history.state, "", detail.xhr.responseURL);
  htmx.trigger(main, "htmx:afterSettle", { target: detail.target });
});
