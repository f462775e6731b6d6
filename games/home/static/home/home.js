// Arriving here can lead straight to a table, but coming back from one with Back must not.
function stay() {
  history.replaceState(null, "", "?stay");
}

document.addEventListener("submit", stay);
document.addEventListener("click", ({ target }) => target.closest("a") && stay());
