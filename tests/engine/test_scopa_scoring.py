import pytest

from games.engine.cards import DECK_40
from games.engine.scopa.scoring import napula, primiera
from tests.support.games import scopa

COINS = "AD 2D 3D 4D 5D 6D 7D JD QD KD"
ONLY_CARDS = {"carte": "each", "denari": False, "settebello": False, "primiera": False}


def ended(*piles, seats=None, **rules):
    """The outcome when seat 1's side also gets the king of bastoni, the last card played."""
    hands = ["KB", *[""] * ((seats or len(piles)) - 1)]
    return scopa(hands, "", stock="", piles=piles, **rules).play("KB").outcome()


def test_ties_score_for_nobody():
    mine = "7D 2D 3D 4D 5D 6C 2C 3C 4C 5C 7S 2S 3S 4S 5S AB 2B 3B 4B 5B"
    outcome = ended(mine, " ".join(c for c in DECK_40[:-1] if c not in mine.split()))
    rows = {row["row"]: row for row in outcome.sheet["rows"]}
    assert [rows[key]["amounts"] for key in ("carte", "denari")] == [[20, 20], [5, 5]]
    level = ended("7D 6C 7S AB", "6D 7C AS 7B").sheet["rows"][3]
    assert level["amounts"] == [76, 76]
    for row in (rows["carte"], rows["denari"], level):
        assert (row["points"], row["tied"]) == ([0, 0], True)


def test_most_means_more_than_every_other_side():
    assert ended("AD 2D", "3D 4D", "5D").report["points"]["denari"] == [0, 0, 0]
    assert ended("AD", "3D", "5D 6D").report["points"]["denari"] == [0, 0, 1]


def test_primiera_takes_the_best_of_each_suit():
    assert primiera(["7D", "AD", "KC", "2C", "6S"]) == (["7D", "2C", "6S"], 51)


@pytest.mark.parametrize(("four_suits", "points"), [(False, [1, 0]), (True, [0, 1])])
def test_a_missing_suit(four_suits, points):
    outcome = ended("7D 7C 7S", "KD KC KS", primiera_four_suits=four_suits)
    assert outcome.report["points"]["primiera"] == points


@pytest.mark.parametrize(
    ("pile", "kind", "points"),
    [
        ("AD 2D 4D", "scala", 0),
        (COINS, "semplice", 3),
        ("AD 2D 3D 4D 5D JD", "scala", 5),
        ("AD 2D 3D 4D 5D 6D 7D JD", "napoleone", 8),
    ],
)
def test_napula(pile, kind, points):
    assert napula(pile.split(), kind).amount == points


@pytest.mark.parametrize(("kind", "winners"), [("napoleone", (0, 2)), ("scala", (1, 3))])
def test_all_ten_coins_win_whatever_else(kind, winners):
    assert ended(COINS, "", seats=4, napula=kind, a_perdere=True).winners == winners


@pytest.mark.parametrize(
    ("totals", "a_perdere", "winners"),
    [
        ((10, 9), False, ()),
        ((11, 9), False, (0,)),
        ((12, 11), False, ()),
        ((12, 12), False, (1,)),
        ((11, 9), True, (1,)),
        ((12, 11, 3), True, ()),
        ((11, 4, 3), True, (2,)),
        ((11, 2, 3), True, (1, 2)),
    ],
)
def test_the_end_of_the_match(totals, a_perdere, winners):
    """Side 1 gains one more point, for the last card."""
    outcome = ended(*[""] * len(totals), totals=totals, a_perdere=a_perdere, **ONLY_CARDS)
    assert outcome.winners == winners
