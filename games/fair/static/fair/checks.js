// Each check, as `passed`, `failed`, or a word for why it cannot be made.
import { commitmentOf, deckOf, firstDealer } from "./shuffle.js";

const verdict = (holds) => (holds ? "passed" : "failed");

/** A salt with a comma in it could pass for two. */
export function isWellFormed({ shuffle, players, deals }) {
  return (
    /^[0-9a-f]{64}$/.test(shuffle?.secret) &&
    Array.isArray(deals) &&
    Array.isArray(shuffle.salts) &&
    shuffle.salts.length === players?.length &&
    shuffle.salts.every((salt) => typeof salt === "string" && /^[A-Za-z0-9]{0,64}$/.test(salt))
  );
}

/** `note` is what this browser wrote down at the table, if anything; `seat` is mine, or null. */
export function check(record, game, { commitment, note, seat, computers }) {
  const { shuffle, rules } = record;
  const sealed = commitmentOf(shuffle.secret);
  const deals = record.deals.map((deal, number) => {
    const found = deckOf(shuffle, game, rules, number);
    return { ...found, result: verdict(found.deck.join(" ") === deal.deck) };
  });
  const salt = checkSalt(shuffle.salts, note, seat);
  const results = {
    secret: verdict(sealed === commitment && sealed === shuffle.commitment),
    seen: checkNote(sealed, note, salt),
    salt,
    computers: computers.length ? verdict(computers.every((number) => shuffle.salts[number] === "")) : "none",
    dealer: verdict(firstDealer(shuffle) === record.first_dealer),
    decks: deals.length ? verdict(deals.every(({ result }) => result === "passed")) : "none",
  };
  return { results, deals };
}

function checkSalt(salts, note, seat) {
  if (!note) return "no-note";
  if (seat === null ? salts.includes(note.salt) : salts[seat] === note.salt) return "passed";
  return note.sent ? "failed" : "not-sent";
}

// Only a salt proves that this browser wrote its note before the first deal.
function checkNote(sealed, note, salt) {
  if (!note) return "no-note";
  if (note.commitment !== sealed) return "failed";
  return salt === "not-sent" ? "late" : "passed";
}

export function overall(results) {
  const all = Object.values(results);
  if (all.includes("failed")) return "failed";
  return all.every((result) => result === "passed" || result === "none") ? "passed" : "partly";
}
