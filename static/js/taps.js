// What a tap does where there is a script. Underneath, each is a plain link or form.

document.documentElement.classList.add("scripted");

const showMeaning = (term) => {
  const dialog = document.querySelector("#meaning");
  dialog.querySelector("h2").textContent = term.textContent;
  dialog.querySelector("p").textContent = term.title;
  dialog.querySelector("a").href = term.href;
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
    each.setAttribute("aria-description", place || "");
    if (place) each.dataset.place = place;
    else delete each.dataset.place;
  }
  form.querySelectorAll("input[name=answer]").forEach((input) => input.remove());
  if (order.length < cards.length) return;
  for (const { value } of order) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "answer", value }));
  }
  htmx.trigger(form, "submit");
};

const copy = async (button) => {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(button.dataset.copy);
  } else {
    // There is no clipboard API over plain HTTP, as on a home network.
    getSelection().selectAllChildren(button.parentElement.querySelector("a"));
    document.execCommand("copy");
  }
  button.textContent = button.dataset.done;
};

const taps = {
  "a.term": showMeaning,
  "[data-question=order] button.card": tapInOrder,
  "[data-copy]": copy,
  "[data-print]": () => print(),
};
document.addEventListener("click", (event) => {
  if (!event.target.closest(".menu")) document.querySelector(".menu[open]")?.removeAttribute("open");
  const leavesDialog = event.target.matches("dialog") || event.target.closest("dialog a");
  if (leavesDialog) document.querySelector("dialog[open]").close();
  for (const [selector, handle] of Object.entries(taps)) {
    const element = event.target.closest(selector);
    if (element) {
      event.preventDefault();
      handle(element);
    }
  }
});
