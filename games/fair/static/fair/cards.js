// The two decks. They are written out here, so that the check does not take them from the server.

const deck = (ranks) => [..."DCSB"].flatMap((suit) => ranks.split(" ").map((rank) => rank + suit));

export const DECK_40 = deck("A 2 3 4 5 6 7 J Q K");
export const DECK_52 = deck("A 2 3 4 5 6 7 8 9 10 J Q K");
