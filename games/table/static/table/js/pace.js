// How long things take on screen. The server waits by the same factors before a computer plays.
import { table } from "./frames.js";

const FACTORS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** `ms` at normal pace, scaled to the match's. */
export function beat(ms) {
  return ms * (FACTORS[table().dataset.pace] ?? 1);
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
