// The keys that docs/accessibility.md lists.

const modes = document.documentElement.classList;
const CHOICES = "button.card, .card input, .options :is(button, input)";
const moveAmongChoices = (from, step) => {
  const choices = [...document.querySelectorAll(CHOICES)];
  choices.at((choices.indexOf(from) + step) % choices.length).focus();
};
const controlFor = ({ key, shiftKey, repeat, target }) => {
  const name = CSS.escape((shiftKey ? "Shift+" : "") + key);
  if (key !== "Enter") return document.querySelector(`[data-key="${name}"]`);
  const isReading = target.matches('body, [tabindex="-1"]');
  return isReading && !repeat ? document.querySelector(".stage-foot .main[data-next]") : null;
};
document.addEventListener("pointerdown", () => modes.remove("by-keys"));
document.addEventListener("keydown", (event) => {
  modes.add("by-keys");
  if (event.key === "Escape") {
    document.querySelector("#trouble").hidden = true;
    document.querySelector(".menu[open]:focus-within summary")?.focus();
    document.querySelector(".menu[open]")?.removeAttribute("open");
  }
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  if (isTyping || hasModifier || document.querySelector("dialog[open]")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && event.target.matches(CHOICES)) {
    event.preventDefault();
    return moveAmongChoices(event.target, step);
  }
  const control = controlFor(event);
  if (control) event.preventDefault();
  control?.click();
});
