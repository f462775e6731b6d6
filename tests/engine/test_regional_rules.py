"""Fifteens, Cirulla, teams and several packs."""

from dataclasses import replace

import pytest

from games.engine import BadDeck, BadMove, BadRules, IllegalMove, Shuffle, load_rules, preset_rules
from games.engine.petrangola.hands import worth
from games.engine.scopa.values import accusa_points, opening_scope
from tests.support.games import after, scopa


@pytest.mark.parametrize(
    ("rules", "table", "takes"),
    [
        ({"capture": "fifteen"}, "7C 3S 5B", ["3S+5B"]),
        ({"capture": "both"}, "7C AS 3S 4B", ["7C", "7C+AS", "3S+4B+AS"]),
        ({"capture": "both", "any_sum": True}, "7C 3S 4B", ["7C", "3S+4B"]),
        ({"any_sum": True}, "7C 3S 4B", ["7C", "3S+4B"]),
        ({"capture": "both", "fewest_cards": True}, "AS 2C 4B 5S JB", ["2C+5S", "JB"]),
    ],
)
def test_what_a_seven_may_take(rules, table, takes):
    legal = scopa(["7D", "KB"], table, **rules).legal_moves()
    assert sorted(legal) == sorted(f"7D:{cards}" for cards in takes)


def test_an_ace_has_hundreds_of_fifteens_among_even_cards():
    table = " ".join(rank + suit for rank in "246JK" for suit in "DCSB")
    assert len(scopa(["AD", "3B"], table, capture="fifteen").legal_moves()) == 324


@pytest.mark.parametrize(("table", "scope"), [("4C KS", 0), ("AC 3S KS", 1)])
def test_a_sweep_that_makes_fifteen_is_still_a_sweep(table, scope):
    position = scopa(["AD", "KB"], table, capture="both", asso="piglia_tutto")
    cleared = max(position.legal_moves(), key=len)
    assert len(position.play(cleared).scope[0]) == scope


@pytest.mark.parametrize(
    ("hand", "points"),
    [("KS KB 7C", 10), ("7C 7D 7S", 10), ("7C 5D 3S", 3), ("7C 5D 4S", 0), ("AD 2S 6B", 3)],
)
def test_cirullas_accuse(hand, points):
    assert accusa_points(hand.split(), "cirulla") == points


@pytest.mark.parametrize(
    ("table", "escoba", "cirulla"),
    [("2S 3C 4B 6D", 1, 1), ("KS 5C QB 6D", 2, 2), ("KS KC 7B 3D", 0, 2), ("2S 5D 6B 7C", 0, 1)],
)
def test_the_opening_bonus(table, escoba, cirulla):
    assert [opening_scope(kind, table.split()) for kind in ("escoba", "cirulla")] == [
        escoba,
        cirulla,
    ]


def test_two_opening_aces_are_shuffled_again_unless_they_earn_the_bonus():
    rules = preset_rules("cirulla")

    def deal(table):
        rest = [card for card in rules.cards() if card not in table.split()]
        return rules.start(2, 0, (0, 0), [*rest[:6], *table.split(), *rest[6:]])

    with pytest.raises(BadDeck, match="aces"):
        deal("AS AB 2C 3C")
    dealt = deal("AS AB KC 3C")
    assert (dealt.table, len(dealt.piles[0]), dealt.last_taker) == ((), 4, 0)


@pytest.mark.parametrize(
    ("teams", "four", "six"), [("two", 2, 2), ("pairs", 2, 3), ("alone", 4, 6)]
)
def test_teams(teams, four, six):
    rules = load_rules("scopa", {"teams": teams})
    assert [len(rules.opening_scores(seats)) for seats in (2, 3, 4, 6)] == [2, 3, four, six]


@pytest.mark.parametrize(
    ("rules", "pile", "row", "points"),
    [
        ({"sette": "most"}, "7D 7C 6D 6C 6S", "sette", [0, 0]),
        ({"sette": "then_sixes"}, "7D 7C 6D 6C 6S", "sette", [1, 0]),
        ({"grande": True}, "JD QD KD", "grande", [5, 0]),
        ({"napula": "piccola"}, "AD 2D 3D 4D 5D 6D 7D JD QD", "napula", [7, 0]),
    ],
)
def test_the_new_rows(rules, pile, row, points):
    rest = " ".join(card for card in load_rules("scopa").cards() if card not in pile.split())
    ended = scopa(["", ""], "", stock="", piles=[pile, rest], **rules)
    outcome = replace(ended, turn=None).outcome()
    assert (outcome.report["points"][row], outcome.winners) == (points, ())


@pytest.mark.parametrize(
    "rules",
    [
        {"capture": "both", "single_captures": True},
        {"capture": "fifteen", "any_sum": True},
        {"any_sum": True, "fewest_cards": True},
        {"opening_bonus": "escoba", "scopa": False},
    ],
)
def test_conflicts(rules):
    with pytest.raises(BadRules):
        load_rules("scopa", rules)


def twins(top, **values):
    rules = load_rules("petrangola", {"packs": 2, **values})
    rest = list(rules.cards())
    for card in top.split():
        rest.remove(card)
    return rules.start(2, 1, (3, 3), [*top.split(), *rest]).play("leave")


def test_twins_are_swapped_by_name_and_never_for_each_other():
    position = twins("7D 7D 3C 3C 4S 4S")
    legal = "3C>4S 3C+7D>4S+4S 7D+7D>3C+4S 7D+7D>4S+4S 7D>3C 7D>4S knock"
    assert sorted(position.legal_moves()) == sorted(legal.split())
    assert position.play("7D>4S").hands[0] == ("4S", "7D", "3C")
    with pytest.raises(IllegalMove, match="twin"):
        position.play("3C>3C")
    with pytest.raises(BadMove):
        load_rules("petrangola").canonical("7D+7D>3C+4S")


def test_twins_add_up_but_make_no_tris():
    assert worth(load_rules("petrangola"), ["6D", "6D", "6B"]).as_dict() == {
        "kind": "punti",
        "value": 12,
    }


def test_swapping_all_three_knocks_and_three_aces_gain_a_life():
    position = twins("2D 3C 5S AD AC AS 2B 4C 6S", swap_all_knocks=True, three_aces_life=True)
    assert position.knocker is None
    assert after(position, "2D+3C+5S>AC+AD+AS knock").outcome().scores[0] == 4


def test_later_copies_of_a_card_have_their_own_keys():
    shuffle = Shuffle(bytes(32), ("", ""))
    one, two = (shuffle.deck(load_rules("petrangola", {"packs": packs}), 0) for packs in (1, 2))
    assert sorted(two) == sorted(one * 2)
    assert two[::2] != two[1::2]
