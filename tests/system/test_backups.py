import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support.remote import Remote, finished, play_until
from tests.support.servers import Process, Server, wait_for


def test_the_round_trip(folder, either_database):
    def circolo(*arguments):
        return Process(folder, *map(str, arguments), **either_database).run()

    backup = folder / "saved.sqlite3"
    with Server(folder, **either_database) as server:
        me = Remote(server.url).sign_up("Niccolò")
        done, running = me.new_match(target=1), me.new_match(target=1)
        play_until(done, [me], finished)
        play_until(running, [me], lambda view: view["version"] > 5 and view["legal"])
        paths = [f"{done}record.json", f"{running}view.json", "/stats/data.json?game=scopa"]
        before = [me.get(path) for path in paths]

        assert circolo("backup", backup)[0] == 0
        play_until(running, [me], finished)
        assert "Circolo is running" in circolo("restore", backup)[1]

        server.process.terminate()
        server.process.wait(20)
        with Process(folder, "worker", **either_database) as worker:
            wait_for(lambda: "is running" in worker.log.read_text())
            assert "Circolo is running" in circolo("restore", backup)[1]
        status, output = circolo("restore", backup)
        assert (status, "before-restore" in output) == (0, True), output
        server.start()
        assert [me.get(path) for path in paths] == before
        play_until(running, [me], finished)
        assert me.new_match()


def test_upgrading_saves_the_database_first_and_a_damaged_one_can_be_restored(folder):
    assert Process(folder, "migrate", "matches").run()[0] == 0
    Server(folder).start().kill()
    (saved,) = folder.glob("backups/before-upgrade-*")

    for part in folder.glob("circolo.sqlite3*"):
        part.write_bytes(b"not a database, " * 500)
    status, output = Process(folder, "restore", str(folder / "circolo.sqlite3")).run()
    assert (status, "is not a Circolo backup" in output) == (1, True)
    status, output = Process(folder, "restore", str(saved)).run()
    assert status == 0, output
    with closing(sqlite3.connect(folder / "circolo.sqlite3")) as db:
        assert db.execute("SELECT count(*) FROM presets_preset").fetchone() == (9,)


@pytest.mark.slow
def test_a_database_from_a_later_version_is_not_half_replaced(folder, club):
    environment, backup = club[0], str(folder / "saved.sqlite3")
    assert Process(folder, "migrate", **environment).run()[0] == 0
    status, output = Process(folder, "backup", backup, **environment).run()
    assert (status, "PostgreSQL database postgres" in output) == (0, True)
    with psycopg.connect(environment["DATABASE_URL"]) as db:
        db.execute("INSERT INTO django_migrations VALUES (999, 'stats', '9999_later', now())")
    status, output = Process(folder, "restore", backup, **environment).run()
    assert (status, "into an empty database" in output) == (1, True)
