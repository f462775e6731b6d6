// Counts down the turn clock, and the wait for the next deal. The server keeps the real time.
import { onArrival, onFrame, table } from "./frames.js";

const URGENT_SECONDS = 8;
const LONGEST_IN_SECONDS = 180;
const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60 });
let timer;

// Count from the frame's arrival: it may be shown later, after an animation.
function setDeadline(facts) {
  if (facts.secondsLeft) facts.deadline = performance.now() + facts.secondsLeft * 1000;
}

/** Seconds go bare. A slow match's clock is in days, hours or minutes. */
function spell(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size && seconds > LONGEST_IN_SECONDS) ?? [];
  if (!unit) return seconds;
  const format = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit, unitDisplay: "narrow" });
  return format.format(Math.round(seconds / size));
}

function draw() {
  clearTimeout(timer);
  const left = Math.max(0, table().dataset.deadline - performance.now());
  if (Number.isNaN(left)) return;
  const seconds = Math.ceil(left / 1000);
  for (const clock of document.querySelectorAll("[data-countdown]")) {
    clock.textContent = spell(seconds);
    clock.toggleAttribute("data-urgent", seconds <= URGENT_SECONDS);
  }
  if (left) timer = setTimeout(draw, left % 1000 || 1000);
}

setDeadline(table().dataset);
onArrival(setDeadline);
onFrame({ after: draw });
