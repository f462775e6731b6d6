// Finds the parts of a board.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = byId("board")) => [...(within?.querySelectorAll(selector) ?? [])];

/** Null in the waiting room. */
export const root = () => byId("tabletop");
export const felt = () => byId("felt");
export const held = (card) => byId(`held-${card}`);
export const seat = (number) => byId(`seat-${number}`);
export const cardOf = (element) => element.querySelector("[data-card]").dataset.card;

/** The card that a play's record shows first, if any. */
export const faceIn = (record) => record.querySelector("template").content.querySelector(".card");

/** A move that plays a card is the card's name, perhaps followed by a colon and more. */
export const cardPlayed = (move) => move.split(":")[0];

/** Give a class to exactly these elements. */
export function mark(name, elements) {
  for (const element of all(`.${name}`)) if (!elements.includes(element)) element.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}

/** A group of cards, for a screen reader. */
export const spoken = (label, group) =>
  `${label}: ${all(".card[aria-label]", group)
    .map((card) => card.ariaLabel)
    .join(", ")}`;
