import pytest

from games.engine import BadMove, IllegalMove, load_rules
from games.engine.petrangola.hands import worth
from tests.support.games import after, petrangola


@pytest.mark.parametrize(
    ("hand", "rules", "kind", "value"),
    [
        ("AD KD 9C", {}, "punti", 21),
        ("2D 3D AC", {}, "punti", 11),
        ("KD AD 2D", {"ace_low": True}, "punti", 23),
        ("AD 2D 3D", {}, "punti", 16),
        ("AD 2D 3D", {"ace_low": True}, "petrangola", 3),
        ("6D 7D JD", {}, "punti", 23),
        ("6D 7D JD", {"deck": 40}, "petrangola", 11),
        ("7D JD QD", {"deck": 40}, "petrangola", 12),
        ("9S 10S JS", {}, "petrangola", 11),
        ("9S 10S JC", {}, "punti", 19),
        ("AD AC AS", {}, "tris", 14),
        ("QB KB AB", {}, "petrangolone", 14),
    ],
)
def test_what_a_hand_is_worth(hand, rules, kind, value):
    held = worth(load_rules("petrangola", rules), hand.split())
    assert held.as_dict() == {"kind": kind, "value": value}


def test_hands_from_worst_to_best():
    hands = ["AD KD JD", "2D 2C 2S", "AD AC AS", "2D 3D 4D", "JD QD KD", "QD KD AD"]
    worths = [worth(load_rules("petrangola"), hand.split()) for hand in hands]
    assert worths == sorted(set(worths))


def test_the_dealer_chooses_before_anyone_sees_the_next_cards():
    dealt = petrangola("2C 3C 5S 7D 8D KB AS 4B 9C")
    assert (dealt.view(1)["legal"], dealt.view(1)["table"]) == (["knock", "leave"], [])
    kept, left = dealt.play("knock"), dealt.play("leave")
    assert (kept.hands[1], kept.table, kept.knocker) == (dealt.hands[1], ("AS", "4B", "9C"), 1)
    assert (left.hands[1], left.table, left.knocker) == (("AS", "4B", "9C"), dealt.hands[1], None)
    assert len(left.legal_moves()) == 20


def test_after_a_knock_every_other_living_player_has_one_turn():
    position = petrangola("", lives=(1, 0, 2, 1, 0, 1), dealer=3).play("leave")
    turns = []
    while position.turn is not None:
        turns.append(position.turn)
        position = position.play("knock")
    assert (turns, position.knocker) == ([5, 0, 2, 3], 5)
    assert [hand is None for hand in position.outcome().report["hands"]].count(True) == 2


@pytest.mark.parametrize(
    ("lives", "dealer", "following"),
    [((1, 1, 0, 1), 1, 3), ((1, 1, 1, 0), 2, 0), ((0, 1, 1, 0), 2, 1)],
)
def test_the_deal_skips_players_who_are_out(lives, dealer, following):
    assert load_rules("petrangola").next_in_play(4, dealer, lives) == following


@pytest.mark.parametrize(
    ("hands", "before", "lives", "winners"),
    [
        ("AD 5C 2S AC 5S 2B", (1, 1), (1, 1), ()),
        ("AD 5C 2S AC 5S 2B", (2, 1), (1, 0), (0,)),
        ("QD KD AD AC 5S 2B", (3, 3), (4, 2), ()),
        ("QD KD AD QC KC AC", (1, 1), (1, 1), ()),
    ],
)
def test_the_showdown(hands, before, lives, winners):
    outcome = after(petrangola(hands, lives=before), "knock knock").outcome()
    assert (outcome.scores, outcome.winners) == (lives, winners)


@pytest.mark.parametrize("text", ["2C", "2C>", "2C+3C>7D", "2C>7D>8D", "2C+2C>7D+8D", "accusa"])
def test_text_that_is_no_move(text):
    with pytest.raises(BadMove):
        petrangola("2C 3C 5S 7D 8D KB").play("leave").play(text)


@pytest.mark.parametrize("moves", ["7D>2C", "leave leave", "leave 7D>2C", "knock knock knock"])
def test_illegal_moves(moves):
    with pytest.raises(IllegalMove):
        after(petrangola("2C 3C 5S 7D 8D KB"), moves)
