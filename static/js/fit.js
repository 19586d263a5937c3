// The stylesheets size the cards for words of the usual length. Longer words make them smaller.

const page = document.documentElement;
const STEP_PX = 3;
const overflow = () => page.scrollHeight - page.clientHeight;

const showIfMore = () => page.classList.toggle("more-words", overflow() - scrollY > 8);

const fit = () => {
  const table = document.querySelector(".stage .table");
  const card = table?.querySelector(".run > *, .spot > :is(.card, .slot)");
  const box = table?.parentElement;
  const excess = () => overflow() + box.scrollHeight - box.clientHeight;
  table?.style.removeProperty("--cap");
  // Until all fits, or smaller cards no longer help.
  while (card && excess() > 0) {
    const [before, width] = [excess(), card.offsetWidth];
    table.style.setProperty("--cap", `${width - STEP_PX}px`);
    if (excess() < before) continue;
    table.style.setProperty("--cap", `${width}px`);
    break;
  }
  showIfMore();
};

fit();
document.addEventListener("htmx:afterSettle", fit);
window.addEventListener("resize", fit);
window.addEventListener("scroll", showIfMore);
document.addEventListener("toggle", fit, true);
