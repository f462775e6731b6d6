// Arrows move among the cards, Escape puts a card back, and the focus is never left nowhere.
import { moveTo } from "./cloth.js";
import { all, cardOf, held, root } from "./dom.js";
import { poseOf } from "./stage.js";
import { lift, liftedCard } from "./turn.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE = 24;

const focus = (element) => element?.focus({ preventScroll: true });

function inReadingOrder(cards) {
  const poses = new Map(cards.map((card) => [card, poseOf(card)]));
  return cards.sort((a, b) => {
    const [first, second] = [poses.get(a), poses.get(b)];
    return Math.abs(first.y - second.y) > first.width / 2 ? first.y - second.y : first.x - second.x;
  });
}

function choices() {
  const takeable = all(".takeable");
  if (takeable.length) return [...inReadingOrder(takeable), ...all("#take:not([hidden])")];
  return liftedCard() && all("#lay:not([hidden])").length ? all("#lay") : inReadingOrder(all(".laid"));
}

/** Once a card is lifted, go to what it can take, or to the felt. */
export function followChoice() {
  if (root().querySelector(".glowing")) focus(choices()[0]);
}

export function focusHome() {
  const wanted = ["#felt [data-next]", "#felt .match-result .button", "#declare", ".held", "#hand"];
  focus(wanted.map((selector) => root()?.querySelector(selector)).find(Boolean));
}

/** Call before an update; the function it returns mends the focus afterwards, if it was lost. */
export function watchFocus() {
  const was = document.activeElement;
  const inside = root()?.contains(was);
  return () => {
    const now = document.activeElement;
    if (inside && (now === document.body || now.id === "hand" || now.hidden)) focusHome();
  };
}

function step(from, [across, down]) {
  const inHand = from.matches(".held");
  if (down) return focus(down < 0 ? choices()[0] : (held(liftedCard()) ?? all(".held")[0]));
  const row = inHand ? all(".held") : choices();
  focus(row.at((row.indexOf(from) + across) % row.length));
}

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (!root() || document.querySelector("dialog:modal") || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && liftedCard()) {
      focus(held(liftedCard()));
      lift(null);
    }
    const arrow = ARROWS[event.key];
    if (!arrow || !("playable" in root().dataset)) return;
    const from = event.target.closest(".held, .laid, #lay, #take");
    if (!from) return event.target === document.body && focusHome();
    event.preventDefault();
    if (!event.shiftKey || !from.matches(".laid")) return step(from, arrow);
    const { x, y } = poseOf(from);
    moveTo(cardOf(from), { x: x + arrow[0] * NUDGE, y: y + arrow[1] * NUDGE });
  });
}
