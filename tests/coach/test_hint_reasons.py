"""What a hint in Petrangola says of its move."""

import pytest

from games.engine import preset_rules
from games.petrangola.coach_text import why
from games.table.decks import deck_for

RULES = preset_rules("petrangola")
TABLE = ["AD", "2S", "9C"]


@pytest.mark.parametrize(
    ("move", "table", "said"),
    [
        ("3B>AD", TABLE, "Keep these: you go from 15 points to 26 points."),
        ("5D>2S", TABLE, "Keep these: 10 points is no gain now, but gives the best chances."),
        ("knock", TABLE, "You hold 15 points, and no swap gives better chances."),
        ("knock", [], "You hold 15 points: knocking is the better bet."),
        ("leave", [], "You hold 15 points: three new cards are the better bet."),
    ],
)
def test_the_reason_gives_the_worth_of_the_hand(move, table, said):
    view = {"rules": RULES.as_dict(), "hand": ["KD", "5D", "3B"], "table": table}
    assert why(move, view, deck_for("francesi", RULES.cards())) == said
