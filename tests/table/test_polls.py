"""Polls that are answered on the event loop, with no thread and no query."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from games.table import audience


@pytest.fixture
def poll(rf, monkeypatch):
    """My socket shows revision 5, which is the latest."""
    table = SimpleNamespace(shown={Mock(session_key="mine"): 5}, revision=5)
    monkeypatch.setitem(audience._audiences, "match", table)

    def is_skipped(session="mine", **query):
        request = rf.get("/", query, headers={"Cookie": f"sessionid={session}"})
        return audience.needs_no_answer(request, "match")

    return table, is_skipped


def test_only_a_page_whose_own_socket_is_up_to_date_goes_unanswered(poll):
    table, is_skipped = poll
    assert is_skipped(revision=5)
    assert [is_skipped(revision=4), is_skipped("another", revision=5), is_skipped()] == [False] * 3
    table.revision = 6
    assert not is_skipped(revision=5)


def test_polls_give_way_to_a_rush_of_handshakes_but_a_plain_request_does_not(poll, monkeypatch):
    _table, is_skipped = poll
    monkeypatch.setattr(audience, "SOCKETS", SimpleNamespace(load=audience.RUSH_OF_HANDSHAKES + 1))
    assert (is_skipped("another", revision=1), is_skipped("another")) == (True, False)
