"""What the site has acknowledged survives a power cut, a damaged database and a lost folder."""

import gzip
import os
import re
import shutil
import sqlite3
import stat
import time
from contextlib import closing

import psutil
import pytest

from config.backups import daily
from hosting.health import backups
from tests.fixtures.club_life import went, write_deal
from tests.support.clients import client_of
from tests.support.hosting import make_admin
from tests.support.remote import PASSWORD, Remote, finished, play_until
from tests.support.servers import ROOT, Process, Server

DAY = 24 * 3600
NEW_PASSWORD = "re-di-denari-10"


def circolo(folder, *arguments, **environment):
    status, output = Process(folder, *map(str, arguments), **environment).run()
    assert status == 0, output
    return output


def guest_at_a_table(server):
    guest = Remote(server.url)
    guest.http.get("/accounts/login/")
    table = guest.new_match(target=1)
    play_until(table, [guest], lambda view: view["version"] > 3 and view["legal"])
    return guest, table


def logs_in(server, name, password=PASSWORD):
    browser = Remote(server.url)
    browser.http.get("/accounts/login/")
    return (
        browser
        if browser.post("/accounts/login/", username=name, password=password).is_redirect
        else None
    )


def change_password(browser):
    new = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    went(browser.post("/accounts/password/", old_password=PASSWORD, **new))


def delete_account(browser, password=PASSWORD):
    went(browser.post("/accounts/delete/", old_password=password, understood="on"))


def answers_in(trace, serving):
    """From strace's lines: each POST's path, whether it wrote, and whether a write was unsynced.

    A sync covers the writes from before it began. Only the threads `serving` requests count.
    """
    posts, path, wrote, unsynced, syncing = [], None, False, set(), {}
    for number, line in enumerate(trace):
        thread, call = line.split(maxsplit=1)
        if request := re.search(r'"POST (/\S*)', call):
            path, wrote, unsynced = request[1], False, set()
        elif call.startswith("pwrite64(") and "-wal>" in call and thread in serving:
            wrote = True
            unsynced.add(number)
        elif re.match(r"f(data)?sync\(.*-wal>", call):
            syncing[thread] = set(unsynced)
        if thread in syncing and call.endswith("= 0"):
            unsynced -= syncing.pop(thread)
        if path and re.search(r'"HTTP/1.1 [23]', call):
            posts.append((path, wrote, bool(unsynced)))
            path = None
    return posts


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_each_write_is_synced_before_it_is_acknowledged(folder):
    trace = folder / "trace"
    server = Server(folder, "--no-worker", DJANGO_SETTINGS_MODULE="tests.system.traced_settings")
    calls = "trace=pwrite64,fsync,fdatasync,recvfrom,sendto"
    strace = ["strace", "-f", "--seccomp-bpf", "-y", "-s", "80", "-e", calls, "-o", str(trace)]
    server.command = [*strace, *server.command]
    with server:
        try:
            north, south = Remote(server.url).sign_up("nord"), Remote(server.url).sign_up("sud")
            table = north.new_match(bots=0, deal_limit=1)
            south.post(f"{table}join/")
            play_until(table, [north, south], finished)
            write_deal(north, went(north.post("/pad/", preset="scopa")), scope0=1)
            club = went(north.post("/clubs/", name="Bar"))
            evening = went(north.post(f"{club}tournaments/", name="Coppa", preset="scopa"))
            went(north.post(f"{evening}entries/", names="Ada\nBice"))
            went(north.post(f"{evening}rounds/", round=1))
            went(north.post(f"{evening}results/", round=1, table=1, a=11, b=3))
            change_password(south)
            delete_account(south, NEW_PASSWORD)
        finally:
            for traced in psutil.Process(server.process.pid).children():
                traced.kill()
            server.process.wait()
    serving = set((folder / "serving-threads").read_text().split())
    posts = answers_in(trace.read_text(errors="replace").splitlines(), serving)
    written = [path for path, wrote, _unsynced in posts if wrote]
    assert written.count(f"{table}move/") == 36
    assert {"/accounts/password/", "/accounts/delete/", f"{evening}results/"} <= set(written)
    assert [path for path, _wrote, unsynced in posts if unsynced] == []


@pytest.mark.slow
def test_everyone_carries_on_after_the_data_folder_is_lost(folder, tmp_path_factory):
    backup = tmp_path_factory.mktemp("elsewhere") / "saved.sqlite3"
    with Server(folder, CIRCOLO_SECRET_KEY="") as server:
        guest, table = guest_at_a_table(server)
        me = Remote(server.url).sign_up("nord")
        stolen = logs_in(server, "nord")
        change_password(me)
        circolo(folder, "backup", backup, CIRCOLO_SECRET_KEY="")
        server.kill()
        assert (folder / "secret_key").read_bytes() not in backup.read_bytes()
        for file in filter(os.path.isfile, folder.iterdir()):
            file.unlink()

        circolo(folder, "restore", backup, CIRCOLO_SECRET_KEY="")
        server.start()
        play_until(table, [guest], finished)
        assert me.http.get("/accounts/data.json").status_code == 200
        assert stolen.http.get("/accounts/data.json").status_code == 302


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["the database", "the list in the folder"])
def test_a_deleted_account_is_overwritten_and_stays_deleted_after_a_restore(folder, lost):
    def traces():
        files = folder.glob("circolo.sqlite3*")
        return [file.name for file in files if b"zeferina" in file.read_bytes().lower()]

    backup = folder / "saved.sqlite3"
    with Server(folder) as server:
        leaver, _stayer = (Remote(server.url).sign_up(name) for name in ("Zeferina", "Sud"))
        leaver.new_match(bots=0)
        circolo(folder, "backup", backup)
        assert traces()
        delete_account(leaver)
        assert traces() == []
        server.process.terminate()
        server.process.wait(20)
        if lost == "the database":
            zero_a_page(folder, "deletions_deletion")
        else:
            (folder / "deleted-accounts").unlink()

        assert "and again now: 1" in circolo(folder, "restore", backup)
        assert traces() == []
        server.start()
        assert (logs_in(server, "Zeferina"), bool(logs_in(server, "Sud"))) == (None, True)


def released_backup(folder):
    path = folder / "released.sqlite3"
    path.write_bytes(gzip.decompress((ROOT / "tests/fixtures/0.2.0.sqlite3.gz").read_bytes()))
    return path


def zero_a_page(folder, table):
    path = folder / "circolo.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.fixture
def week(folder, settings, monkeypatch):
    """A site with seven good daily backups and two old safety copies. Returns their names."""
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.delenv("DJANGO_SETTINGS_MODULE")
    settings.DATA_DIR, settings.BACKUPS_KEPT, settings.SENDS_MAIL = folder, 7, True
    good = released_backup(folder)
    shutil.copy(good, folder / "circolo.sqlite3")
    (folder / "backups").mkdir()
    ages = {f"daily-{days}": days for days in range(1, 8)}
    for name, days in (ages | {"before-upgrade-1": 31, "before-restore-1": 29}).items():
        path = shutil.copy(good, folder / f"backups/{name}.sqlite3")
        os.utime(path, (0, time.time() - days * DAY))
    return kept(folder)


def kept(folder):
    return {path.stem for path in folder.glob("backups/*")}


@pytest.fixture
def admin_page(db):
    admin = make_admin()
    admin.email = "capo@example.org"
    admin.save()
    return lambda: client_of(admin).get("/admin/").text


@pytest.mark.slow
def test_a_damaged_database_replaces_no_good_backup(folder, week, admin_page, mailoutbox):
    zero_a_page(folder, "matches_move")
    daily.make_if_due()
    daily.make_if_due()
    assert kept(folder) == week
    assert "The database is damaged" in admin_page()
    assert 'data-check="backup" class="attention"' in admin_page()
    assert ["is damaged" in letter.body for letter in mailoutbox] == [True]

    shutil.copy(folder / "released.sqlite3", folder / "circolo.sqlite3")
    daily.make_if_due()
    assert week - kept(folder) == {"daily-7", "before-upgrade-1"}
    assert 'data-check="backup" class="well"' in admin_page()


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["damaged", "no folder for the copy", "a broken reference"])
def test_an_upgrade_that_fails_changes_nothing(folder, fault):
    database = folder / "circolo.sqlite3"
    shutil.copy(released_backup(folder), database)
    if fault == "damaged":
        zero_a_page(folder, "matches_move")
    elif fault == "no folder for the copy":
        (folder / "backups").touch()
    else:
        with closing(sqlite3.connect(database)) as db, db:
            db.execute("UPDATE matches_move SET deal_id = -1 WHERE id = 1")

    def schema():
        with closing(sqlite3.connect(database)) as db:
            return [*db.execute("SELECT sql FROM sqlite_master")], [
                *db.execute("SELECT app, name FROM django_migrations")
            ]

    before = schema()
    status, output = Server(folder).run()
    assert (status, "Upgrading, step 1 of" in output) == (1, True), output
    assert ("The database is damaged" in output) == (fault == "damaged"), output
    assert schema() == before


def test_a_database_that_has_shrunk_replaces_no_backup(folder, week, admin_page):
    with closing(sqlite3.connect(folder / "circolo.sqlite3")) as db, db:
        db.execute("DELETE FROM matches_move")
    daily.make_if_due()
    assert kept(folder) > week
    assert "daily-1.sqlite3, daily-2.sqlite3" in admin_page()

    for days in range(1, 8):
        (folder / f"backups/daily-{days}.sqlite3").unlink()
    daily.make_if_due()
    assert backups.problem() is None


@pytest.mark.slow
def test_an_upgrade_on_postgresql_is_backed_up_first(folder, club):
    environment = club[0]
    script = (
        "from pathlib import Path; from config.backups import files;"
        f"files.put_back(Path({str(released_backup(folder))!r}))"
    )
    circolo(folder, "shell", "-c", script, **environment)
    Server(folder, **environment).start().kill()
    (saved,) = folder.glob("backups/before-upgrade-*")
    for query in ("SELECT app, name FROM django_migrations", "SELECT id, text FROM matches_move"):
        with (
            closing(sqlite3.connect(saved)) as ours,
            closing(sqlite3.connect(folder / "released.sqlite3")) as released,
        ):
            assert set(ours.execute(query)) == set(released.execute(query))


@pytest.mark.slow
def test_only_its_owner_can_read_the_database_in_an_open_folder(folder):
    folder.chmod(0o755)
    shutil.copy(released_backup(folder), folder / "circolo.sqlite3")
    (folder / "circolo.sqlite3").chmod(0o644)
    with Server(folder):
        files = [*folder.glob("circolo.sqlite3*"), *folder.glob("backups/*")]
        assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 4


def test_an_empty_secret_key_stops_the_start(tmp_path):
    (tmp_path / "secret_key").touch()
    status, output = Server(tmp_path, CIRCOLO_SECRET_KEY="").run()
    assert (status, "secret_key is empty or cannot be read" in output) == (1, True)


def test_the_recipes_do_not_start_without_their_settings():
    assert "\nEnvironmentFile=/etc/circolo.env\n" in (ROOT / "deploy/circolo.service").read_text()
    assert "CIRCOLO_URL: ${CIRCOLO_URL:?" in (ROOT / "compose.yaml").read_text()
