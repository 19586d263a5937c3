// Opening a table's home link chooses that table, and to the server Back looks just the same.
// So a home page that is left goes into the history as "/", the home of whatever is chosen by then.

const isHomeLink = () => document.body.dataset.homeLink === location.pathname;
const leave = () => isHomeLink() && history.replaceState(history.state, "", "/");
// iOS sends no beforeunload.
document.addEventListener("click", ({ target }) => target.closest("a:not(.term, .skip), form button") && leave(), true);
window.addEventListener("beforeunload", leave);
