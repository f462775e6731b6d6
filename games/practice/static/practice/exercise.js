// Once an exercise is answered: say the verdict, mark the best move, and offer the way on.
import { announce } from "../table/js/announce.js";
import { onFrame } from "../table/js/frames.js";

function showVerdict() {
  const verdict = document.getElementById("verdict");
  if (!verdict) return;
  announce(verdict.firstElementChild.textContent);
  // The choice of a game or a theme goes on to the next puzzle.
  for (const link of verdict.querySelectorAll("#onward, #once-more")) link.search = location.search;
  verdict.querySelector(".primary").focus({ preventScroll: true });
  const move = verdict.dataset.marks;
  if (move) document.dispatchEvent(new CustomEvent("circolo:show-move", { detail: { move } }));
}

// After the board has drawn the frame.
onFrame({ after: () => setTimeout(showVerdict) });
