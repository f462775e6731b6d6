// Counts down the turn clock, and the wait for the next deal. The server keeps the real time.
import { onArrival, onFrame, table } from "./frames.js";

const URGENT_SECONDS = 8;
let timer;

// From the frame's arrival, for it may then wait its turn behind a play that is being shown.
function setDeadline(facts) {
  if (facts.secondsLeft) facts.deadline = performance.now() + facts.secondsLeft * 1000;
}

function draw() {
  clearTimeout(timer);
  const left = Math.max(0, table().dataset.deadline - performance.now());
  if (Number.isNaN(left)) return;
  const seconds = Math.ceil(left / 1000);
  for (const clock of document.querySelectorAll("[data-countdown]")) {
    clock.textContent = seconds;
    clock.toggleAttribute("data-urgent", seconds <= URGENT_SECONDS);
  }
  if (left) timer = setTimeout(draw, left % 1000 || 1000);
}

setDeadline(table().dataset);
onArrival(setDeadline);
onFrame({ after: draw });
