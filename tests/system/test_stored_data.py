"""What an earlier release stored opens whole in this one."""

import gzip
import json

import pytest

from tests.support.remote import PASSWORD, Remote, finished, play_until
from tests.support.servers import ROOT, Process, Server

SAVED = sorted((ROOT / "tests/fixtures").glob("*.json"))


def still_says(old, new):
    """Later releases may add keys, and nothing else may differ."""
    if isinstance(old, dict):
        return all(key in new and still_says(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(still_says, old, new))
    return old == new


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: path.stem)
def test_a_saved_site_opens_and_plays_on(saved, folder, either_database):
    expected, backup = json.loads(saved.read_text()), folder / "old.sqlite3"
    backup.write_bytes(gzip.decompress(saved.with_suffix(".sqlite3.gz").read_bytes()))
    status, output = Process(folder, "restore", str(backup), **either_database).run()
    assert status == 0, output

    with Server(folder, **either_database) as server:
        me = Remote(server.url)
        me.http.get("/accounts/login/")
        login = me.post("/accounts/login/", username=expected["username"], password=PASSWORD)
        assert login.is_redirect
        for path, answer in expected["answers"].items():
            assert still_says(answer, me.get(path)), path
        for path in expected["pages"]:
            assert me.http.get(path).status_code == 200, path
        play_until(expected["running"], [me], finished)
