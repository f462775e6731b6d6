import { sendMove } from "../table/js/moves.js";

document.addEventListener("click", ({ target }) => {
  const move = target.closest("[data-move]")?.dataset.move;
  if (move) sendMove(move);
});
