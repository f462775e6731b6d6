import itertools

import pytest

from games.engine import BadDeck, BadMove, BadRules, IllegalMove, load_rules, preset_rules
from games.engine.scopa.moves import accusa_points
from tests.support.games import after, scopa, stacked


@pytest.mark.parametrize(
    ("card", "table", "rules", "legal"),
    [
        ("7D", "3C 4S 7B 7C", {}, ["7D:7B", "7D:7C"]),
        ("7D", "3C 4S AS 2C", {}, ["7D:2C+4S+AS", "7D:3C+4S"]),
        ("7D", "3C 4S AS 2C", {"fewest_cards": True}, ["7D:3C+4S"]),
        ("7D", "3C 4S", {"single_captures": True}, ["7D"]),
        ("KD", "JC 2C QS", {}, ["KD:2C+JC"]),
        ("AD", "3C 4S", {}, ["AD"]),
        ("AD", "3C 4S", {"asso": "piglia_tutto", "single_captures": True}, ["AD:3C+4S"]),
        ("AD", "3C AS AC", {"asso": "sbarazzino"}, ["AD:AC", "AD:AS"]),
        ("AD", "", {"asso": "sbarazzino"}, ["AD"]),
    ],
)
def test_what_a_card_may_take(card, table, rules, legal):
    assert sorted(scopa([card, "KB"], table, **rules).legal_moves()) == legal


def test_the_order_of_the_cards_taken_does_not_matter():
    position = scopa(["7D 2C", "KB"], "3C 4S QD")
    assert position.play("7D:3C+4S").view(0) == position.play(" 7d : 4s + 3c ").view(0)


def test_a_card_laid_on_an_empty_table_takes_nothing():
    position = scopa(["5B 2C", "KB"], "").play("5B")
    assert (position.table, position.piles, position.scope) == (("5B",), ((), ()), ((), ()))


def is_scopa_by_the_book(how, scopa_on, asso, itself):
    return {
        "ordinary": scopa_on,
        "lone ace": scopa_on or asso == "sbarazzino",
        "sweep": asso == "sbarazzino",
        "itself": itself == "scopa",
    }[how]


@pytest.mark.parametrize(
    ("asso", "itself"),
    [
        ("no", "no"),
        ("piglia_tutto", "no"),
        ("piglia_tutto", "yes"),
        ("sbarazzino", "no"),
        ("sbarazzino", "yes"),
        ("sbarazzino", "scopa"),
    ],
)
def test_what_counts_as_a_scopa(asso, itself):
    plays = {"ordinary": ("5C", "5B:5C"), "lone ace": ("AC", "AB:AC")}
    if asso != "no":
        plays["sweep"] = ("5C KS", "AB:5C+KS")
    if itself != "no":
        plays["itself"] = ("", "AB")
    for how, on, last_scopa, last in itertools.product(plays, *[(False, True)] * 3):
        table, move = plays[how]
        rules = {"asso": asso, "ace_takes_itself": itself, "scopa": on, "last_scopa": last_scopa}
        # Either way it is the last card of a hand; only an empty stock makes it the deal's.
        position = scopa([move[:2], ""], table, **({"stock": ""} if last else {}), **rules)
        played = position.play(move)
        expected = is_scopa_by_the_book(how, on, asso, itself) and (last_scopa or not last)
        assert len(played.scope[0]) == expected, (how, rules, last)
        assert (played.table, played.last_taker) == ((), 0)


def test_the_leftover_goes_to_the_last_taker_and_is_no_scopa():
    end = after(scopa(["5B", "KB"], "5C 2D", stock="", last_scopa=True), "5B:5C KB")
    assert (set(end.piles[0]), end.leftover) == ({"5B", "5C", "2D", "KB"}, ("2D", "KB"))
    assert end.outcome().report["points"]["scope"] == [0, 0]


def test_cards_come_in_blocks_from_the_seat_after_the_dealer():
    rules = preset_rules("scopa")
    position = rules.start(3, 1, (0, 0, 0), rules.cards())
    assert position.hands == (("4D", "5D", "6D"), ("7D", "JD", "QD"), ("AD", "2D", "3D"))
    assert (position.table, position.turn) == (("KD", "AC", "2C", "3C"), 2)


@pytest.mark.parametrize(
    ("slug", "hand", "table"), [("scopone", 9, 4), ("scopone-scientifico", 10, 0)]
)
def test_scopone_deals_the_whole_deck(slug, hand, table):
    rules = preset_rules(slug)
    view = rules.start(4, 0, (0, 0), rules.cards()).view(0)
    assert (view["hand_sizes"], len(view["table"]), view["stock"]) == ([hand] * 4, table, 0)


def test_three_kings_on_the_table_are_no_deal():
    rules = preset_rules("scopa")
    with pytest.raises(BadDeck, match="kings"):
        rules.start(2, 0, (0, 0), stacked(rules, "AD 2D 3D 4D 5D 6D KD KC 7D KS"))


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("KD KC KS", 7),
        ("AD AC AS", 7),
        ("2D 2C 5S", 3),
        ("2D 3C 4S", 2),
        ("2D 2C 6S", 0),
        ("AD 2C", 0),
    ],
)
def test_what_an_accusa_is_worth(hand, points):
    assert accusa_points(hand.split()) == points


def test_declaring_keeps_the_turn_and_is_offered_once():
    position = scopa(["AD 2C 3C", "KB KC QS"], "JD", accuse="manual")
    declared = position.play("Accusa")
    assert (declared.turn, declared.legal_moves()) == (0, ["AD", "2C", "3C"])
    assert declared.view(1)["accuse"] == [{"seat": 0, "cards": ["AD", "2C", "3C"], "points": 2}]
    let_go = after(position, "AD KB")
    assert (let_go.turn, "accusa" in let_go.legal_moves(), let_go.accuse) == (0, False, ())


def test_automatic_accuse_are_declared_with_each_new_hand():
    position = scopa(["KD", ""], "", stock="4D 5D 6D 7D 7C 7S", accuse="auto").play("KD")
    assert position.view(0)["accuse"] == [{"seat": 1, "cards": ["7D", "7C", "7S"], "points": 7}]
    assert "accusa" not in position.legal_moves()


@pytest.mark.parametrize("text", ["", "7", "7X", "7D:", "7D+2C", "7D:3C+3C", "7D:3C:4S", "knock"])
def test_text_that_is_no_move(text):
    with pytest.raises(BadMove):
        scopa(["7D 2C", "KB"], "3C 4S").play(text)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("KB", "not in your hand"),
        ("7D:3C+4S", "same value"),
        ("7D:7S", "on the table"),
        ("2C:3C", "cannot take"),
        ("KD", "add up"),
        ("accusa", "nothing to declare"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        scopa(["7D 2C KD", "KB"], "3C 4S 7B").play(move)


NOTHING = {"carte": "no", "denari": False, "settebello": False, "primiera": False, "scopa": False}


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"ace_takes_itself": "yes"}, "Asso is on"),
        ({"ace_takes_itself": "scopa", "asso": "piglia_tutto"}, "Sbarazzino"),
        ({"preset": "scopone", "accuse": "auto"}, "three cards"),
        (NOTHING, "Nothing scores"),
        ({"target": 152}, "1 to 151"),
        ({"target": True}, "1 to 151"),
        ({"denari": 1}, "false, true"),
        ({"lives": 3}, "no rule 'lives'"),
        ({"preset": "petrangola"}, "no preset"),
        ({"preset": ["scopa"]}, "no preset"),
    ],
)
def test_rules_that_are_refused(values, reason):
    with pytest.raises(BadRules, match=reason):
        load_rules("scopa", values)


def test_sbarazzino_alone_is_a_scoring_row():
    assert load_rules("scopa", {**NOTHING, "asso": "sbarazzino"}).rows() == ["scope"]
