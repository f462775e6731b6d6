"""Deal the unseen cards in ways that fit what the others did, and play each deal out.

A rival is assumed to play sensibly, to knock at an unknown threshold, and sometimes to err.
"""

import numpy as np
from numba import njit

from games.bots.petrangola.compiled import (
    CARDS,
    KNOCK,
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
def copies_of(unseen: Ints) -> Ints:
    """By card, how many of it are unseen."""
    copies = np.zeros(CARDS, np.int64)
    for card in unseen:
        copies[card] += 1
    return copies


@njit(cache=True, nogil=True)
def _ways(cards: Ints, count: int, copies: Ints) -> float:
    """In how many ways the first `count` cards can be drawn. Twins stand side by side."""
    ways, earlier = 1.0, 0
    for i in range(count):
        earlier = earlier + 1 if i and cards[i] == cards[i - 1] else 0
        ways *= (copies[cards[i]] - earlier) / (earlier + 1)
    return ways


@njit(cache=True, nogil=True)
def likely_hands(strength: Bytes, unseen: Ints, hidden: int, turns: Ints, bar: int) -> Ints:
    """A rival's possible hidden cards, each set repeated as often as its turns make it likely."""
    copies = copies_of(unseen)
    names = np.flatnonzero(copies)
    cards = np.empty(((len(names) + 2) ** 3 // 6 + 1, 3), np.int64)
    cumulative = np.empty(len(cards))
    found = 0
    total = 0.0
    for a in range(len(names)):
        for b in range(a + 1 if hidden > 1 else 1):
            for c in range(b + 1 if hidden > 2 else 1):
                cards[found, 0], cards[found, 1], cards[found, 2] = names[a], names[b], names[c]
                weight = _ways(cards[found], hidden, copies)
                if weight <= 0:
                    continue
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
def _take(card: int, copies: Ints, left: Ints) -> bool:
    """Take one of the card's copies at random, unless that one has been dealt."""
    if not left[card] or (left[card] < copies[card] and _below(copies[card]) >= left[card]):
        return False
    left[card] -= 1
    return True


@njit(cache=True, nogil=True)
def _draw(cards: Ints, count: int, unseen: Ints, copies: Ints, left: Ints) -> None:
    """Fill the first `count` cards from those that are `left`."""
    for i in range(count):
        card = unseen[_below(len(unseen))]
        while not _take(card, copies, left):
            card = unseen[_below(len(unseen))]
        cards[i] = card


@njit(cache=True, nogil=True)
def _take_all(cards: Ints, count: int, left: Ints) -> bool:
    """All of them, or none."""
    enough = True
    for i in range(count):
        left[cards[i]] -= 1
        enough = enough and left[cards[i]] >= 0
    if not enough:
        for i in range(count):
            left[cards[i]] += 1
    return enough


@njit(cache=True, nogil=True)
def deal(hands: Ints, hidden: Ints, unseen: Ints, read: Ints, likely: Ints, copies: Ints) -> Ints:
    """Fill in every hidden card, and return how many of each are left.

    The players in `read` go first and get likely hands, while such hands are still to be had.
    """
    left = copies.copy()
    served = 0
    for number in range(len(read)):
        player = read[number]
        for _ in range(TRIES):
            row = _below(LIKELY_HANDS)
            for i in range(hidden[player]):
                hands[player, i] = likely[number, row, i]
            if _take_all(hands[player], hidden[player], left):
                served |= 1 << player
                break
    for player in range(len(hands)):
        if not served >> player & 1:
            _draw(hands[player], hidden[player], unseen, copies, left)
    return left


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
    swap_all_knocks: bool,
    three_aces_life: bool,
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
    dealing, copies = len(table) == 0, copies_of(unseen)
    for number in range(deals):
        left = deal(sample, hidden, unseen, read, likely, copies)
        if dealing:
            _draw(stock, 3, unseen, copies, left)
        for player in range(1, len(hands)):
            bars[player] = bar + _below(BOLDNESS)
            slack[player] = ANY_GAIN if _below(2) else 2
        for plan in range(len(plans)):
            first, bars[0], slack[0] = plans[plan, 0], plans[plan, 1], plans[plan, 2]
            for i in range(3):
                six[3 + i] = stock[i] if dealing else table[i]
                for player in range(len(hands)):
                    hands[player, i] = sample[player, i]
            finish(strength, hands, six, first, knocker, bars, slack, swap_all_knocks)
            results[plan, number] = showdown(strength, hands, lives, three_aces_life)
    return results
