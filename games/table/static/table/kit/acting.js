// The steps of which a play is acted out: a card lands, and cards go to whoever takes them.
import { playSound } from "../audio/sounds.js";
import { beat } from "../js/pace.js";
import { all, cardPlayed, faceIn, felt, held, seat } from "./dom.js";
import { Flyer, poseOf, showWords } from "./flights.js";
import { game } from "./game.js";

const CARD_MS = 600;
const PILE_MS = 900;
const OWN_CARD_MS = 280;
const CHEER_MS = 1700;

let hurried = false;
let wake;

/** Cut short whatever is being acted out, for a player who is ready to go on. */
export function hurry() {
  hurried = true;
  wake?.();
}

export function stopHurrying() {
  hurried = false;
}

export function wait(ms) {
  if (hurried || ms <= 0) return undefined;
  return new Promise((done) => {
    wake = done;
    setTimeout(done, ms);
  });
}

/** Lift a card out of its place. The original keeps its room, unseen. */
export function pickUp(element, face = element.querySelector(".card") ?? element, width = 0) {
  const flyer = new Flyer(face, poseOf(element.querySelector(".card") ?? element), width);
  element.classList.add("gone");
  return flyer;
}

/** The first step of my own play, which does not wait for the server. */
export function putDown(move, flyer = pickUp(held(cardPlayed(move)))) {
  flyer.fly(game.landing(move, all(".seat.near")[0].dataset.seat, flyer.dragged ? flyer.pose : undefined), OWN_CARD_MS);
  playSound("card");
  return { flyer, landsAt: performance.now() + Math.min(OWN_CARD_MS, beat(CARD_MS)) };
}

/** Fly a play's card from its hand to the felt. `begun` is my own card, already on its way. Resolves to the flyer. */
export async function playCard(record, begun) {
  if (begun?.flyer) {
    await wait(begun.landsAt - performance.now());
    return begun.flyer;
  }
  const { move, by } = record.dataset;
  const [card, target] = [cardPlayed(move), game.landing(move, by)];
  const source = held(card) ?? all(`.shown [data-card="${card}"]`, seat(by))[0] ?? all(".backs .card", seat(by)).at(-1);
  const flyer = pickUp(source, faceIn(record), target.width);
  flyer.fly(target, beat(CARD_MS) * 0.8);
  playSound("card");
  await wait(beat(CARD_MS));
  return flyer;
}

/** Stack cards on the last of them, and carry them to the seat of that number. */
export async function gather(flyers, number) {
  const middle = flyers.at(-1).pose;
  const plate = poseOf(seat(number).querySelector(".plate"));
  playSound("take");
  flyers.forEach((flyer, index) => {
    flyer.fly({ ...middle, angle: Math.min(flyers.length - 1 - index, 4) * 6 - 5 }, beat(PILE_MS) * 0.4);
  });
  await wait(beat(PILE_MS) * 0.42);
  for (const flyer of flyers) {
    const away = { ...plate, width: middle.width * 0.4, angle: flyer.pose.angle, opacity: 0 };
    flyer.fly(away, beat(PILE_MS) * 0.55, { easing: "cubic-bezier(0.6, 0, 0.8, 0.6)" });
  }
  await wait(beat(PILE_MS) * 0.58);
}

/** Large words over the felt, with a fanfare. */
export function cheer(text) {
  playSound("fanfare");
  showWords("cheer", text, poseOf(felt()), CHEER_MS);
}

/** A line at the foot of the felt, until the next frame. */
export function caption(text) {
  const { x, y } = poseOf(felt());
  showWords("caption", text, { x, y: y + felt().offsetHeight / 2 });
}
