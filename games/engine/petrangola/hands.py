"""What three cards are worth."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from games.engine.cards import RANKS_40, RANKS_52, Card, rank, suit
from games.engine.petrangola.variant import PetrangolaVariant

HEIGHT = {name: height for height, name in enumerate((*RANKS_52[1:], "A"), start=2)}
POINTS = {name: 11 if name == "A" else min(height, 10) for name, height in HEIGHT.items()}


class Kind(IntEnum):
    PUNTI = 0
    TRIS = 1
    PETRANGOLA = 2
    PETRANGOLONE = 3


class Worth(NamedTuple):
    """Compares as the hands do: higher is better, equal is level."""

    kind: Kind
    value: int

    def as_dict(self) -> dict[str, str | int]:
        return {"kind": self.kind.name.lower(), "value": self.value}


def _runs(ranks: Sequence[str]) -> dict[frozenset[str], int]:
    """Each three consecutive ranks, ace high, with the height of the top one."""
    order = (*ranks[1:], "A")
    return {frozenset(order[i : i + 3]): HEIGHT[order[i + 2]] for i in range(len(order) - 2)}


_RUNS = {40: _runs(RANKS_40), 52: _runs(RANKS_52)}
_LOW_RUN = frozenset("A23")


def worth(rules: PetrangolaVariant, hand: Sequence[Card]) -> Worth:
    ranks = frozenset(map(rank, hand))
    if len(ranks) == 1 and len(set(hand)) == len(hand):
        return Worth(Kind.TRIS, HEIGHT[rank(hand[0])])
    sums: dict[str, int] = {}
    for card in hand:
        sums[suit(card)] = sums.get(suit(card), 0) + POINTS[rank(card)]
    if len(sums) == 1:
        top = HEIGHT["3"] if rules.ace_low and ranks == _LOW_RUN else _RUNS[rules.deck].get(ranks)
        if top:
            return Worth(Kind.PETRANGOLONE if top == HEIGHT["A"] else Kind.PETRANGOLA, top)
    return Worth(Kind.PUNTI, max(sums.values()))


def gains_a_life(rules: PetrangolaVariant, held: Worth) -> bool:
    three_aces = held == Worth(Kind.TRIS, HEIGHT["A"])
    return held.kind == Kind.PETRANGOLONE or (rules.three_aces_life and three_aces)
