from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import IntegrityError, OperationalError, connections

from config import environment
from core.sqlite3.base import DatabaseWrapper


@pytest.fixture
def connect(tmp_path, monkeypatch, django_db_blocker):
    """Connections on which SQLite itself never waits, so that only the queue can."""
    monkeypatch.setenv("DATABASE_URL", "")
    settings = connections.configure_settings({"default": environment.database(tmp_path)})

    def connect(patience=30):
        options = {**settings["default"]["OPTIONS"], "timeout": patience}
        database = DatabaseWrapper({**settings["default"], "OPTIONS": options})
        run(database, "SELECT 1")
        database.connection.execute("PRAGMA busy_timeout=0")
        return closing(database)

    assert settings["default"]["ENGINE"] == DatabaseWrapper.__module__.removesuffix(".base")
    with django_db_blocker.unblock(), connect() as first:
        run(first, "CREATE TABLE marks (n INTEGER UNIQUE)")
        yield connect


def run(database, sql):
    with database.cursor() as cursor:
        return cursor.execute(sql).fetchall()


def test_busy_writers_all_get_their_turn(connect):
    def write(writer):
        with connect() as database:
            for n in range(writer * 100, writer * 100 + 100, 2):
                run(database, f"INSERT INTO marks VALUES ({n})")
                run(database, "BEGIN IMMEDIATE")
                run(database, f"INSERT INTO marks VALUES ({n + 1})")
                database.commit()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(8)))
    with connect() as database:
        assert run(database, "SELECT count(*) FROM marks") == [(800,)]


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_transaction_holds_up_writers_alone_and_only_until_it_ends(connect, ending):
    with connect() as holder, connect(patience=0) as other:
        run(holder, "BEGIN IMMEDIATE")
        assert run(other, "SELECT n FROM marks") == []
        with pytest.raises(OperationalError, match="locked"):
            run(other, "INSERT INTO marks VALUES (1)")
        getattr(holder, ending)()
        run(other, "INSERT INTO marks VALUES (1)")
        assert run(other, "SELECT n FROM marks") == [(1,)]


def test_a_write_that_fails_passes_the_turn_on(connect):
    with connect() as clumsy, connect(patience=0) as other:
        with pytest.raises(IntegrityError):
            run(clumsy, "INSERT INTO marks VALUES (1), (1)")
        run(other, "INSERT INTO marks VALUES (2)")
        assert run(other, "SELECT n FROM marks") == [(2,)]
