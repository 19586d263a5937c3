// The stylesheets size the cards for words of the usual length. Longer words make them smaller.

const page = document.documentElement;
const STEP_PX = 3;
const overflow = () => page.scrollHeight - page.clientHeight;
const isCut = (box) => box.scrollHeight > box.clientHeight + 1;

const showIfMore = () => page.classList.toggle("more-words", overflow() - scrollY > 8);

const fit = () => {
  const table = document.querySelector(".stage .table");
  const card = table?.querySelector(".run > *, .spot > :is(.card, .slot)");
  table?.style.removeProperty("--cap");
  // Until all fits, or the cards are as small as the stylesheet lets them be.
  for (let width = Infinity; card && (overflow() > 0 || isCut(table.parentElement)) && card.offsetWidth < width; ) {
    width = card.offsetWidth;
    table.style.setProperty("--cap", `${width - STEP_PX}px`);
  }
  showIfMore();
};

fit();
document.addEventListener("htmx:afterSettle", fit);
window.addEventListener("resize", fit);
window.addEventListener("scroll", showIfMore);
document.addEventListener("toggle", fit, true);
