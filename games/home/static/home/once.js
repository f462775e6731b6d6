// A double click opens one table, not two.

const PATIENCE_MS = 4000;
let sentAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
window.addEventListener("pageshow", () => (sentAt = -Infinity));
