"""Petrangola's rules, compiled.

A card is 13 * suit + its place among the deck's ranks, from the two up to the ace. Twins have one
number. A hand's strength is one number on the scale of `hands.strength`. Players are
numbered in playing order, and those who are out have no number.
"""

from itertools import combinations

import numpy as np
from numba import njit
from numpy.typing import NDArray

from games.bots.petrangola.hands import PETRANGOLONE, RUN, THREE_ACES, TRIS

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]

SUIT_SIZE = 13
CARDS = 4 * SUIT_SIZE
ACE = 14
NOBODY = -1

# The ways to split hand and table, six cards, into a new hand and a new table. The first is the
# split that changes nothing, and stands for knocking.
SPLITS = np.array(
    [[*kept, *(i for i in range(6) if i not in kept)] for kept in combinations(range(6), 3)]
)
KNOCK = 0
ALL_THREE = len(SPLITS) - 1
LEAVE = -2
"""The dealer takes all three cards of the table, unseen, and that is no swap."""


@njit(cache=True, nogil=True)
def strength_of(hand: int, ranks: Ints, ace_low: bool) -> int:
    """Of three different cards, as a bit mask. `ranks` holds the deck's ranks, ace last."""
    places = len(ranks)
    best = 0
    held = 0
    for suit in range(4):
        cards = hand >> SUIT_SIZE * suit & (1 << SUIT_SIZE) - 1
        held |= cards
        if ace_low and cards == 0b11 | 1 << places - 1:
            return RUN + 3
        points = 0
        for place in range(places):
            if cards == 0b111 << place:
                return RUN + int(ranks[place + 2])
            if cards >> place & 1:
                points += 11 if ranks[place] == ACE else min(ranks[place], 10)
        best = max(best, points)
    for place in range(places):
        if held == 1 << place:
            return TRIS + int(ranks[place])
    return best


@njit(cache=True, nogil=True)
def _points(card: int, ranks: Ints) -> int:
    rank = ranks[min(card % SUIT_SIZE, len(ranks) - 1)]
    return int(11 if rank == ACE else min(rank, 10))


@njit(cache=True, nogil=True)
def _with_twins(twin: int, third: int, ranks: Ints) -> int:
    """Twins make neither a tris nor a run, so only their points count."""
    pair, other = 2 * _points(twin, ranks), _points(third, ranks)
    return pair + other if twin // SUIT_SIZE == third // SUIT_SIZE else max(pair, other)


@njit(cache=True, nogil=True)
def strengths(ranks: Ints, ace_low: bool) -> Bytes:
    """The strength of every hand, by its three cards in any order."""
    table = np.zeros((CARDS, CARDS, CARDS), np.int8)
    for a in range(CARDS):
        for b in range(CARDS):
            table[a, a, b] = table[a, b, a] = table[b, a, a] = _with_twins(a, b, ranks)
        for b in range(a):
            for c in range(b):
                strength = strength_of(1 << a | 1 << b | 1 << c, ranks, ace_low)
                table[a, b, c] = table[a, c, b] = table[b, a, c] = strength
                table[b, c, a] = table[c, a, b] = table[c, b, a] = strength
    return table


@njit(cache=True, nogil=True, inline="always")
def after(strength: Bytes, six: Ints, split: int) -> int:
    return int(strength[six[SPLITS[split, 0]], six[SPLITS[split, 1]], six[SPLITS[split, 2]]])


@njit(cache=True, nogil=True)
def finish(
    strength: Bytes,
    hands: Ints,
    six: Ints,
    first: int,
    knocker: int,
    bars: Ints,
    slack: Ints,
    swap_all_knocks: bool,
) -> None:
    """Play the split `first` for player 0, then the rest of the hand, in place.

    The table is the second half of `six`. Each player makes the best swap, but knocks when none
    helps, or on reaching its bar unless a swap gains more than its slack.
    """
    player = 0
    split = first
    while player != knocker:
        for i in range(3):
            six[i] = hands[player, i]
        is_swap = split != LEAVE
        if split == LEAVE:
            split = ALL_THREE
        elif split < 0:
            held = best = after(strength, six, KNOCK)
            split = KNOCK
            for other in range(1, len(SPLITS)):
                result = after(strength, six, other)
                if result > best:
                    best, split = result, other
            if knocker == NOBODY and held >= bars[player] and best - held <= slack[player]:
                split = KNOCK
        if split != KNOCK:
            for i in range(3):
                hands[player, i] = six[SPLITS[split, i]]
            left = six[SPLITS[split, 3]], six[SPLITS[split, 4]], six[SPLITS[split, 5]]
            six[3], six[4], six[5] = left
        knocks = split == KNOCK or (swap_all_knocks and is_swap and split == ALL_THREE)
        if knocks and knocker == NOBODY:
            knocker = player
        player = player + 1 if player + 1 < len(hands) else 0
        split = -1


@njit(cache=True, nogil=True)
def showdown(strength: Bytes, hands: Ints, lives: Ints, three_aces_life: bool) -> int:
    """The change in player 0's lives."""
    own = strength[hands[0, 0], hands[0, 1], hands[0, 2]]
    gain = 1 if own == PETRANGOLONE or (three_aces_life and own == THREE_ACES) else 0
    all_out = gain == 0 and lives[0] == 1
    for player in range(1, len(hands)):
        other = strength[hands[player, 0], hands[player, 1], hands[player, 2]]
        if other < own:
            return gain
        all_out = all_out and other == own and lives[player] == 1
    return 0 if all_out else gain - 1
