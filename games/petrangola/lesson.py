"""Petrangola's examples: those that a rule set calls for, and what each hand is worth."""

from dataclasses import dataclass
from typing import Any

from games.engine.cards import Cards
from games.engine.petrangola.rules import PetrangolaRules

EMBLEM = ("QC", "KC", "AC")


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards
    kind: str
    value: int
    lives: int = 0
    """Gained or lost with it, in the showdown."""


@dataclass(frozen=True, slots=True)
class Swap:
    before: Hand
    table: Cards
    gives: Cards
    takes: Cards
    after: Hand


SWAP = Swap(
    before=Hand(("7C", "KC", "2S"), "punti", 17),
    table=("4B", "AC", "5D"),
    gives=("2S",),
    takes=("AC",),
    after=Hand(("7C", "KC", "AC"), "punti", 28),
)
SHOWDOWN = (
    Hand(("QD", "KD", "AD"), "petrangolone", 14, lives=1),
    Hand(("3C", "3S", "3B"), "tris", 3),
    Hand(("AS", "KS", "4C"), "punti", 21, lives=-1),
)


def hands(rules: PetrangolaRules) -> dict[str, Hand]:
    shown = {
        "suited": Hand(("AC", "KC", "4S"), "punti", 21),
        "lone": Hand(("7D", "5C", "KS"), "punti", 10),
        "tris": Hand(("6D", "6S", "6B"), "tris", 6),
        "run": Hand(("4D", "5D", "6D"), "petrangola", 6),
        "round_the_corner": Hand(("KB", "AB", "2B"), "punti", 23),
        "best": Hand(("QC", "KC", "AC"), "petrangolone", 14),
    }
    low = ("AS", "2S", "3S")
    shown["low"] = Hand(low, "petrangola", 3) if rules.ace_low else Hand(low, "punti", 16)
    if rules.deck == 40:
        shown["over_the_gap"] = Hand(("6C", "7C", "JC"), "petrangola", 11)
    if rules.packs > 1:
        shown["twins"] = Hand(("KS", "KS", "4C"), "punti", 20)
        shown["no_tris"] = Hand(("6D", "6D", "6B"), "punti", 12)
    return shown


def context(rules: PetrangolaRules) -> dict[str, Any]:
    spades = [card for card in dict.fromkeys(rules.cards()) if card.endswith("S")]
    return {
        "ladder": [*spades[1:], spades[0]],
        "hands": hands(rules),
        "swap": SWAP,
        "showdown": SHOWDOWN,
    }
