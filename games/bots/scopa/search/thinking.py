"""`master`'s move, and its estimate of every move."""

import random

from games.bots.players import Estimate, SeatView
from games.engine.cards import DECK_40
from games.engine.scopa.moves import ACCUSA
from games.engine.scopa.rules import ScopaRules

from . import layout as at
from .bits import COINS
from .knowledge import Knowledge, read
from .race import Race


def _plays(view: SeatView) -> list[str]:
    return [move for move in view["legal"] if move != ACCUSA]


def _target(view: SeatView) -> int:
    """A match of a fixed length has none within reach, so every deal is played for its margin."""
    return 10_000 if view["rules"].get("deal_limit") else int(view["rules"]["target"])


def _may_end_match(view: SeatView, known: Knowledge) -> bool:
    """Whether a good deal would take a side to the target, or all the coins are in sight."""
    rules = ScopaRules(**view["rules"])
    good_deal = len(rules.rows()) + 26 * (rules.carte == "each") + 3 * (rules.asso == "sbarazzino")
    made = int(known.world[at.BONUS : at.MANNERS].max())
    good_deal += 3 * (rules.napula != "no") + 4 * rules.grande
    if max(view["totals"]) + made + good_deal >= _target(view):
        return True
    *others, most = sorted(
        int(pile & COINS).bit_count() for pile in known.world[at.PILES : at.BONUS]
    )
    return rules.all_coins_win and most >= 6 and not any(others)


def weigh(view: SeatView, rng: random.Random, budget: float) -> list[Estimate]:
    estimates = Race(read(view, rng), _plays(view), rng).weigh(budget)
    if ACCUSA in view["legal"]:
        rules = ScopaRules(**view["rules"])
        points = rules.accusa_points(view["hand"]) * (-1 if rules.a_perdere else 1)
        estimates.append(Estimate(ACCUSA, max(each.value for each in estimates) + points, 0.0))
    return estimates


def choose(view: SeatView, rng: random.Random, budget: float) -> str:
    if ACCUSA in view["legal"] and not view["rules"]["a_perdere"]:
        return ACCUSA
    known = read(view, rng)
    if _may_end_match(view, known):
        known.rules[at.TARGET] = _target(view)
        known.rules[at.TOTALS :][: len(view["totals"])] = view["totals"]
    return Race(known, _plays(view), rng).choose(budget)


def warm_up() -> None:
    """Think about one position, which calls every compiled function."""
    position = ScopaRules().start(2, 0, (0, 0), DECK_40)
    weigh(position.play(position.legal_moves()[0]).view(0), random.Random(0), 0)
