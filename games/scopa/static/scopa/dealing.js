// New cards come from the stock; those already held close the gaps.
import { playSound } from "../table/audio/sounds.js";
import { beat } from "../table/js/pace.js";
import { all, root } from "./dom.js";
import { arrive, poseOf } from "./stage.js";

const FLIGHT_MS = 380;
const ROUND_MS = 520;
const CLOSE_MS = 220;

/** Where the held cards are, to be given to `closeGaps` after an update. */
export function heldPoses() {
  return new Map(all(".held").map((element) => [element.id, poseOf(element)]));
}

export function closeGaps(poses) {
  for (const element of all(".held")) {
    if (poses.has(element.id)) arrive(element, poses.get(element.id), CLOSE_MS);
  }
}

export function dealOut({ withTable }) {
  const seats = all(".seat");
  const dealer = seats.findIndex((seat) => seat.querySelector(".stock"));
  if (dealer < 0) return;
  const stock = poseOf(seats[dealer].querySelector(".stock > :first-child"));
  const order = [...seats.slice(dealer + 1), ...seats.slice(0, dealer + 1)];
  const cards = order.flatMap((seat) => all(".held, .backs .card, .shown .card", seat));
  if (withTable) cards.push(...all(".laid, #bonus .card", root()));
  const round = beat(withTable ? 2 * ROUND_MS : ROUND_MS);
  for (const [index, card] of cards.entries()) {
    arrive(card, stock, beat(FLIGHT_MS), { delay: (round * index) / cards.length, fade: true });
  }
  playSound("deal");
}
