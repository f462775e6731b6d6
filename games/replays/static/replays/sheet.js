// For a game that has no replay script: its score sheet comes with the position, in a dialog.
document.addEventListener("circolo:show-sheet", () => document.getElementById("replay-score").showModal());
