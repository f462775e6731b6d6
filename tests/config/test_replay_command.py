import json
import os
import random
import subprocess
import sys

from games.engine import preset_rules, replay
from tests.support.games import random_record
from tests.support.servers import ROOT

SCOPA = random_record(random.Random(3), preset_rules("scopone"), 4, deals=9)
PETRANGOLA = random_record(random.Random(3), preset_rules("petrangola"), 3, deals=1)


def run(*arguments, text=""):
    """With a data folder that cannot exist, since `replay` needs none."""
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", "replay", *arguments],
        input=text,
        capture_output=True,
        text=True,
        env=os.environ
        | {"CIRCOLO_DATA_DIR": f"{__file__}/data", "DJANGO_SETTINGS_MODULE": "config.settings"},
    )


def test_every_record_is_answered_and_a_bad_one_sets_the_status():
    lines = [json.dumps(SCOPA.as_dict()), "{nonsense", json.dumps(PETRANGOLA.as_dict())]
    done = run("-", "--json", "--trace", text="\n".join(lines))
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first, third) == (replay(SCOPA, trace=True), replay(PETRANGOLA, trace=True))
    assert (second["error"]["code"], done.returncode, done.stderr) == ("bad_record", 1, "")


def test_score_sheets_for_a_person(tmp_path):
    wild = PETRANGOLA.as_dict() | {"players": ["\x1b[2JNord", "Sud\ud800", "Est"]}
    (path := tmp_path / "records.json").write_text(json.dumps(SCOPA.as_dict()) + json.dumps(wild))
    done = run(path)
    winners = " & ".join(SCOPA.players[seat] for seat in replay(SCOPA)["winners"])
    for expected in ("primiera", f"Won by {winners}.", "?[2JNord", "punti", "Not finished."):
        assert expected in done.stdout
    assert done.returncode == 0


def test_a_missing_file_is_named():
    done = run("nowhere.json")
    assert done.returncode == 1
    assert "Cannot read nowhere.json: No such file" in done.stderr
