import re
from dataclasses import replace

import pytest
from django.utils import translation

from accounts.preferences import Preferences
from games.engine import load_rules
from games.engine.petrangola.hands import worth
from games.matches.state import load
from games.petrangola.board import context
from games.table.rendering import render_table
from games.table.scene import Player, Scene, live_scene
from tests.support.matches import deal, make_match, make_user, play_until

RULES = load_rules("petrangola", {})
NAMES = ("Anna", "Bruno", "Carla")


def dealt(*blocks, lives=(3, 3, 3), rules=RULES):
    """The last seat deals, so `blocks` are the hands by seat, and then the table."""
    top = " ".join(blocks).split()
    deck = top + [card for card in rules.cards() if card not in top]
    return rules.start(len(lives), len(lives) - 1, lives, deck)


def after(position, *moves):
    for move in moves:
        position = position.play(move)
    return position


def replayed(position, seat=0, **more):
    players = [Player(n, NAMES[n], n, is_me=n == seat) for n in range(position.seats)]
    scene = Scene("Petrangola", position.rules, position.view(seat), players, Preferences())
    return replace(scene, **more)


def faces(html):
    return set(re.findall(r'data-card="(\w+)"', html))


def everyone(board):
    places = [place for edge in board["edges"].values() for place in edge]
    return sorted([*places, *filter(None, [board["mine"]])], key=lambda p: p.player.number)


OPENING = dealt("KD 2C 9D", "3S 4S 9B", "5C 5B JS", "AD 5S 7B")


def test_the_twenty_selections_are_the_legal_moves_with_their_worth(user):
    state = play_until(
        make_match(user, "petrangola"), lambda s: s.match.turn == 0 and s.position.table
    )
    keeps = context(live_scene(state, user.pk, Preferences()))["keeps"]

    assert sorted(keep.move for keep in keeps) == sorted(state.position.legal_moves())
    for keep in keeps:
        hand = state.position.play(keep.move).hands[0]
        assert keep.cards == " ".join(sorted(hand))
        held = worth(state.rules, hand)
        assert keep.worth.startswith(held.kind.name.title() if held.kind else f"{held.value} ")


def test_each_player_has_a_lamp():
    position = dealt("KD 2C 9D", "5C 5B JS", lives=(2, 0, 5))
    assert [p.lamp for p in everyone(context(replayed(position)))] == ["waiting", "out", "turn"]

    places = everyone(context(replayed(position.play("knock"))))
    assert [place.lamp for place in places] == ["turn", "out", "knocked"]
    assert [place.beads for place in places] == [2, 0, 3]
    assert places[2].spoken == "5 lives, knocked first"


def test_a_number_stands_beside_the_name_only_above_three_lives():
    html = render_table(replayed(dealt("KD 2C 9D", lives=(3, 4, 1))))
    assert re.findall(r'class="count">(\d+)', html) == ["4"]


def test_a_last_swap_stays_after_its_player_knocks():
    position = after(OPENING, "leave", "2C>JS", "9B>5C", "7B>2C", "KD>9B", "knock")
    bruno = everyone(context(replayed(position)))[1]
    assert bruno.swap.spoken == "took the five of hearts for the nine of clubs"
    assert bruno.note == "Knock!"


def test_only_the_first_knock_is_announced_as_the_last_lap():
    first = OPENING.play("knock")
    assert context(replayed(first))["news"] == "Carla knocks: this is the last lap."
    board = context(replayed(first.play("knock")))
    assert board["news"] == "Anna keeps their cards."
    assert board["last_lap"].name == "Carla"


@pytest.mark.parametrize(
    ("hands", "lives", "verdict", "fates", "standings"),
    [
        (
            ("QD KD AD", "3S 4S 9B", "5C 5B 5S"),
            (3, 3, 3),
            "Bruno loses a life. You gain a life.",
            ["gains", "", "loses"],
            [1, 2, 3],
        ),
        (
            ("9D 2C 3S", "9S 2B 3C", "5C 6C 7C"),
            (1, 3, 3),
            "You are out. Bruno loses a life.",
            ["", "loses", "loses"],
            [1, 2, 2],
        ),
        (
            ("9D 2C 3S", "9S 2B 3C"),
            (1, 1),
            "A tie for the last life: nobody loses it, and another hand is dealt.",
            ["", ""],
            [1, 1],
        ),
        (
            ("QD KD AD", "QS KS AS"),
            (2, 2),
            "All hands are level: no lives change.",
            ["", ""],
            [1, 1],
        ),
    ],
)
def test_the_showdown_says_who_loses_and_who_gains(hands, lives, verdict, fates, standings):
    board = context(replayed(after(dealt(*hands, lives=lives), *["knock"] * len(lives))))
    assert board["verdict"] == verdict
    assert [place.fate for place in board["ranking"]] == fates
    assert [place.standing for place in board["ranking"]] == standings


def test_hands_are_named():
    position = after(dealt("QD KD AD", "KS KB KC", "5C 6C 7C"), "knock", "knock", "knock")
    names = [place.worth for place in context(replayed(position))["ranking"]]
    assert names == ["Petrangolone", "Petrangola (seven)", "Tris (king)"]


def test_a_sorted_hand_goes_by_suit_and_then_by_rank():
    scene = replayed(OPENING)
    assert context(scene)["hand"] == ("KD", "2C", "9D")
    tidy = replace(scene, preferences=Preferences(sorted_hand=True))
    assert context(tidy)["hand"] == ("9D", "KD", "2C")


def test_a_replay_offers_no_move_and_shows_open_hands_on_request():
    position = OPENING.play("leave")
    html = render_table(replayed(position))
    assert 'class="slot"' in html
    assert not re.search(r'data-move=|id="keeps"|id="done"|<button[^>]*class="slot"', html)
    assert faces(html) == {*position.hands[0], *position.table}

    opened = render_table(replayed(position, seat=None, open_hands=position.hands))
    assert faces(opened) == {card for hand in (*position.hands, position.table) for card in hand}


def test_nothing_names_a_hidden_card(user):
    match = make_match(user, "petrangola", seats=5)
    deal(match)
    checked = []

    def check(state):
        position = state.position
        if position.turn is not None:
            played = " ".join(move for _, move in position.moves())
            public = {*position.table, *re.findall(r"\w+", played)}
            for user_id, own in ((user.pk, position.hands[0]), (None, ())):
                html = render_table(live_scene(state, user_id, Preferences()))
                assert faces(html) == {*own, *position.table}
                named = set(re.findall(r"(?<![\w-])c?((?:10|[2-9AJQK])[DCSB])\b", html))
                assert named <= {*own, *public}
            checked.append(state.match.version)
        return state.match.deal_count == 2 and position.table

    play_until(match, check)
    assert len(checked) > 5


def test_before_the_first_deal_there_is_a_button_and_no_card(user):
    state = load(make_match(user, "petrangola").pk)
    html = render_table(live_scene(state, user.pk, Preferences()))
    assert "data-next" in html
    assert not faces(html)
    assert "data-next" not in render_table(live_scene(state, None, Preferences()))


def test_names_stay_text():
    position = after(OPENING, "knock", "knock", "knock")
    players = [Player(n, "<script>", n) for n in range(3)]
    assert "<script>" not in render_table(replayed(position, seat=None, players=players))


@pytest.mark.parametrize(("seats", "language"), [(7, "en"), (12, "en"), (12, "it")])
def test_every_frame_is_small(db, seats, language):
    people = [make_user(f"Massimiliano_Rossi{n:02}") for n in range(seats)]
    match = make_match(people[0], "petrangola-40", guests=people[1:], seats=seats)
    state = deal(match)
    position = state.position.play("leave")
    for _ in range(seats):
        position = position.play(position.legal_moves()[-1])
    while position.turn != 0:
        position = position.play(position.legal_moves()[-1])
    showdown = after(position, *["knock"] * seats)

    with translation.override(language):
        for shown in (position, showdown):
            scene = live_scene(replace(state, position=shown), people[0].pk, Preferences())
            assert len(render_table(scene).encode()) < 15_000
        watched = replace(scene, live=None, view=position.view(0), open_hands=position.hands)
        assert len(render_table(watched).encode()) < 15_000
