// My turn: the lifted card, the cards picked for it, and the move on its way to the server.
import { playSound } from "../table/audio/sounds.js";
import { announce } from "../table/js/announce.js";
import { table } from "../table/js/frames.js";
import { sendMove } from "../table/js/moves.js";
import { hurry, putDown } from "./acting.js";
import { spread } from "./cloth.js";
import { all, felt, held, laid, mark, parse, playsOf, root } from "./dom.js";
import { animate, poseOf } from "./stage.js";

const FIFTEEN = 15;
const RETURN_MS = 260;
const SHAKE = { rotate: ["0deg", "-4deg", "4deg", "-2deg", "0deg"] };

let lifted = null;
let picked = [];
let refusal = "";
let pending = null;

export const liftedCard = () => lifted;
export const pendingMove = () => pending;
export const mayTouchHand = () => !pending && "playable" in root().dataset;

const playsWith = (cards) => playsOf(lifted).filter(({ takes }) => cards.every((card) => takes.includes(card)));
const wholePlay = () => picked.length > 0 && playsWith(picked).find(({ takes }) => takes.length === picked.length);

const valuesOf = (takes) => [held(lifted), ...takes.map(laid)].map((card) => Number(card.value));
const sumOf = (values) => values.reduce((sum, value) => sum + value);

/** How far the lifted card and those picked are from fifteen, if that is where they may lead. */
function runningSum(open, words) {
  if (!("sums" in root().dataset) || !open.some(({ takes }) => sumOf(valuesOf(takes)) === FIFTEEN)) return "";
  // Until something is picked, a card that may also take its own value has no one sum to show.
  if (!picked.length && open.some(({ takes }) => sumOf(valuesOf(takes)) !== FIFTEEN)) return "";
  const values = valuesOf(picked);
  const sum = picked.length ? `${values.join(" + ")} = ${sumOf(values)}` : values[0];
  return words.replace("{sum}", sum).replace("{rest}", FIFTEEN - sumOf(values));
}

export function show() {
  const open = playsWith(picked);
  const lays = open.some(({ takes }) => !takes.length);
  const taking = pending?.takes ?? picked;
  mark("lifted", [held(lifted)]);
  mark("picked", taking.map(laid));
  mark("takeable", [...new Set(open.flatMap(({ takes }) => takes))].map(laid));
  felt().classList.toggle("glowing", open.length > 0);
  felt().classList.toggle("choosing", open.length > 0 && !lays);
  if (pending) held(pending.card)?.classList.add("gone");
  if (!("playable" in root().dataset)) return;

  for (const card of all(".held, .laid")) card.ariaPressed = card.matches(".lifted, .picked");
  document.getElementById("lay").hidden = !open.length;
  const prompt = document.getElementById("prompt");
  const { idle = "", lay, take, short, wait } = prompt.dataset;
  const advice = open.length ? (lays ? lay : runningSum(open, short) || take) : wait;
  document.getElementById("take")?.toggleAttribute("hidden", !wholePlay());
  prompt.textContent = pending ? "" : refusal || (lifted ? advice : idle);
  prompt.classList.toggle("refusal", Boolean(refusal));
}

export function lift(card) {
  if (card && card !== lifted) playSound("lift");
  [lifted, picked, refusal] = [card, [], ""];
  show();
}

function refuse(element) {
  refusal = held(lifted).dataset.reason;
  playSound("refuse");
  announce(refusal);
  animate(element.firstElementChild, SHAKE, 320);
  show();
}

export function tapHeld(card) {
  if (!mayTouchHand()) return;
  const plays = playsOf(card);
  if (!plays.length) hurry();
  if (plays.length === 1 && table().dataset.oneTap === "true") send(plays[0].move);
  else lift(card === lifted ? null : card);
}

export function tapLaid(card) {
  if (pending || !playsOf(lifted).length) return;
  if (!playsWith([card]).length) return refuse(laid(card));
  if (picked.includes(card)) picked = picked.filter((other) => other !== card);
  else picked = playsWith([...picked, card]).length ? [...picked, card] : [card];
  refusal = "";
  // A seven takes a seven, but also a seven and an ace for fifteen: then the player has the last word.
  if (wholePlay() && playsWith(picked).length === 1) return takePicked();
  playSound("lift");
  show();
  if ("sums" in root().dataset) announce(document.getElementById("prompt").textContent);
}

function takePicked() {
  if (wholePlay()) send(wholePlay().move);
}

export function tapFelt() {
  const plays = playsOf(lifted);
  if (pending || !plays.length) return;
  if (wholePlay()) takePicked();
  else if (plays[0].takes.length) refuse(held(lifted));
  else send(plays[0].move);
}

export function putBack(card, flyer) {
  if (held(card)) flyer.fly(poseOf(held(card)), RETURN_MS);
  setTimeout(() => {
    flyer.remove();
    if (pending?.card !== card) held(card)?.classList.remove("gone");
  }, RETURN_MS);
}

/** `flyer` is the card, if it is already in the air. */
export async function send(move, flyer) {
  if (pending) return;
  const play = parse(move);
  const sent = { ...play, version: table().dataset.version, ...(held(play.card) && putDown(play, flyer)) };
  pending = sent;
  // The focused element is about to go, so the hand holds the focus until another card can take it.
  if (root().contains(document.activeElement)) document.getElementById("hand").focus({ preventScroll: true });
  lift(null);
  if ((await sendMove(move)) || pending !== sent || sent.confirmed) return;
  pending = null;
  if (sent.flyer) putBack(sent.card, sent.flyer);
  if (document.activeElement.id === "hand") held(sent.card)?.focus({ preventScroll: true });
  spread();
  show();
}

/** After an update: keep whatever still makes sense. */
export function reconcile(moved) {
  if (pending && pending.version !== table().dataset.version) pending = null;
  if (!held(lifted) || !("playable" in root().dataset)) lifted = null;
  if (moved) [picked, refusal] = [[], ""];
}
