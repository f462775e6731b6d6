// The showdown is each player's own to close, so no frame carries it: it is fetched, and kept here.
import { table } from "../js/frames.js";
import { notify } from "../js/moves.js";
import { beat } from "../js/pace.js";
import { board, byId } from "./parts.js";

const HANDS_SEEN_ON_THE_TABLE = 1100;

let offered;
let request = 0;
let passing = false;

export const isReading = () => byId("showdown")?.hidden === false;

/** Lets the open showdown survive the frame `next`. */
export function keepShowdown(next) {
  if (isReading()) next.querySelector("#showdown")?.replaceWith(byId("showdown").cloneNode(true));
}

/** Opens each showdown once. For someone who only watches, it makes way for the next hand. */
export function followShowdown({ justNow }) {
  const { url, version } = table().dataset;
  if (!("showdown" in board().dataset)) {
    if (passing) closeShowdown();
  } else if (url && offered !== version) {
    offered = version;
    const { watching, ready, rushed } = board().dataset;
    if (ready === undefined && rushed === undefined) {
      openShowdown({ after: justNow ? beat(HANDS_SEEN_ON_THE_TABLE) : 0, unasked: true });
      passing = watching !== undefined;
    }
  }
  showState();
}

export async function openShowdown({ after = 0, unasked = false } = {}) {
  const mine = ++request;
  passing = false;
  const [html] = await Promise.all([fetchSheet(), new Promise((shown) => setTimeout(shown, after))]);
  if (mine !== request || !board()) return;
  if (html === null) return unasked || notify(byId("reopen-showdown").dataset.failed);

  const focused = document.activeElement;
  byId("showdown").innerHTML = html;
  byId("showdown").hidden = false;
  showState();
  if (!unasked || (focused !== document.body && !focused.offsetParent)) byId("showdown-title")?.focus();
}

export function closeShowdown() {
  request++;
  passing = false;
  if (!isReading()) return;
  byId("showdown").hidden = true;
  byId("showdown").replaceChildren();
  showState();
}

function showState() {
  board().classList.toggle("reading", isReading());
  byId("reopen-showdown")?.setAttribute("aria-expanded", isReading());
}

async function fetchSheet() {
  try {
    const response = await fetch(`${table().dataset.url}sheet/`);
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}
