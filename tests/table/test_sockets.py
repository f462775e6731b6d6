"""A table's socket follows its user, and carries phrases inside ordinary frames."""

import secrets
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from core import broadcasts
from core.sockets import MAX_STRANGERS_PER_ADDRESS, NOT_ALLOWED
from tests.support.remote import Remote
from tests.support.servers import Server, wait_for


def player(server):
    return Remote(server.url).sign_up(f"player-{secrets.token_hex(4)}")


def frame_with(socket, text):
    while text not in (frame := socket.recv(timeout=15)):
        pass
    return frame


def test_a_phrase_reaches_all_but_those_who_muted_it(server):
    anna, bruno = player(server), player(server)
    table = anna.new_match(bots=0)
    bruno.post(f"{table}join/")
    version = anna.view(table)["version"]
    with bruno.socket(table) as socket:
        socket.recv(timeout=15)
        anna.post(f"{table}phrase/", phrase="good-luck")
        frame = frame_with(socket, 'data-phrase="Good luck!" data-speaker="0"')
        assert frame.startswith('<div id="table"')
        assert f'data-version="{version}"' in frame

        bruno.post("/settings/", mute_phrases="true", deck="toscane")
        frame_with(socket, 'data-deck="toscane"')
        anna.post(f"{table}phrase/", phrase="hello")
        anna.post(f"{table}pace/", pace="slow")
        frame = socket.recv(timeout=15)
        assert 'data-pace="slow"' in frame
        assert "data-phrase" not in frame


def test_logging_out_closes_my_socket(server):
    anna = player(server)
    with anna.socket(anna.new_match()) as socket:
        socket.recv(timeout=15)
        anna.post("/accounts/logout/")
        with pytest.raises(ConnectionClosed) as closed:
            frame_with(socket, "never")
    assert closed.value.rcvd.code == NOT_ALLOWED


def test_sockets_hear_of_what_concerns_them_and_nothing_else(user, monkeypatch):
    sent = []
    monkeypatch.setattr(broadcasts, "send", lambda *hint, **details: sent.append(hint))
    hint = (broadcasts.user_group(user.pk), "user.changed")
    user.save(update_fields=["last_visit"])
    assert sent.count(hint) == 0
    user.prefer(sound=False)
    user.save(update_fields=["password"])
    user.save(update_fields=["is_active"])
    user.save()
    assert sent.count(hint) == 4
    User.objects.filter(pk=user.pk).delete()
    assert sent.count(hint) == 5


@pytest.mark.slow
def test_strangers_at_one_address_are_capped(tmp_path):
    with Server(tmp_path) as server, ExitStack() as sockets:
        anna, stranger = player(server), Remote(server.url)
        table = anna.new_match(bots=0)

        def watch(place=table):
            try:
                return sockets.enter_context(stranger.socket(place))
            except InvalidStatus:
                return None

        watching = [watch() for _ in range(MAX_STRANGERS_PER_ADDRESS)]
        assert all(watching)
        assert watch() is None
        assert watch("/lobby/") is None
        assert sockets.enter_context(anna.socket(table)).recv(timeout=15)
        watching[0].close()
        wait_for(watch, 10, "a freed place")
