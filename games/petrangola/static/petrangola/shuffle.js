// What the shuffle needs to know of Petrangola: it never reshuffles.
import { DECK_40, DECK_52 } from "../fair/cards.js";

export const cards = (rules) =>
  Array.from({ length: rules.packs ?? 1 }, () => (rules.deck === 40 ? DECK_40 : DECK_52)).flat();

export const isMisdeal = () => false;
