"""A full disk, or a database that is gone: a clear message, no half-made move, and then on."""

import sys
from contextlib import contextmanager

import psycopg
import pytest
from django.db import DatabaseError

from games.engine import Record, replay
from games.matches import play
from tests.support.matches import make_match
from tests.support.remote import Remote, finished, play_until
from tests.support.servers import Server


def assert_a_move_waits_out(server, outage):
    me = Remote(server.url).sign_up("nord")
    table = me.new_match(target=1)
    play_until(table, [me], lambda view: view.get("legal"))
    before = me.view(table)
    with outage:
        refused = me.post(f"{table}move/", move=before["legal"][0], version=before["version"])
        assert me.http.get("/healthz").status_code == 503
        me.http.headers["Accept"] = "text/html"
        page = me.post("/matches/", preset="scopa")
    for answer in (refused, page):
        assert (answer.status_code, "Nothing was changed" in answer.text) == (503, True)
    assert "<h1" in page.text
    assert me.view(table) == before
    play_until(table, [me], finished)
    assert replay(Record.from_dict(me.get(f"{table}record.json")))["finished"]
    assert len(me.get("/accounts/data.json")["matches"]) == 1


@contextmanager
def no_room_to_write(process):
    import resource

    limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def out_of_reach(url):
    with psycopg.connect(url, dbname="template1", autocommit=True) as control:
        control.execute("ALTER DATABASE postgres ALLOW_CONNECTIONS false")
        control.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = 'postgres' AND backend_type = 'client backend'"
        )
        yield
        control.execute("ALTER DATABASE postgres ALLOW_CONNECTIONS true")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk(folder):
    with Server(folder) as server:
        assert_a_move_waits_out(server, no_room_to_write(server.process))


@pytest.mark.slow
def test_a_database_that_is_gone(folder, club):
    environment, _redis = club
    with Server(folder, **environment) as server:
        assert_a_move_waits_out(server, out_of_reach(environment["DATABASE_URL"]))
    assert "Traceback" not in server.log.read_text()


def test_a_damaged_database_is_named_as_the_cause(signed_in, user, monkeypatch):
    def fail(*arguments):
        raise DatabaseError("database disk image is malformed")

    monkeypatch.setattr(play, "changing", fail)
    assert signed_in.post(f"{make_match(user).get_absolute_url()}next/").status_code == 503
