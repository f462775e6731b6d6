// Takes the table to the requested position. The server draws each one; only the latest request counts.
import { receive, table } from "../table/js/frames.js";
import { ask, notify } from "../table/js/requests.js";

const REMEMBERED = 200;

const { url, failed } = document.getElementById("replay").dataset;
const lengths = [...document.getElementById("replay-deal").options].map((deal) => Number(deal.dataset.moves));
const usualPace = table().dataset.pace;
const frames = new Map();
const caption = () => document.getElementById("replay-caption");

let shown = spotOf(caption());
let wanted = shown;
let pace = usualPace;
let travelling = null;

function spotOf({ dataset: { deal, move, seat, open } }) {
  return { deal: Number(deal), move: Number(move), seat: Number(seat), open: open === "true" };
}

export const spot = () => wanted;
export const lengthOf = (deal) => lengths[deal];
export const query = ({ deal, move, seat, open }) => `?deal=${deal}&move=${move}&seat=${seat}${open ? "&open=1" : ""}`;

const startOf = (deal) => (deal in lengths ? { deal, move: 0 } : null);
const endOf = (deal) => (deal in lengths ? { deal, move: lengths[deal] } : null);

/** Where each step leads from a position, or null. At a deal's edge it goes on into the next. */
export const STEPS = {
  next: ({ deal, move }) => (move < lengths[deal] ? { deal, move: move + 1 } : startOf(deal + 1)),
  back: ({ deal, move }) => (move > 0 ? { deal, move: move - 1 } : endOf(deal - 1)),
  first: ({ deal, move }) => startOf(move > 0 ? deal : deal - 1),
  last: ({ deal, move }) => endOf(move < lengths[deal] ? deal : deal + 1),
  nextDeal: ({ deal }) => startOf(deal + 1),
  previousDeal: ({ deal }) => startOf(deal - 1),
};

/** Resolves to true once the table shows the position, or to false if it could not be loaded. */
export function go(change, { at = usualPace } = {}) {
  wanted = { ...wanted, ...change };
  pace = travelling || usualPace === "instant" ? "instant" : at;
  // This also cuts short a play that is still being acted out.
  table().dataset.pace = pace;
  tell("circolo:wanted");
  travelling ??= travel().finally(() => {
    travelling = null;
  });
  return travelling;
}

async function travel() {
  while (query(shown) !== query(wanted)) {
    const target = wanted;
    const answer = await frameAt(target);
    if (!answer.ok) return giveUp(answer);
    const holder = document.createElement("template");
    holder.innerHTML = answer.text;
    caption().replaceWith(holder.content.getElementById("replay-caption"));
    document.dispatchEvent(new CustomEvent("circolo:show-move"));
    table().dataset.pace = pace;
    await receive(answer.text);
    shown = target;
  }
  tell("circolo:arrived");
  fetchAhead();
  return true;
}

function giveUp({ status, text }) {
  wanted = shown;
  tell("circolo:wanted");
  tell("circolo:arrived");
  notify([403, 404].includes(status) ? text : failed);
  return false;
}

async function frameAt(target) {
  const key = query(target);
  if (!frames.has(key)) frames.set(key, ask(`${url}frame/${key}`));
  if (frames.size > REMEMBERED) frames.delete(frames.keys().next().value);
  const answer = await frames.get(key);
  if (!answer.ok) frames.delete(key);
  return answer;
}

function fetchAhead() {
  const next = STEPS.next(shown);
  if (next) frameAt({ ...shown, ...next });
}

function tell(name) {
  document.dispatchEvent(new CustomEvent(name, { detail: wanted }));
}

fetchAhead();
