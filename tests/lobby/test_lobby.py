import asyncio

import pytest
from django.conf import settings
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from games.lobby import consumers, snapshot
from games.lobby.rendering import render_lobby
from games.matches.models import Presence, new_token
from tests.support.matches import make_match, make_user


def be_at(user, match=None):
    Presence.objects.create(id=new_token(), process="here", user=user, match=match)
    return user


def test_who_is_here_and_who_is_free(db):
    ada, ugo, vera = (be_at(make_user(name)) for name in ("Ada", "Ugo", "Vera"))
    be_at(make_user("Shy", hidden_from_lobby=True))
    running = make_match(ada, spectators=True)
    be_at(ada, running)
    be_at(ugo)
    be_at(ugo, running)
    make_match(ugo)
    be_at(vera, make_match(vera, free=1))
    lobby = snapshot.take()
    shown = [(person.name, person.is_free) for person in lobby.people]
    assert shown == [("Ugo", True), ("Vera", True), ("Ada", False)]
    assert lobby.playing == 1


def test_only_listed_tables_that_want_players_are_shown(client, user):
    listed = make_match(user, "sbarazzino", free=1, listed=True)
    others = [make_match(user, free=1), make_match(user, listed=True)]
    page = client.get("/lobby/").text
    assert listed.pk in page
    assert "An ace takes the whole table, and that is a scopa." in page
    assert not any(match.pk in page for match in others)


def test_hiding_and_showing_myself(client, client_of, user):
    be_at(user)
    for fields, shown in (({"hidden": "true"}, False), ({}, True)):
        client_of(user).post("/lobby/hide/", fields)
        assert (user.name in client.get("/lobby/live/").text) == shown


def test_a_crowd_costs_no_more_queries_and_names_stay_text(db, django_assert_num_queries):
    for _each in range(5):
        make_match(be_at(make_user(display_name='"><i>x')), free=1, listed=True)
    with django_assert_num_queries(5):
        lobby = render_lobby(snapshot.take(), None)
    assert "&lt;i&gt;x" in lobby
    assert "<i>" not in lobby


def test_sockets_that_ask_together_share_one_snapshot(monkeypatch):
    numbers = iter(range(100))
    monkeypatch.setattr(snapshot, "take", lambda: next(numbers))
    monkeypatch.setattr(consumers, "GATHER_SECONDS", 0.01)

    async def ask():
        lookout = consumers.Lookout()
        quitter, *others = (asyncio.create_task(lookout.look()) for _socket in range(50))
        await asyncio.sleep(0)
        quitter.cancel()
        return set(await asyncio.gather(*others)), await lookout.look()

    assert asyncio.run(ask()) == ({0}, 1)


def test_the_socket_tells_of_arrivals_and_departures(server, client_of):
    url, newcomer = server.url.replace("http", "ws") + "/ws/lobby/", make_user()
    cookie = client_of(newcomer).cookies[settings.SESSION_COOKIE_NAME]
    row = f'id="person-{newcomer.pk}"'
    with connect(url, proxy=None) as onlooker:
        assert row not in onlooker.recv(20)
        with connect(
            url, proxy=None, additional_headers={"Cookie": f"{cookie.key}={cookie.value}"}
        ):
            while row not in onlooker.recv(20):
                pass
        while row in onlooker.recv(20):
            pass
    with pytest.raises(InvalidStatus):
        connect(url, proxy=None, origin="http://elsewhere.example")
