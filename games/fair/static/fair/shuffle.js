// The checkable shuffle, worked out again in the browser.
// The hash is bundled because a table on the local network is plain HTTP, which has no crypto.subtle.
import { sha256 } from "./vendor/sha256.js";

const bytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const key = ({ secret, salts }, subject) => sha256.hmac(bytes(secret), `${salts.join(",")}|${subject}`);

export function commitmentOf(secret) {
  return sha256(bytes(secret));
}

export function firstDealer(shuffle) {
  return Number(BigInt(`0x${key(shuffle, "dealer")}`) % BigInt(shuffle.salts.length));
}

/** With several packs, the later copies of a card are keyed as `7D#2` and `7D#3`. */
function keyedName(card, index, cards) {
  const copy = cards.slice(0, index + 1).filter((other) => other === card).length;
  return copy > 1 ? `${card}#${copy}` : card;
}

/** `game` is a module from games/. It alone decides whether a shuffle is made again. */
export function deckOf(shuffle, game, rules, deal) {
  for (let attempt = 0; ; attempt++) {
    const keys = game.cards(rules).map((card, index, all) => {
      return `${key(shuffle, `${deal}|${attempt}|${keyedName(card, index, all)}`)} ${card}`;
    });
    const deck = keys.sort().map((keyed) => keyed.split(" ")[1]);
    if (!game.isMisdeal(rules, shuffle.salts.length, deck)) return { deck, attempt };
  }
}
