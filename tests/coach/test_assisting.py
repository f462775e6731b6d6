import asyncio
import subprocess
import sys

import pytest

from core.threads import PAGES
from games import bots
from games.coach import advice
from games.matches.models import Move
from games.matches.state import load
from tests.support.matches import deal, make_match, make_user, play_until, step


def my_turn(match):
    deal(match)
    return play_until(match, lambda state: state.match.turn == 0)


def post(client, match, route, version=None):
    version = load(match.pk).match.version if version is None else version
    return client.post(f"{match.get_absolute_url()}{route}/", {"version": version})


def buttons(client, match):
    page = client.get(match.get_absolute_url()).text
    return [route for route in ("hint", "take-back") if f'id="{route}"' in page]


@pytest.mark.parametrize("preset", ["scopa", "petrangola"])
def test_a_hint_is_a_legal_move_in_words_and_marks_the_match(signed_in, user, preset):
    state = my_turn(match := make_match(user, preset))
    hint = post(signed_in, match, "hint").json()
    assert hint["move"] in state.position.legal_moves()
    assert hint["said"].startswith("Hint: ")
    after = load(match.pk).match
    assert (after.assisted, after.version) == (True, state.match.version)


def test_taking_back_restores_my_turn_and_the_buttons_follow(signed_in, user):
    match = make_match(user)
    assert buttons(signed_in, match) == []
    before = my_turn(match)
    assert buttons(signed_in, match) == ["hint"]
    assert post(signed_in, match, "take-back").status_code == 422
    step(match)
    assert buttons(signed_in, match) == ["take-back"]
    assert post(signed_in, match, "hint").status_code == 422
    assert not load(match.pk).match.assisted

    version = step(match).match.version
    assert post(signed_in, match, "take-back").status_code == 204
    after = load(match.pk)
    assert after.position.view(0) == before.position.view(0)
    assert after.match.assisted
    assert after.match.version > version


@pytest.mark.parametrize("route", ["hint", "take-back"])
def test_help_is_refused_in_company_to_strangers_and_on_an_old_table(signed_in, user, route):
    company, alone, foreign = (
        make_match(user, guests=[make_user()]),
        make_match(user),
        make_match(make_user()),
    )
    for match in (company, alone, foreign):
        my_turn(match)
        step(match)
        step(match)
    moves = Move.objects.count()
    assert buttons(signed_in, company) == []
    assert post(signed_in, company, route).status_code == 403
    assert post(signed_in, foreign, route).status_code == 403
    for version in (0, "", "x\0", "9" * 99):
        assert post(signed_in, alone, route, version).status_code == 409
    assert Move.objects.count() == moves
    assert not any(load(match.pk).match.assisted for match in (company, alone, foreign))


@pytest.mark.parametrize(("delay", "patience"), [(0, 60), (60, 0.01)])
def test_a_hint_is_the_searchs_unless_that_is_late(user, monkeypatch, delay, patience):
    class Pool:
        async def choose(self, view, level, seed):
            await asyncio.sleep(delay)
            return level

    view = my_turn(make_match(user)).position.view(0)
    monkeypatch.setattr(advice, "PATIENCE_SECONDS", patience)
    with advice.given_by(Pool()):
        move = asyncio.run(PAGES.run(advice.best_move, view))
    assert move == (bots.choose(view, "club") if delay else "master")


def test_judging_needs_neither_django_nor_numba():
    script = (
        "import sys, games.coach.judging, games.scopa.reasons, games.petrangola.reasons"
        "; sys.exit(bool({'django', 'numba'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
