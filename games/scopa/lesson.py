"""Scopa's examples: those that a rule set calls for, and what happens in each."""

from dataclasses import dataclass
from typing import Any

from games.engine.cards import RANKS_40, Card, Cards
from games.engine.scopa.moves import VALUE
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.scoring import PRIME

EMBLEM = ("AB", "7D", "KC")


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    table: Cards
    choices: tuple[Cards, ...] = ()
    """Each set of table cards that it may take."""
    is_scopa: bool = False
    takes_itself: bool = False


@dataclass(frozen=True, slots=True)
class Haul:
    """Some cards, and what they come to in one row of the score sheet."""

    row: str
    cards: Cards
    amount: int


def plays(rules: ScopaRules) -> dict[str, Play]:
    shown = {"nothing": Play("4B", ("6C", "QS"))}
    if rules.capture != "fifteen":
        shown |= _by_value(rules)
    if rules.capture != "sum":
        shown |= _fifteens(rules)
    if rules.scopa:
        cleared = ("KS",) if rules.single_captures else ("4C", "6S")
        card = "5B" if rules.capture == "fifteen" else "KB"
        shown["scopa"] = Play(card, cleared, (cleared,), is_scopa=True)
    if rules.asso != "no":
        shown |= _aces(rules)
    return shown


def _by_value(rules: ScopaRules) -> dict[str, Play]:
    same = (("4C",), ("AS", "3B")) if rules.any_sum else (("4C",),)
    shown = {
        "same": Play("4D", ("AS", "3B", "4C"), same),
        "twins": Play("6D", ("6C", "2B", "6S"), (("6C",), ("6S",))),
    }
    if rules.single_captures:
        return {**shown, "no_sum": Play("7D", ("3C", "4S", "KB"))}
    shown["sum"] = Play("7D", ("3C", "4S", "KB"), (("3C", "4S"),))
    table, two, three = ("AS", "2C", "4B", "5S"), ("2C", "5S"), ("AS", "2C", "4B")
    if rules.capture == "sum" and rules.fewest_cards:
        shown["fewest"] = Play("7C", table, (two,))
    elif rules.capture == "sum":
        shown["choice"] = Play("7C", table, (two, three))
    return shown


def _fifteens(rules: ScopaRules) -> dict[str, Play]:
    shown = {"fifteen": Play("6D", ("4C", "5S", "KB"), (("4C", "5S"),))}
    if rules.capture == "both":
        shown["either"] = Play("7D", ("7S", "3B", "5S"), (("7S",), ("3B", "5S")))
    else:
        shown["no_twin"] = Play("6D", ("6C", "KB"))
    if rules.fewest_cards:
        shown["shortest_fifteen"] = Play("6D", ("4C", "5S", "QB"), (("QB",),))
    return shown


def openings(rules: ScopaRules) -> dict[str, Haul]:
    """Opening tables that the dealer takes, with the scope that each is worth."""
    if rules.opening_bonus == "no" or rules.deal == "scientifico":
        return {}
    thirty = (
        ("KS", "5C", "QB", "6D") if rules.opening_bonus == "escoba" else ("KS", "KC", "7B", "3D")
    )
    shown = {
        "fifteen": Haul("scope", ("2S", "3C", "4B", "6D"), 1),
        "thirty": Haul("scope", thirty, 2),
    }
    if rules.opening_bonus == "cirulla":
        shown["matta"] = Haul("scope", ("2S", "5D", "6B", "7C"), 1)
    return shown


def _aces(rules: ScopaRules) -> dict[str, Play]:
    table, sbarazzino = ("3C", "7S", "KB"), rules.asso == "sbarazzino"
    by_value = rules.capture != "fifteen"
    shown = {
        "sweep": Play("AD", table, (table,), is_scopa=sbarazzino),
        "ace_on_ace": Play("AD", ("AC", "7S", "KB"), (("AC",),) if by_value else ()),
        "ace_alone": Play(
            "AD",
            (),
            is_scopa=rules.ace_takes_itself == "scopa",
            takes_itself=rules.ace_takes_itself != "no",
        ),
    }
    if by_value and (rules.scopa or sbarazzino):
        shown["last_ace"] = Play("AD", ("AC",), (("AC",),), is_scopa=True)
    return shown


def hauls(rules: ScopaRules) -> dict[str, Haul]:
    run = 3 if rules.napula == "semplice" else 5
    is_cirulla = rules.accuse_scale == "cirulla"
    every = {
        "denari": Haul("denari", ("2D", "3D", "5D", "6D", "JD", "QD"), 6),
        "settebello": Haul("settebello", ("7D",), 1),
        "rebello": Haul("rebello", ("KD",), 1),
        "primiera": Haul("primiera", ("7D", "7C", "6S", "AB"), 76),
        "three_suits": Haul("primiera", ("7D", "7C", "7S"), 0 if rules.primiera_four_suits else 63),
        "napula": Haul("napula", ("AD", "2D", "3D", "4D", "5D", "JD"), run),
        "alike": Haul("accuse", ("QD", "QC", "QB"), 10 if is_cirulla else 7),
        "low_pair": Haul("accuse", ("2D", "2S", "4C"), 3),
        "low": Haul("accuse", ("AB", "3C", "5S"), 3 if is_cirulla else 2),
        "sette": Haul("sette", ("7D", "7S", "7B"), 3),
        "grande": Haul("grande", ("JD", "QD", "KD"), 5),
    }
    if is_cirulla:
        every["matta"] = Haul("accuse", ("KS", "KB", "7C"), 10)
    return {name: haul for name, haul in every.items() if haul.row in rules.rows()}


def context(rules: ScopaRules) -> dict[str, Any]:
    return {
        "corners": VALUE,
        "suits": ("3D", "3C", "3S", "3B"),
        "ladder": [f"{rank}C" for rank in RANKS_40],
        "primes": [(f"{rank}S", PRIME[f"{rank}S"]) for rank in "76A5432K"],
        "rows": rules.rows(),
        "plays": plays(rules),
        "hauls": hauls(rules),
        "openings": openings(rules),
    }
