// New cards come from the stock, and those already held close the gaps.
import { playSound } from "../audio/sounds.js";
import { beat } from "../js/pace.js";
import { all } from "./dom.js";
import { arrive, poseOf } from "./flights.js";

const FLIGHT_MS = 380;
const ROUND_MS = 520;
const CLOSE_MS = 220;

const cardsAt = (seat) => all(":is(.held, .backs .card, .shown .card):not(.gone)", seat);
const nameOf = (card) => card.id || card.dataset.card;

/** The hands just before an update, for `closeGaps` and `dealOut`. */
export function noteHands() {
  return {
    poses: new Map(all(".held").map((card) => [card.id, poseOf(card)])),
    names: new Map(all(".seat").map((seat) => [seat.id, cardsAt(seat).map(nameOf)])),
    stock: all(".stock > :first-child").map(poseOf)[0],
  };
}

export function closeGaps({ poses }) {
  const kept = all(".held").filter((card) => poses.has(card.id));
  const places = kept.map(poseOf);
  for (const [index, card] of kept.entries()) arrive(card, poses.get(card.id), CLOSE_MS, { to: places[index] });
}

/** The cards at a seat that were not there before. */
export function newCards(seat, before) {
  const old = before?.names.get(seat.id) ?? [];
  const cards = cardsAt(seat);
  const fresh = [
    ...cards.filter((card) => !nameOf(card)),
    ...cards.filter((c) => nameOf(c) && !old.includes(nameOf(c))),
  ];
  return fresh.slice(Math.max(0, fresh.length - (cards.length - old.length)));
}

/** Without `before` this is a new deal, in which the table's cards are dealt too. */
export function dealOut(before) {
  const source = all(".stock > :first-child")[0] ?? all(".dealer .plate")[0];
  if (!source) return;
  const from = before?.stock ?? { ...poseOf(source), ...(source.matches(".plate") && { width: 24 }) };
  const seats = all(".seat");
  const first = Math.max(0, seats.indexOf(all(".seat.to-play")[0]));
  const cards = [...seats.slice(first), ...seats.slice(0, first)].flatMap((seat) => newCards(seat, before));
  if (!before) cards.push(...all(".laid, [data-dealt] .card"));
  const round = beat(before ? ROUND_MS : 2 * ROUND_MS);
  // Measuring between one animation and the next would lay the board out again each time.
  const places = cards.map(poseOf);
  for (const [index, card] of cards.entries()) {
    arrive(card, from, beat(FLIGHT_MS), { delay: (round * index) / cards.length, fade: true, to: places[index] });
  }
  playSound("deal");
}
