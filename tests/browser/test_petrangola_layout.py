"""Every kind of moment, at every table size, on every screen."""

from copy import copy
from dataclasses import replace

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from accounts.preferences import Preferences
from games.matches.models import Status
from games.matches.state import load
from games.table.rendering import render_table, scene_context
from games.table.scene import live_scene
from tests.support.browsers import SCREENS, assert_accessible
from tests.support.matches import deal, make_match, make_user
from tests.support.sweeps import sampled

SHOW = """([frame, sheet]) => {
  document.getElementById("table").outerHTML = frame;
  if (sheet) {
    Object.assign(document.getElementById("showdown"), {innerHTML: sheet, hidden: false});
    document.getElementById("petrangola").classList.add("reading");
  }
  document.getAnimations().forEach((animation) => animation.cancel());
}"""

FAULTS = """() => {
  const board = document.getElementById("board").getBoundingClientRect();
  const seen = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetWidth);
  const label = (element) => element.id || element.className;
  const faults = [];
  for (const card of seen("#board .card")) {
    if (card.offsetWidth < 36) faults.push(`a card is ${card.offsetWidth} px wide`);
  }
  const parts = seen(".place, .slot, .ranking, .primer, #prompt, #controls :is(.button, h2)");
  parts.forEach((part, index) => {
    const a = part.getBoundingClientRect();
    const spill = Math.max(
      board.left - a.left, board.top - a.top, a.right - board.right, a.bottom - board.bottom);
    if (spill > 1) faults.push(`${label(part)} is off the board`);
    if (part.matches(".primer") && part.scrollHeight > part.clientHeight + 1) faults.push("cut");
    for (const other of parts.slice(0, index)) {
      const b = other.getBoundingClientRect();
      const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const tall = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (wide > 1 && tall > 1) faults.push(`${label(part)} covers ${label(other)}`);
    }
  });
  for (const words of seen(".ranking .standing")) {
    if (words.offsetWidth < 40) faults.push(`a name has ${words.offsetWidth} px`);
  }
  for (const chip of seen(".chips i")) {
    const edge = chip.closest(".place").getBoundingClientRect().right;
    if (chip.getBoundingClientRect().right > edge + 1) faults.push("a chip spills");
  }
  return [...new Set(faults)];
}"""

MEASURE = f"""(shown) => {{
  ({SHOW})(shown);
  const faults = ({FAULTS})();
  document.getElementById("table").replaceChildren();
  return faults;
}}"""
# The narrowest deck and the widest, at the most crowded size of each layout.
TABLES = [
    (2, "francesi"),
    (4, "trevisane"),
    (6, "francesi"),
    (7, "trevisane"),
    (12, "trevisane"),
    (12, "francesi"),
]


def moments(user, seats, deck):
    """Yields a name, a frame, and the showdown to lay over it."""
    preset = "petrangola" if deck == "francesi" else "petrangola-40"
    match = make_match(user, preset, seats=seats, rules={"lives": 4}, pace="slow")
    waiting, state = load(match.pk), deal(match)
    preferences = Preferences(deck=deck)

    def scene(position, status=Status.PLAYING, user_id=user.pk):
        shown = replace(state, position=position, match=copy(state.match))
        shown.match.status = status
        return live_scene(shown, user_id, preferences)

    asked = replace(state.position, dealer=0, turn=0)
    turn = asked.play("leave")
    for _ in range(2 * seats - 2):
        turn = turn.play(turn.legal_moves()[-1])
    turn = over = turn.play("knock")
    while over.turn is not None:
        over = over.play("knock")
    showdown = scene(over, Status.DEALING)
    sheet = render_to_string("petrangola/table/sheet.html", scene_context(showdown))

    yield "undealt", render_table(live_scene(waiting, user.pk, preferences)), ""
    yield "dealing", render_table(scene(asked)), ""
    yield "turn", render_table(scene(turn)), ""
    yield "watching", render_table(scene(turn, user_id=None)), ""
    yield "replay", render_table(replace(scene(turn), live=None, open_hands=turn.hands)), ""
    yield "revealed", render_table(showdown), ""
    yield "showdown", render_table(showdown), sheet
    yield "abandoned", render_table(scene(turn, Status.ABANDONED)), ""


def still_table(visit, user, screen):
    """A table's page with no link to the server, so that it shows only what it is given."""
    page = visit("about:blank", user, SCREENS[screen], bundled=False)
    page.route("**/js/main*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(make_match(user, "petrangola").get_absolute_url())
    return page


@sampled("screen", {name: name for name in SCREENS}, quick="360x640")
def test_everything_is_in_sight(visit, screen):
    user = make_user()
    page = still_table(visit, user, screen)
    faults = {}
    for seats, deck in TABLES:
        for name, frame, sheet in moments(user, seats, deck):
            # In one task, so that the browser measures the frame without painting it.
            if found := page.evaluate(MEASURE, [frame, sheet]):
                faults[f"{seats} {deck} {name}"] = found
            if (seats, deck) == TABLES[-1] and name in ("turn", "showdown"):
                page.evaluate(SHOW, [frame, sheet])
                assert_accessible(page)
    assert not faults


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["390x844", "1366x768"])
def test_large_cards_are_larger_and_still_fit(visit, screen):
    user = make_user()
    page = still_table(visit, user, screen)
    frame = next(frame for name, frame, _ in moments(user, 4, "francesi") if name == "turn")
    widths = []
    for large in ("false", "true"):
        page.evaluate(SHOW, [frame, ""])
        page.evaluate("large => document.getElementById('table').dataset.largeCards = large", large)
        widths.append(page.locator("#in-hand .card").first.bounding_box()["width"])
        assert not page.evaluate(FAULTS)
    assert widths[1] > 1.05 * widths[0]


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["390x844", "1366x768"])
def test_swaps_in_large_print(visit, screen):
    user = make_user(stored_preferences={"large_cards": True})
    page = still_table(visit, user, screen)
    for seats, deck in TABLES:
        frame = next(frame for name, frame, _ in moments(user, seats, deck) if name == "turn")
        page.evaluate(SHOW, [frame, ""])
        page.evaluate("document.getElementById('table').dataset.largeCards = true")
        assert not page.evaluate(FAULTS), (seats, deck)
        if seats <= 4:
            expect(page.locator(".swap i").first).to_have_css("font-size", "24px")
