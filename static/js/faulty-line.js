// Selects the line of a pasted record that was refused, and scrolls the box to it.

const box = document.querySelector("textarea[data-line]");
const lines = box.value.split("\n");
const place = box.dataset.line - 1;
const start = lines.slice(0, place).reduce((sum, line) => sum + line.length + 1, 0);
box.focus();
box.setSelectionRange(start, start + lines[place].length);
box.scrollTop = (box.scrollHeight * (place + 0.5)) / lines.length - box.clientHeight / 2;
