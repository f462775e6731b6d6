import re

import pytest
from django.test import Client

from games.engine import Record, replay
from games.matches.records import record_of
from tests.support.clients import client_of
from tests.support.matches import deal, make_match, make_user, play_out, play_until

ROUTES = ("", "frame/", "record.json")


def statuses(client, match):
    return {client.get(f"/matches/{match.pk}/replay/{route}").status_code for route in ROUTES}


def share(client, match, shared):
    return client.post(f"/matches/{match.pk}/replay/share/", {"shared": shared}).status_code


@pytest.fixture
def friend(db):
    return make_user()


@pytest.fixture
def match(user, friend):
    """With spectators, who are no more entitled to a replay than anyone else."""
    short = {"seats": 2, "rules": {"lives": 1}, "spectators": True}
    return play_out(make_match(user, "petrangola", guests=[friend], **short)).match


def test_a_replay_is_private_until_shared_and_after(signed_in, friend, match):
    outsiders = [Client(), client_of(make_user())]
    assert statuses(signed_in, match) == {200}
    for outsider in outsiders:
        assert share(outsider, match, "true") == 403
        assert statuses(outsider, match) == {403}

    assert share(signed_in, match, "true") == share(signed_in, match, "true") == 200
    for outsider in outsiders:
        assert share(outsider, match, "false") == 403
        assert statuses(outsider, match) == {200}
        assert "replay-share" not in outsider.get(f"/matches/{match.pk}/replay/").text

    assert share(client_of(friend), match, "false") == 200
    assert [statuses(outsider, match) for outsider in outsiders] == [{403}, {403}]


def test_sharing_ends_with_the_account_that_shared(signed_in, user, match):
    share(signed_in, match, "true")
    name = user.name
    assert name in Client().get(f"/matches/{match.pk}/replay/").text
    user.delete()
    assert statuses(Client(), match) == {403}


def test_each_player_starts_from_their_own_seat(friend, match):
    assert 'data-me="1"' in client_of(friend).get(f"/matches/{match.pk}/replay/").text


def test_the_download_is_a_file_that_the_engine_accepts(signed_in, match):
    response = signed_in.get(f"/matches/{match.pk}/replay/record.json")
    assert response["Content-Disposition"].startswith('attachment; filename="petrangola-')
    assert replay(Record.from_dict(response.json()))["finished"]


def test_a_running_match_gives_away_no_card_in_play(signed_in, user):
    match = make_match(user, rules={"target": 51})
    url, farthest = f"/matches/{match.pk}/replay/", {"deal": 9, "open": 1}
    deal(match)
    page = signed_in.get(url, farthest)
    assert "A deal can be replayed as soon as it is over." in page.text
    assert "data-card" not in page.text
    assert signed_in.get(f"{url}frame/", farthest).status_code == 404

    state = play_until(match, lambda state: state.match.deal_count == 2)
    first = record_of(state).deals[0].deck
    for route in ("", "frame/"):
        text = signed_in.get(url + route, farthest).text
        assert set(re.findall(r'data-card="(\w+)"', text)) == set(first[:10])
        assert state.match.secret not in text
    record = signed_in.get(f"{url}record.json").json()
    assert [each["deck"] for each in record["deals"]] == [" ".join(first)]
    assert "shuffle" not in record
