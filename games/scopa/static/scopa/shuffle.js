// What the shuffle needs to know of Scopa: which opening tables mean shuffling again.
import { DECK_40 } from "../fair/cards.js";

const HAND_AND_TABLE = { three: [3, 4], scopone: [9, 4], scientifico: [10, 0] };
const MATTA = "7C";

export const cards = () => DECK_40;

const value = (card) => "A234567JQK".indexOf(card[0]) + 1;

/** Whether the cards total 15 or 30, with the matta worth anything from 1 to 10. */
function earnsCirullaBonus(opening) {
  const fixed = opening.filter((card) => card !== MATTA).reduce((sum, card) => sum + value(card), 0);
  const [least, most] = opening.includes(MATTA) ? [fixed + 1, fixed + 10] : [fixed, fixed];
  return [15, 30].some((total) => least <= total && total <= most);
}

export function isMisdeal(rules, seats, deck) {
  const [hand, table] = HAND_AND_TABLE[rules.deal];
  const opening = deck.slice(seats * hand, seats * hand + table);
  const count = (rank) => opening.filter((card) => card.startsWith(rank)).length;
  return count("K") >= 3 || (rules.opening_bonus === "cirulla" && count("A") >= 2 && !earnsCirullaBonus(opening));
}
