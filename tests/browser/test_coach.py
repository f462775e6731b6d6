"""The review, hints and taking back, with the real search behind a real server."""

import re

import pytest
from django.db import transaction
from playwright.sync_api import expect

from games.engine import preset_rules
from games.matches.duties import play_for_computers
from games.matches.state import load
from tests.support import petrangola_table, scopa_table
from tests.support.browsers import SMALL_PHONE, assert_accessible
from tests.support.matches import deal, find_seed, make_match, make_user, play_out
from tests.support.sweeps import sampled

COMPILING_MS = 240_000


def my_first_turn(user, preset):
    """I sit after the dealer, and nobody has knocked, so my first move is not my last."""
    seed = find_seed(preset_rules(preset), 2, lambda position: position.dealer == 1)
    with transaction.atomic():
        match = deal(make_match(user, preset, seats=2, seed=seed)).match
        play_for_computers(match.pk, match.version, ["leave"] if match.turn else [])
    return match


@pytest.mark.slow
def test_a_review_is_written_in_the_background_and_leads_to_the_replay(visit):
    user = make_user()
    # Two people, so that the server's computers make no move under the test's feet.
    match = make_match(user, guests=[make_user()], rules={"target": 1}, turn_seconds=0)
    play_out(match, "random")
    page = visit(f"{match.get_absolute_url()}review/", user, SMALL_PHONE)
    expect(page.locator("svg.graph")).to_be_visible(timeout=COMPILING_MS)

    lesson = page.locator(".lesson").first
    expect(lesson.locator(".reasons")).not_to_be_empty()
    cards = "cards => cards.map(card => card.dataset.card).sort()"
    better = lesson.locator(".better .marked .card").evaluate_all(cards)
    assert better != lesson.locator(".played .marked .card").evaluate_all(cards)
    page.get_by_text("Move by move").click()
    assert_accessible(page)

    lesson.get_by_role("link", name="See it in the replay").click()
    expect(page.locator(".hinted")).to_have_count(len(better))
    assert page.locator(".hinted .card").evaluate_all(cards) == better


@sampled(
    ("preset", "board", "mark"),
    {
        "scopa": ("scopa", scopa_table, ".hinted"),
        "petrangola": ("petrangola", petrangola_table, "#prompt.advised"),
    },
    quick="scopa",
)
def test_a_hint_is_drawn_and_said_and_a_move_is_taken_back(visit, preset, board, mark):
    user = make_user()
    match = my_first_turn(user, preset)
    page = visit(match.get_absolute_url(), user, SMALL_PHONE)
    expect(page.locator("#take-back")).to_have_count(0)

    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#confirm-assist")).to_contain_text("Top 5")
    assert not load(match.pk).match.assisted
    page.get_by_role("button", name="Use help").click()
    expect(page.locator(mark).first).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Hint: ")
    if preset == "petrangola":
        expect(page.locator(mark)).to_contain_text(re.compile("Keep these|You hold"))
        expect(page.locator("#play [aria-pressed=true]")).to_have_count(3)
    assert load(match.pk).match.assisted
    assert_accessible(page)

    before = load(match.pk).position.view(0)
    board.play_turn(page)
    expect(page.locator(mark)).to_have_count(0)
    expect(page.locator("#table[data-my-turn=true] #take-back")).to_be_visible()
    page.locator("#take-back").click()
    expect(page.locator("#take-back")).to_have_count(0)
    assert load(match.pk).position.view(0) == before
    for card in before["hand"] + before["table"]:
        expect(page.locator(f"#board button .card[data-card='{card}']")).to_be_visible()
    board.play_turn(page)
    expect(page.locator("#take-back")).to_be_visible()
