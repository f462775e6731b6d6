// What the shuffle needs to know of Petrangola: every shuffle stands.
import { DECK_40, DECK_52 } from "../fair/cards.js";

export const cards = (rules) => (rules.deck === 40 ? DECK_40 : DECK_52);

export const isMisdeal = () => false;
