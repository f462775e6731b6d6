import asyncio

import pytest

from games.bots import Estimate
from games.coach.judging import MOST_LOOKS, judge
from games.engine import preset_rules

RULES = preset_rules("scopa")
VIEW = RULES.start(2, 1, (0, 0), RULES.cards()).view(0)
BEST, PLAYED = VIEW["legal"][:2]


def judged(quick, deep):
    """Each search puts the move played behind by a (gap, error)."""
    seeds = []

    async def weigh(view, seed, budget):
        gap, error = deep if seeds else quick
        seeds.append(seed)
        return [Estimate(BEST, 0.5, 0), Estimate(PLAYED, 0.5 - gap, error)]

    verdict = asyncio.run(judge(VIEW, PLAYED, weigh))
    assert len(set(seeds)) == len(seeds)
    return verdict, len(seeds)


def test_a_clear_mistake_costs_what_the_second_look_says():
    verdict, _ = judged(quick=(2.0, 0.1), deep=(1.25, 0.1))
    assert verdict["prospects"] == 0.5
    assert (verdict["mistake"]["better"], verdict["mistake"]["cost"]) == (BEST, 1.25)


@pytest.mark.parametrize(
    ("quick", "deep", "searches"),
    [
        pytest.param((0.1, 0.05), (3.0, 0.0), 1, id="no suspect"),
        pytest.param((2.0, 0.1), (0.0, 0.1), 2, id="cleared by a second look"),
        pytest.param((1.0, 0.9), (1.0, 0.9), 1 + MOST_LOOKS, id="within the noise"),
        pytest.param((1.0, 0.0), (0.2, 0.0), 2, id="certain but slight"),
    ],
)
def test_anything_less_is_no_mistake(quick, deep, searches):
    assert judged(quick, deep) == ({"prospects": 0.5}, searches)
