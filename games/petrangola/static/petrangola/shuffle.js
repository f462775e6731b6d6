// What the shuffle needs to know of Petrangola: it never reshuffles.
import { DECK_40, DECK_52 } from "../fair/cards.js";

export const cards = (rules) => (rules.deck === 40 ? DECK_40 : DECK_52);

export const isMisdeal = () => false;
