"""Matches with a `deal_limit`, and their draws."""

import json
import random

import pytest

from games.engine import Record, load_rules, replay
from games.engine.printing import score_sheets
from games.engine.scopa.scoring import settle
from games.matches.records import record_of
from games.presets.describing import describe, full_title
from tests.coach.support import reviewed
from tests.support.games import random_record
from tests.support.matches import make_match, play_out

ONLY_SCOPE = {"carte": "no", "denari": False, "settebello": False, "primiera": False}


@pytest.mark.parametrize(
    ("rules", "number", "before", "winning", "drawn"),
    [
        ({}, 0, (30, 0), [], False),
        ({}, 1, (3, 4), [1], False),
        ({"a_perdere": True}, 1, (3, 4), [0], False),
        ({}, 1, (4, 4), [], True),
        ({}, 1, (4, 2, 4), [0, 2], False),
        ({"a_perdere": True}, 1, (4, 4, 4), [], True),
    ],
)
def test_the_match_ends_after_that_deal_and_no_sooner(rules, number, before, winning, drawn):
    rules = load_rules("scopa", {"deal_limit": 2, **rules})
    settled = settle(rules, before, {"scope": [0] * len(before)}, number)
    assert (settled.winning, settled.drawn) == (winning, drawn)


def test_all_ten_coins_still_win_at_once():
    rules = load_rules("scopa", {"preset": "napula", "deal_limit": 4})
    assert settle(rules, (0, 30), {"napula": [10, 0]}, 0).winning == [0]


def test_a_draw_is_finished_with_no_winners():
    rules = load_rules("scopa", {**ONLY_SCOPE, "deal_limit": 1})
    records = (random_record(random.Random(seed), rules, 2) for seed in range(99))
    record = next(each for each in records if len(set(replay(each)["totals"])) == 1)
    report = replay(record)
    assert (report["finished"], report["winners"], len(report["deals"])) == (True, [], 1)
    assert "Drawn." in score_sheets(record, report)


def test_its_description_names_no_target():
    rules = load_rules("scopa", {"deal_limit": 4, "a_perdere": True})
    said = describe(rules)
    assert {"Deals in the match: 4.", "The lowest total wins."} <= set(said)
    assert not any("11" in sentence or "target" in sentence for sentence in said)
    assert full_title("Scopa", rules) == "Scopa (A perdere, 4 deals)"
    assert not any("Deals in" in sentence for sentence in describe(load_rules("scopa")))


def test_a_draw_all_over_the_site(signed_in, user):
    rules, played = {**ONLY_SCOPE, "deal_limit": 1}, 1
    while not (end := play_out(make_match(user, rules=rules, seed=played))).is_drawn:
        played += 1
    url = end.match.get_absolute_url()
    assert (end.match.status, end.winners) == ("finished", ())
    assert replay(Record.from_dict(signed_in.get(f"{url}record.json").json()))["finished"]
    assert 'data-result="drawn"' in signed_in.get(url).text
    assert "Drawn" in signed_in.get("/matches/").text

    figures = signed_in.get("/stats/data.json?target=0").json()
    assert (figures["played"], figures["drawn"], figures["streak"]) == (played, 1, 0)
    assert figures["won"] + figures["lost"] == played - 1
    assert signed_in.get("/stats/data.json?target=11").json()["played"] == 0
    assert "Fixed length" in signed_in.get("/stats/").text
    assert ",drawn,1," in signed_in.get("/stats/matches.csv").text.splitlines()[-1]

    uploaded = signed_in.post("/replays/", {"text": json.dumps(record_of(end).as_dict())}).url
    for each in (f"{url}replay/", uploaded):
        assert "The match is a draw." in signed_in.get(f"{each}?move=99").text
    assert reviewed(end.match, user).is_ready
    assert signed_in.get(f"{url}review/").status_code == 200
