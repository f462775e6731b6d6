import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.remote import Remote, play_until
from tests.support.servers import free_port


@pytest.fixture
def person(server):
    return lambda: Remote(server.url).sign_up(f"remote{free_port()}")


@pytest.fixture
def pair(person):
    north, south = person(), person()
    table = north.new_match(bots=0)
    south.post(f"{table}join/")
    play_until(table, [north, south], lambda view: view["status"] == "playing")
    return north, south, table


def cards_in(text):
    return set(re.findall(r"(?<![0-9A-Za-z])c?((?:10|[A2-9JQK])[DCSB])(?![0-9A-Za-z])", text))


def frame_at(socket, version):
    while f'data-version="{version}"' not in (frame := socket.recv(20)):
        pass
    return frame


def test_each_move_reaches_both_and_nothing_sent_names_a_hidden_card(pair):
    north, south, table = pair
    with north.socket(table) as first, south.socket(table) as second:
        for _move in range(8):
            for me, other, socket in ((north, south, first), (south, north, second)):
                view, hidden = me.view(table), set(other.view(table)["hand"])
                frame = frame_at(socket, view["version"])
                assert set(view["hand"] + view["table"]) <= cards_in(frame)
                for text in (frame, me.http.get(table).text, str(view)):
                    assert not hidden & cards_in(text)
            (north, south)[view["turn"]].act(table)


def test_a_socket_is_refused_to_another_origin_and_to_a_stranger(server, pair, person):
    north, _, table = pair
    for who, options in [(north, {"origin": "https://elsewhere.example"}), (person(), {})]:
        with pytest.raises(InvalidStatus):
            who.socket(table, **options)
    with north.socket(table, origin=server.url) as socket:
        assert "data-version" in socket.recv(20)


def test_an_oversized_socket_message_closes_the_socket(pair):
    north, _, table = pair
    with north.socket(table) as socket:
        socket.send("x" * 300_000)
        with pytest.raises(ConnectionClosed):
            frame_at(socket, 99)


def test_frames_are_compressed_and_a_ping_is_answered(pair):
    north, _, table = pair
    with north.socket(table) as socket:
        assert "permessage-deflate" in socket.response.headers["Sec-WebSocket-Extensions"]
        socket.send("ping")
        while socket.recv(20) != "pong":
            pass
