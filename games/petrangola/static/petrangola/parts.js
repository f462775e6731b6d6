// Finds things on Petrangola's board.

export const byId = (id) => document.getElementById(id);

/** Null in the waiting room. */
export const board = () => byId("petrangola");

export const slots = () => [...document.querySelectorAll("#play .slot:not(.vacant)")];

export const nameIn = (slot) => slot.querySelector(".card").dataset.card;

export const slotOf = (name) => slots().find((slot) => nameIn(slot) === name);

export const placeOf = (seat) => byId(`place-${seat}`);

/** The cards that a move gives and takes; none for a knock or a leave. */
export function swapOf(move) {
  const [gives, takes] = move.includes(">") ? move.split(">").map((side) => side.split("+")) : [[], []];
  return { gives, takes };
}
