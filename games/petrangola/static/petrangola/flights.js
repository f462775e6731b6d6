// Cards are seen travelling. The table changes first and they catch up, so nothing waits for them.
import { rectIn } from "../table/js/geometry.js";
import { beat, reducedMotion } from "../table/js/pace.js";
import { byId, slotsByCard } from "./parts.js";

const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
const SHORTEST = 200;

const duration = () => Math.max(SHORTEST, beat(440));
const canBeSeen = () => !reducedMotion() && !document.hidden && byId("play")?.offsetWidth > 0;

/** Where each card in play lies now. */
export function snapshot() {
  return new Map(
    [...slotsByCard()].map(([name, slot]) => [
      name,
      { rect: rectIn(slot), card: slot.firstElementChild.cloneNode(true) },
    ]),
  );
}

/** Moves each card from where it lay `before`. Cards that came or went do so by way of `place`. */
export function fly(before, place) {
  if (!canBeSeen()) return;
  const now = slotsByCard();
  const seat = place && rectIn(place);
  let arrivals = 0;
  for (const [name, slot] of now) {
    const to = rectIn(slot);
    const from = before.get(name)?.rect;
    if (from && Math.hypot(from.x - to.x, from.y - to.y) > to.width / 2) {
      land(slot, { transform: shift(to, from) }, 0);
    } else if (!from && seat) {
      land(slot, { transform: `${shift(to, seat)} scale(0.3) rotate(-14deg)`, opacity: 0 }, 50 * arrivals++);
    }
  }
  for (const [name, { rect, card }] of before) {
    if (!now.has(name) && seat) carryOff(card, rect, seat);
  }
}

export function animateKnock(place) {
  if (place && canBeSeen()) place.animate({ scale: [1, 1.1, 1, 1.1, 1] }, 380);
}

export function shake(element) {
  if (!reducedMotion()) element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 220);
}

function land(slot, start, delay) {
  const card = slot.firstElementChild;
  for (const earlier of card.getAnimations()) earlier.finish();
  card.animate(
    [
      { ...start, zIndex: 3 },
      { opacity: 1, offset: 0.3 },
      { transform: "none", opacity: 1, zIndex: 3 },
    ],
    { duration: duration(), delay, easing: EASING, fill: "backwards" },
  );
}

// The copy flies outside the board, which each frame rewrites.
function carryOff(card, from, seat) {
  const { left, top } = rectIn(byId("board"), byId("stage"));
  card.removeAttribute("data-card");
  card.setAttribute("aria-hidden", "true");
  card.classList.add("carried-off");
  card.style.cssText = `left: ${left + from.x}px; top: ${top + from.y}px; --card-width: ${from.width}px`;
  card.querySelector("b")?.remove();
  byId("stage").append(card);
  const flight = card.animate(
    [{ transform: "none" }, { opacity: 1, offset: 0.8 }, { transform: `${shift(from, seat)} scale(0.3)`, opacity: 0 }],
    { duration: duration(), easing: EASING },
  );
  flight.onfinish = flight.oncancel = () => card.remove();
}

function shift(from, to) {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px)`;
}
