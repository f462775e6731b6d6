"""Deal the unseen cards in ways that fit what the others did, and play each deal out.

A rival is assumed to play sensibly, to knock at an unknown threshold, and sometimes to err.
"""

import numpy as np
from numba import njit

from games.bots.petrangola.compiled import (
    KNOCK,
    NOBODY,
    SPLITS,
    Bytes,
    Ints,
    after,
    finish,
    showdown,
)

# The columns of a turn. The three cards of a hand come with the hidden ones first.
HAND, TABLE, SPLIT, PHASE = 0, 3, 6, 7
DEALING, OPEN, LAST_LAP = range(3)
LEAVE = -1

LIKELY_HANDS = 4096
TRIES = 32
WHIM = 0.03  # how often a rival's move says nothing about its hand
CARE = 1.5  # a swap that is this many points worse is e times less likely
BOLDNESS = 10  # rivals knock at up to this many points above `knock_threshold`
ANY_GAIN = 64


@njit(cache=True, nogil=True)
def likelihood(strength: Bytes, turn: Ints, bar: int) -> float:
    """The chance that a player with the turn's cards would have made its move."""
    held = after(strength, turn, KNOCK)
    content = min(1.0, max(0.0, (held - bar + 1) / BOLDNESS))
    if turn[PHASE] == DEALING:
        return WHIM / 2 + (1 - WHIM) * content
    best = held
    for split in range(1, len(SPLITS)):
        best = max(best, after(strength, turn, split))
    total = 0.0
    for split in range(len(SPLITS)):
        total += np.exp((after(strength, turn, split) - best) / CARE)
    chance = np.exp((after(strength, turn, turn[SPLIT]) - best) / CARE) / total
    if turn[PHASE] == OPEN:
        knocks = 0.75 * content
        chance = (1 - knocks) * chance + (knocks if turn[SPLIT] == KNOCK else 0.0)
    return float(WHIM / len(SPLITS) + (1 - WHIM) * chance)


@njit(cache=True, nogil=True)
def likely_hands(strength: Bytes, unseen: Ints, hidden: int, turns: Ints, bar: int) -> Ints:
    """A rival's possible hidden cards, each set repeated as often as its turns make it likely."""
    count = len(unseen)
    cards = np.empty((count**3 // 6 + count**2 + 1, 3), np.int64)
    cumulative = np.empty(len(cards))
    found = 0
    total = 0.0
    for a in range(count):
        for b in range(a if hidden > 1 else 1):
            for c in range(b if hidden > 2 else 1):
                cards[found, 0], cards[found, 1], cards[found, 2] = unseen[a], unseen[b], unseen[c]
                weight = 1.0
                for number in range(len(turns)):
                    for i in range(hidden):
                        turns[number, HAND + i] = cards[found, i]
                    weight *= likelihood(strength, turns[number], bar)
                total += weight
                cumulative[found] = total
                found += 1
    likely = np.empty((LIKELY_HANDS, 3), np.int64)
    found = 0
    for row in range(LIKELY_HANDS):
        while cumulative[found] < total * (row + 0.5) / LIKELY_HANDS:
            found += 1
        for i in range(3):
            likely[row, i] = cards[found, i]
    return likely


@njit(cache=True, nogil=True)
def _below(count: int) -> int:
    return int(np.random.random() * count)


@njit(cache=True, nogil=True)
def _draw(cards: Ints, count: int, unseen: Ints, dealt: int) -> int:
    """Fill the first `count` cards from those not yet dealt, and return the new dealt mask."""
    for i in range(count):
        card = unseen[_below(len(unseen))]
        while dealt >> card & 1:
            card = unseen[_below(len(unseen))]
        cards[i] = card
        dealt |= 1 << card
    return dealt


@njit(cache=True, nogil=True)
def deal(hands: Ints, hidden: Ints, unseen: Ints, read: Ints, likely: Ints) -> int:
    """Fill in every hidden card, and return their mask.

    The players in `read` go first and get likely hands, while such hands are still to be had.
    """
    dealt = 0
    served = 0
    for number in range(len(read)):
        player = read[number]
        for _ in range(TRIES):
            row = _below(LIKELY_HANDS)
            mask = 0
            for i in range(hidden[player]):
                hands[player, i] = likely[number, row, i]
                mask |= 1 << hands[player, i]
            if not mask & dealt:
                dealt |= mask
                served |= 1 << player
                break
    for player in range(len(hands)):
        if not served >> player & 1:
            dealt = _draw(hands[player], hidden[player], unseen, dealt)
    return dealt


@njit(cache=True, nogil=True)
def play_out(
    strength: Bytes,
    known: Ints,
    hidden: Ints,
    table: Ints,
    lives: Ints,
    knocker: int,
    unseen: Ints,
    read: Ints,
    likely: Ints,
    bar: int,
    plans: Ints,
    deals: int,
    seed: int,
) -> Bytes:
    """Player 0's change of lives for each plan, on the same sampled deals.

    A plan is a first move, then the bar and the slack with which player 0 goes on.
    """
    np.random.seed(seed)
    results = np.empty((len(plans), deals), np.int8)
    sample, hands = known.copy(), known.copy()
    bars, slack = lives.copy(), lives.copy()
    six, stock = np.empty(6, np.int64), np.empty(3, np.int64)
    dealing = len(table) == 0
    for number in range(deals):
        dealt = deal(sample, hidden, unseen, read, likely)
        if dealing:
            _draw(stock, 3, unseen, dealt)
        for player in range(1, len(hands)):
            bars[player] = bar + _below(BOLDNESS)
            slack[player] = ANY_GAIN if _below(2) else 2
        for plan in range(len(plans)):
            first, bars[0], slack[0] = plans[plan, 0], plans[plan, 1], plans[plan, 2]
            for i in range(3):
                six[3 + i] = stock[i] if dealing else table[i]
                for player in range(len(hands)):
                    hands[player, i] = sample[player, i]
            # Leaving is swapping all three cards for the top of the stock, unseen.
            split = len(SPLITS) - 1 if first == LEAVE else first
            finish(strength, hands, six, split, NOBODY if dealing else knocker, bars, slack)
            results[plan, number] = showdown(strength, hands, lives)
    return results
