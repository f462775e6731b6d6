"""Why one move is better than another: facts about a seat view, as data."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Protocol

from games.bots import Contrast
from games.engine import SeatView
from games.registry import game_named

Reason = dict[str, Any]
"""A `kind`, and the cards and numbers that its sentence needs."""

GENERAL = "general"
PLAYOUTS = "playouts"
MOST_REASONS = 2
MOST_FINDINGS = 3
CLEARLY = 3.0
"""The standard errors by which the better move must gain, for a finding to be told."""
LEAST_SHARE = 0.25
"""A finding is told only if it gains this much of what the greatest one does."""


class Reasoner(Protocol):
    def least_mistake(self, view: SeatView) -> float:
        """The smallest cost that is worth a player's attention, in the unit of `weigh`."""

    def find(self, view: SeatView, played: str, better: str) -> Iterator[Reason]:
        """Every reason for the better move, the strongest first."""


class _NoReasons:
    def least_mistake(self, view: SeatView) -> float:
        return 0.3

    def find(self, view: SeatView, played: str, better: str) -> Iterator[Reason]:
        return iter(())


def reasoner(game: str) -> Reasoner:
    coach = game_named(game).coach
    return coach.reasoner if coach else _NoReasons()


def explain(view: SeatView, played: str, better: str) -> list[Reason]:
    found = reasoner(view["game"]).find(view, played, better)
    return list(islice(found, MOST_REASONS)) or [{"kind": GENERAL}]


def from_playouts(contrasts: Sequence[Contrast]) -> list[Reason]:
    """Where the second move clearly gains on the first, the greatest gain first; if anywhere."""
    clear = [each for each in contrasts if each.gain > CLEARLY * each.error]
    clear.sort(key=lambda each: -each.gain)
    findings: dict[object, Reason] = {}
    for each in clear:
        # That one side wins a point more often, and the other less often, is one piece of news.
        news = each.topic if each.is_chance else (each.topic, each.own)
        played, better = round(each.first, 2), round(each.second, 2)
        if each.gain >= LEAST_SHARE * clear[0].gain and played != better:
            facts = {"topic": each.topic, "own": each.own, "is_chance": each.is_chance}
            findings.setdefault(news, {**facts, "played": played, "better": better})
    told = list(findings.values())[:MOST_FINDINGS]
    return [{"kind": PLAYOUTS, "findings": told}] if told else []
