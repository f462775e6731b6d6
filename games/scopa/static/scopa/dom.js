// The parts of the board, by the game's names for them.

export const root = () => document.getElementById("scopa");
export const felt = () => document.getElementById("felt");
export const all = (selector, within = root()) => [...(within?.querySelectorAll(selector) ?? [])];

export const held = (card) => document.getElementById(`held-${card}`);
export const laid = (card) => document.getElementById(`laid-${card}`);
export const seat = (number) => document.getElementById(`seat-${number}`);
export const cardOf = (element) => element.querySelector("[data-card]").dataset.card;

export function parse(move) {
  const [card, takes] = move.split(":");
  return { move, card, takes: takes ? takes.split("+") : [] };
}

/** The legal plays of a card in my hand, as the server listed them. */
export function playsOf(card) {
  return held(card)?.dataset.plays?.split(" ").map(parse) ?? [];
}

/** Give a class to exactly these elements. */
export function mark(name, elements) {
  for (const element of all(`.${name}`)) if (!elements.includes(element)) element.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}
