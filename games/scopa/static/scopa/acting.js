// Animates a play in three steps: the card lands, gathers what it takes, and goes to the pile.
import { playSound } from "../table/audio/sounds.js";
import { beat } from "../table/js/pace.js";
import { beside, reserve } from "./cloth.js";
import { all, felt, held, laid, parse, root, seat } from "./dom.js";
import { Flyer, poseOf, showWords } from "./stage.js";

const CARD_MS = 600;
const TAKES_MS = 500;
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

function wait(ms) {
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

export function landing({ card, takes }, near) {
  return takes.length ? beside(takes) : reserve(card, near);
}

/** The first step of my own play, which does not wait for the server. */
export function putDown(play, flyer = pickUp(held(play.card))) {
  flyer.fly(landing(play, flyer.dragged ? flyer.pose : undefined), OWN_CARD_MS);
  playSound("card");
  return { flyer, landsAt: performance.now() + Math.min(OWN_CARD_MS, beat(CARD_MS)) };
}

async function showCard(record, play) {
  const from = seat(record.dataset.by);
  const target = landing(play);
  const source =
    held(play.card) ?? from.querySelector(`.shown [data-card="${play.card}"]`) ?? all(".backs .card", from).at(-1);
  const flyer = pickUp(source, record.querySelector(".card"), target.width);
  flyer.fly(target, beat(CARD_MS) * 0.8);
  playSound("card");
  await wait(beat(CARD_MS));
  return flyer;
}

async function gather(flyers, number) {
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

async function take(elements, played, number, pause) {
  const flyers = [...elements.map((element) => pickUp(element)), ...played];
  for (const flyer of flyers) flyer.element.classList.add("taking");
  for (const flyer of played) flyer.element.style.zIndex = 1;
  await wait(beat(pause));
  await gather(flyers, number);
}

export function cheer() {
  playSound("scopa");
  showWords("cheer", root().dataset.cheer, poseOf(felt()), CHEER_MS);
}

/** Act out `record`, a last play in the `next` board. `begun` is my own card, already put down. */
export async function actOut(record, next, begun) {
  hurried = false;
  const play = parse(record.dataset.move);
  const captures = record.dataset.outcome !== "lays";
  if (begun) await wait(begun.landsAt - performance.now());
  const flyer = begun?.flyer ?? (await showCard(record, play));
  if (captures) {
    if (record.dataset.outcome === "scopa") setTimeout(cheer, beat(TAKES_MS));
    await take(play.takes.map(laid), [flyer], record.dataset.by, TAKES_MS);
  }
  const leftover = next.querySelector("#leftover");
  if (!leftover) return;
  await wait(beat(TAKES_MS));
  const cloth = poseOf(felt());
  showWords("caption", leftover.textContent, { x: cloth.x, y: cloth.y + felt().offsetHeight / 2 });
  await take(all(".laid:not(.gone)"), captures ? [] : [flyer], leftover.dataset.taker, PILE_MS);
}
