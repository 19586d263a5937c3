// What Back may bring back.

// Opening a table's home link chooses that table, and to the server Back looks just the same.
// So go on to the home of the table that was chosen until then.
const { homeBefore } = document.body.dataset;
const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
if (homeBefore && isBack) location.replace(homeBefore);

// The same goes for a language in the address, which the server has remembered by now.
const here = new URL(location);
if (here.searchParams.has("lang")) {
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
}

// A page kept in memory must show nothing from before a sign-out or a deletion.
const cleared = () => /(?:^|; )cleared=(\w+)/.exec(document.cookie)?.[1];
const clearedAtLoad = cleared();
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || cleared() === clearedAtLoad) return;
  document.body.hidden = true;
  location.reload();
});
