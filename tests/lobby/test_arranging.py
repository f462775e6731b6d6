"""Who sits where in the waiting room, and who decides."""

import pytest

from games.matches import presence, seating
from games.matches.models import Status
from games.matches.state import load
from tests.support.matches import let_the_grace_pass, make_match, make_user


@pytest.fixture
def people(db):
    return [make_user(name) for name in ("Anna", "Bruno", "Carla", "Dario")]


@pytest.fixture
def post(client_of):
    def send(user, match, route, **fields):
        return client_of(user).post(f"{match.get_absolute_url()}{route}/", fields)

    return send


@pytest.fixture
def page(client_of):
    return lambda user, match: " ".join(client_of(user).get(match.get_absolute_url()).text.split())


def names(match):
    return [seat.name for seat in load(match.pk).seats]


def test_once_the_host_is_gone_anyone_seated_runs_the_room(people, post, page):
    anna, bruno, carla, _dario = people
    match = make_match(anna, guests=[bruno], free=2)
    socket = presence.arrive(anna.pk, match.pk)
    let_the_grace_pass(match)
    presence.depart(socket)
    assert post(bruno, match, "room/start").status_code == 403
    assert "room/start/" not in page(bruno, match)
    let_the_grace_pass(match)
    assert "room/start/" in page(bruno, match)
    assert post(carla, match, "room/start").status_code == 403
    assert post(bruno, match, "room/start").status_code == 204
    assert load(match.pk).match.status == Status.DEALING


def test_a_removed_player_is_told_and_stays_out(people, post, page):
    anna, bruno, *_ = people
    match = make_match(anna, guests=[bruno], free=2, spectators=True)
    post(anna, match, "room/remove", seat=1)
    assert "The host has removed you" in page(bruno, match)
    assert post(bruno, match, "join").status_code == 403
    assert names(match) == ["Anna", "", "", ""]


def test_a_host_whose_seat_was_freed_while_away_may_sit_down_again(people, post):
    anna, bruno, *_ = people
    match = make_match(anna, guests=[bruno], free=2)
    let_the_grace_pass(match)
    post(bruno, match, "room/remove", seat=0)
    assert load(match.pk).match.host_id == bruno.pk
    assert post(anna, match, "join").status_code == 302


def test_the_host_swaps_two_people_once_however_often_it_is_sent(people, post):
    anna, bruno, carla, _dario = people
    match = make_match(anna, guests=[bruno, carla], free=1)
    assert post(bruno, match, "room/swap", seat=1, other=2).status_code == 403
    for _twice in range(2):
        assert post(anna, match, "room/swap", seat=1, other=2, name="Bruno").status_code == 204
    assert [seat.user_id for seat in load(match.pk).seats] == [anna.pk, carla.pk, bruno.pk, None]
    assert post(anna, match, "room/swap", seat=0, other=1, name="Bruno").status_code == 409
    assert post(anna, match, "room/swap", seat=0, other=9).status_code == 422


def test_the_last_to_sit_can_hold_the_start_and_choose_a_partner(people, post, page):
    *first, dario = people
    match = make_match(first[0], guests=first[1:], free=1)
    assert "choose partners first" in page(dario, match)
    post(dario, match, "join", hold="true")
    assert load(match.pk).match.status == Status.WAITING
    assert post(dario, match, "room/swap", seat=0, other=1).status_code == 403
    post(dario, match, "room/swap", seat=3, other=2)
    assert names(match) == ["Anna", "Bruno", "Dario", "Carla"]
    assert {post(dario, match, "room/start").status_code for _twice in range(2)} == {204}
    assert load(match.pk).match.status == Status.DEALING


def test_the_host_sees_who_has_come_and_that_starting_would_part_partners(people, page):
    anna, bruno, *_ = people
    match = make_match(anna, free=3)
    seating.join(match.pk, bruno, number=2)
    shown = page(anna, match)
    assert "<b><bdi>Anna</bdi></b> against <b><bdi>Bruno</bdi></b>" in shown
    assert "Bruno" in shown[shown.index('id="arrivals"') : shown.index("</header>")]
    seating.join(match.pk, bruno, number=1)
    assert "changes the sides" not in page(anna, match)


def test_in_play_the_code_works_for_the_players_alone(people, client_of):
    anna, bruno, carla, _dario = people
    match = make_match(anna, guests=[bruno], spectators=True)
    assert client_of(bruno).get("/join/", {"code": match.code}).url == match.get_absolute_url()
    assert client_of(carla).get("/join/", {"code": match.code}).status_code == 404
