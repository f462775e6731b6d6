// What the shuffle needs to know of Scopa: three kings on the table mean shuffling again.
import { DECK_40 } from "../fair/cards.js";

const HAND_AND_TABLE = { three: [3, 4], scopone: [9, 4], scientifico: [10, 0] };

export const cards = () => DECK_40;

export function isMisdeal(rules, seats, deck) {
  const [hand, table] = HAND_AND_TABLE[rules.deal];
  const opening = deck.slice(seats * hand, seats * hand + table);
  return opening.filter((card) => card.startsWith("K")).length >= 3;
}
