"""Hands as single numbers, which are quick to compare and to subtract."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from games.bots.petrangola.memory import exchange, without
from games.bots.players import SeatView
from games.engine.petrangola.hands import Kind, worth
from games.engine.petrangola.rules import PetrangolaRules

# Points go up to 33, for three aces of one suit. A tris and a run add their value to these.
TRIS = 32
RUN = 47
THREE_ACES = TRIS + 14
PETRANGOLONE = RUN + 14
_FLOOR = {Kind.PUNTI: 0, Kind.TRIS: TRIS, Kind.PETRANGOLA: RUN, Kind.PETRANGOLONE: RUN}


def rules_of(view: SeatView) -> PetrangolaRules:
    return PetrangolaRules(**view["rules"])


@cache
def _rules(deck: int, ace_low: bool) -> PetrangolaRules:
    return PetrangolaRules(deck=deck, ace_low=ace_low)


@cache
def _strength(cards: tuple[str, ...], deck: int, ace_low: bool) -> int:
    kind, value = worth(_rules(deck, ace_low), cards)
    return _FLOOR[kind] + value


def strength(cards: Iterable[str], view: SeatView) -> int:
    """Higher is better. Below the lowest tris it is the hand's points."""
    return _strength(tuple(sorted(cards)), view["rules"]["deck"], view["rules"]["ace_low"])


def best_strength(cards: Iterable[str], view: SeatView) -> int:
    """The strength of the best three of these cards."""
    return max(strength(three, view) for three in combinations(cards, 3))


def results(view: SeatView) -> dict[str, int]:
    """The hand's strength after each legal move but `leave`, whose result nobody knows."""
    exchanges = {move: exchange(move) for move in view["legal"] if move != "leave"}
    return {
        move: strength(without(view["hand"], gives) + takes, view)
        for move, (gives, takes) in exchanges.items()
    }


def knock_threshold(players: int) -> int:
    """The points from which a first-lap knock pays. The fuller the table, the fewer will do."""
    return {2: 22, 3: 20, 4: 19, 5: 18, 6: 18}.get(players, 17)
