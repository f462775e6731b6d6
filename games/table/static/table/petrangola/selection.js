// The three cards that I choose to keep. What a choice is worth, and its move, the server lists.
import { playSound } from "../audio/sounds.js";
import { table } from "../js/frames.js";
import { byId, nameIn, slots } from "./parts.js";

const chosen = new Set();
let version;

export function isMyTurn() {
  return Boolean(byId("keeps"));
}

/** The move that Done sends; undefined while it has none. */
export function chosenMove() {
  if (!isMyTurn()) return undefined;
  return chosen.size ? listed()?.value : "knock";
}

export function toggle(slot) {
  const name = nameIn(slot);
  if (!chosen.delete(name)) chosen.add(name);
  playSound("lift");
  showSelection();
}

export function clearSelection() {
  chosen.clear();
  showSelection();
}

/** Draws the selection. It lasts until the game itself changes. */
export function showSelection({ hidden = false } = {}) {
  if (version !== table().dataset.version) chosen.clear();
  version = table().dataset.version;
  if (!isMyTurn()) return;

  for (const slot of slots()) slot.setAttribute("aria-pressed", !hidden && chosen.has(nameIn(slot)));
  byId("play").dataset.chosen = hidden ? 0 : chosen.size;

  const words = byId("keeps").dataset;
  byId("prompt").textContent = (words[`n${chosen.size}`] ?? words.more).replace("{worth}", listed()?.textContent);

  const done = byId("done");
  const move = chosenMove();
  done.textContent = move === "knock" ? done.dataset.knocks : done.dataset.swaps;
  done.classList.toggle("primary", chosen.size === 3);
  done.setAttribute("aria-disabled", !move);
  // With a swap chosen it would read as "keep these and knock", but keep the old hand.
  byId("knock")?.setAttribute("aria-disabled", Boolean(move) && move !== "knock");
}

function listed() {
  return byId("keeps").querySelector(`[data-cards="${[...chosen].sort().join(" ")}"]`);
}
