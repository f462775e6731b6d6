import { sendMove } from "../js/moves.js";

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-move]");
  if (button) sendMove(button.dataset.move);
});
