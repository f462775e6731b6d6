"""What a first visit to the table costs."""

import gzip
import json
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from games.table.decks import DECKS
from tests.support.browsers import PHONE
from tests.support.matches import deal, make_match, make_user

FIRST_VISIT_BUDGET = 300_000
TRANSFERS = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .map((entry) => [entry.name, entry.transferSize])"""
ADD_TO_BOARD = """() => {
    const board = document.getElementById("board").firstElementChild;
    board.append(document.createElement("i"));
    return board.offsetWidth;
}"""


def heaviest_sprite():
    sprites = (Path(finders.find(deck.sprite)).read_bytes() for deck in DECKS.values())
    return max(len(gzip.compress(sprite)) for sprite in sprites)


@pytest.mark.parametrize(
    ("preset", "seats"), [("scopa", 2), ("petrangola", 12), ("briscola", 4), ("marafone", 4)]
)
def test_a_first_visit_is_light_and_asks_no_other_site(visit, server, preset, seats):
    user = make_user()
    match = deal(make_match(user, preset, seats=seats, guests=[make_user()])).match
    page = visit(match.get_absolute_url(), user, PHONE)
    expect(page.locator("#board [data-card]").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    transfers = page.evaluate(TRANSFERS)
    assert any("/decks/" in url and size for url, size in transfers)
    assert all(url.startswith(server.url) for url, _size in transfers)
    assert sum(size for _url, size in transfers) < FIRST_VISIT_BUDGET
    without_deck = sum(size for url, size in transfers if "/decks/" not in url)
    assert without_deck + heaviest_sprite() < FIRST_VISIT_BUDGET


def test_a_newcomer_s_home_page_fetches_the_first_game_s_table_ahead(visit):
    page = visit("/", device=PHONE)
    addresses = "(all) => all.map((each) => each.href || each.src)"
    ahead = page.locator("link[rel=prefetch]").evaluate_all(addresses)
    styles = page.locator("link[rel=stylesheet]").evaluate_all(addresses)
    page.get_by_role("button", name="Play Scopa").click()
    expect(page.locator("#board [data-card]").first).to_be_visible()
    needed = page.locator("link[rel=stylesheet], script[type=module][src]").evaluate_all(addresses)
    assert ahead == [url for url in needed if url not in styles] != []


def test_face_down_cards_are_one_picture_and_not_copies_of_its_shapes(visit):
    user = make_user()
    page = visit(deal(make_match(user, "tressette", seats=4)).match.get_absolute_url(), user, PHONE)
    expect(page.locator("#board .back use[href='#a-back']").first).to_be_visible()
    parts = page.locator("#a-back *").evaluate_all("(all) => all.map((each) => each.localName)")
    assert parts == ["image"]


@pytest.mark.parametrize(
    ("preset", "seats"), [("scopa", 2), ("petrangola", 4), ("briscola", 4), ("tressette", 4)]
)
@pytest.mark.parametrize("with_a_friend", [False, True])
def test_a_change_to_the_table_does_not_restyle_its_cards(visit, preset, seats, with_a_friend):
    user = make_user()
    match = deal(make_match(user, preset, seats=seats, guests=[make_user()] * with_a_friend)).match
    page = visit(match.get_absolute_url(), user, PHONE)
    expect(page.locator("#board [data-card]").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    browser = page.context.browser
    browser.start_tracing(categories=["disabled-by-default-devtools.timeline.invalidationTracking"])
    page.evaluate(ADD_TO_BOARD)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [
        event["args"]["data"]
        for event in events
        if event["name"] == "StyleInvalidatorInvalidationTracking"
    ]
    assert restyled
    costly = [
        each
        for each in restyled
        if "subtree" in each["reason"] or re.search("class='card[ ']", each["nodeName"])
    ]
    assert not costly
