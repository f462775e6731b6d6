"""Petrangola's puzzles, their themes, and its lesson in strategy."""

from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.engine import SeatView
from games.practice.material import Practice, Strategy, Theme
from games.table.decks import Deck

THEMES = {
    "knocking": Theme(
        gettext_noop("When to knock"),
        gettext_noop("You need not be best, only not worst: ask what the others can still reach."),
        ("knocked_soon", "knocked_late"),
    ),
    "dealer": Theme(
        gettext_noop("The dealer’s choice"),
        gettext_noop("The dealer's knock leaves the others one turn, so a modest hand will do."),
        ("dealer_kept", "dealer_left"),
    ),
    "leaving": Theme(
        gettext_noop("What you leave"),
        gettext_noop("What you put down is the next player's choice. Leave nothing that helps."),
        ("rich_table", "handed_over"),
    ),
}

KNOCKING = Strategy(
    "knocking",
    gettext_noop("When to knock"),
    (
        gettext_noop(
            "Only the worst hand loses. A knock is good as soon as one other player is likely to"
            " end below you."
        ),
        gettext_noop(
            "So the more players there are, the less you need. On the first lap about 22 points"
            " will do against one opponent, 19 against three, and 17 at a full table."
        ),
        gettext_noop(
            "Every lap improves the others, so the bar rises. And look at the table first: if it"
            " holds a better hand than yours, the next player will take it."
        ),
    ),
)


def briefing(view: SeatView, deck: Deck) -> str:
    if not view["table"]:
        return _("You are the dealer, and nobody has moved yet.")
    if view["knocker"] is None:
        return _("Nobody has knocked. Beside each player is what they last took and gave.")
    return _("Somebody has knocked, so this is your last turn.")


PRACTICE = Practice(
    puzzles=Path(__file__).with_name("puzzles.jsonl"),
    themes=THEMES,
    strategies=(KNOCKING,),
    least_gain=0.08,
    solve=None,
    briefing=briefing,
    proof=None,
)
