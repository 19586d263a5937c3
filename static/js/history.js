// What Back may bring back.

// Opening a table's home link chooses that table, and to the server Back looks just the same.
// So a home page that is left goes into the history as "/", the home of whatever is chosen by then.
const leave = () => {
  if (document.body.dataset.homeLink === location.pathname) history.replaceState(history.state, "", "/");
};
window.addEventListener("beforeunload", leave);
// iOS sends no beforeunload.
document.addEventListener("click", ({ target }) => target.closest("a:not(.term, .skip), form button") && leave(), true);

// A page kept in memory must show nothing from before a sign-out or a deletion, nor an earlier table's home.
const cleared = () => /(?:^|; )cleared=(\w+)/.exec(document.cookie)?.[1];
const clearedAtLoad = cleared();
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || (cleared() === clearedAtLoad && location.pathname !== "/")) return;
  document.body.hidden = true;
  location.reload();
});
