"""Where no rule of thumb fits, the coach tells what the search saw."""

import asyncio
import json

import pytest
from django.utils import translation

from games.bots import Contrast, Estimate
from games.coach import text
from games.coach.judging import judge
from games.coach.reasons import from_playouts
from games.engine import preset_rules
from games.table.decks import DECKS

DECK = next(iter(DECKS.values()))
SEEN = [
    Contrast("scope", False, False, 0.614, 0.3, 0.314, 0.01),
    Contrast("primiera", True, True, 0.41, 0.62, 0.21, 0.01),
    Contrast("primiera", False, True, 0.55, 0.35, 0.2, 0.01),
    Contrast("carte", True, True, 0.3, 0.5, 0.2, 0.1),
    Contrast("denari", True, True, 0.5, 0.53, 0.03, 0.001),
    Contrast("settebello", True, True, 0.6, 0.5, -0.1, 0.01),
]


def reasons_for(played, better, contrasts):
    rules, top = preset_rules("scopa"), ["KC", "KS", "4C", "2S", "3S", "5S", "KB", "QB", "JB", "QC"]
    view = rules.start(2, 1, (0, 0), top + [c for c in rules.cards() if c not in top]).view(0)

    async def weigh(view, seed, budget):
        return [Estimate(better, 1, 0), Estimate(played, 0, 0.01)]

    async def seen(view, first, second, seed, budget):
        assert (first, second) == (played, better)
        return contrasts

    verdict = asyncio.run(judge(view, played, weigh, seen))
    return json.loads(json.dumps(verdict))["mistake"]["reasons"]


def said(game, reason, language="en"):
    with translation.override(language):
        return text.say(game, reason, DECK)


def test_only_clear_and_large_gains_are_told_and_each_once():
    [reason] = reasons_for("KC:KB", "KS:KB", SEEN)
    assert said("scopa", reason).split(". ")[1:] == [
        "Scope: on average those playing against you score 0.30 in this deal after the better "
        "move, and 0.61 after yours",
        "Primiera: you win the point 62% of the time after the better move, and 41% after yours.",
    ]
    assert "0,61" in said("scopa", reason, "it")


def test_a_rule_of_thumb_comes_first():
    assert reasons_for("4C", "KS:KB", SEEN)[0]["kind"] == "cards"


def test_noise_is_no_reason():
    assert reasons_for("KC:KB", "KS:KB", SEEN[3:4]) == [{"kind": "general"}]


@pytest.mark.parametrize("game", ["scopa", "petrangola"])
def test_a_review_stored_without_findings_still_reads(game):
    assert said(game, {"kind": "general"}).startswith("There is no simple reason.")


def test_in_petrangola_it_is_how_often_a_life_is_lost():
    [reason] = from_playouts([Contrast("life_lost", True, True, 0.6, 0.25, 0.35, 0.01)])
    assert "You lose a life 25% of the time after the better move, and 60%" in said(
        "petrangola", reason
    )
