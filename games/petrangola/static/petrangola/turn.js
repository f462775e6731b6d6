// My move: shown at once, and put back if the server does not take it.
import { playSound } from "../table/audio/sounds.js";
import { table } from "../table/js/frames.js";
import { sendMove } from "../table/js/moves.js";
import { fly, animateKnock, snapshot } from "./flights.js";
import { byId, placeOf, slotOf, swapOf } from "./parts.js";
import { showSelection } from "./selection.js";

let sent = null;

export function isSending() {
  return sent !== null && sent.version === table().dataset.version;
}

export async function play(move) {
  if (isSending()) return;
  const mine = { move, version: table().dataset.version };
  sent = mine;
  const before = snapshot();
  showTurn();
  fly(before);
  sound(move, table().dataset.me);

  if ((await sendMove(move)) || sent !== mine || !isSending()) return;
  sent = null;
  const shown = snapshot();
  const { gives, takes } = swapOf(move);
  holdInHand(gives, takes);
  showTurn();
  fly(shown);
}

export function sound(move, seat) {
  playSound(move === "knock" ? "knock" : "card");
  if (move === "knock") animateKnock(placeOf(seat));
}

/** Draws what the server does not know yet: my selection, or the move that is on its way. */
export function showTurn() {
  if (!isSending()) sent = null;
  if (sent) {
    const { gives, takes } = swapOf(sent.move);
    holdInHand(takes, gives);
  }
  byId("controls")?.toggleAttribute("data-sending", Boolean(sent));
  showSelection({ hidden: Boolean(sent) });
}

function holdInHand(wanted, unwanted) {
  wanted.forEach((name, index) => {
    const [from, to] = [slotOf(name), slotOf(unwanted[index])];
    if (!from?.closest("#on-table") || !to) return;
    const card = from.firstElementChild;
    from.append(to.firstElementChild);
    to.append(card);
  });
}
