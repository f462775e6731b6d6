"""Both tables and all their dialogs, on the smallest phones."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from accounts.models import preferences_of
from games.matches import absence
from games.matches.models import Match
from games.matches.state import load
from tests.browser.test_petrangola_layout import SHOW, moments, still_table
from tests.browser.test_scopa_layout import crowded_match
from tests.support.browsers import PHONE
from tests.support.layout import IN_SIGHT, SETTLE, assert_none, faults_on_tiny_screens
from tests.support.matches import deal, make_match, make_user, play_out, play_until
from tests.support.scopa_table import make_moves, stacked_match

LOOKS = pytest.mark.parametrize(
    ("deck", "language"), [("napoletane", "en"), ("trevisane", "it")], ids=["default", "trevisane"]
)
DECLARED = "AD AC AS 2D 2C 2S 3D 3C 3S 4D 4C 4S"
SIX_DECLARED = f"{DECLARED} 5D 5C 5S 6D 6C 6S"


def player(deck="trevisane", language="it"):
    user = make_user(display_name="Massimiliano Esposito")
    user.prefer(deck=deck, language=language)
    return user


def declaring(user, seats=2):
    return stacked_match(user, "AD 2D 3S  AC 2C 3C", seats=seats, rules={"accuse": "manual"})


def scope_all_round(user, seats):
    """The first player sweeps the table, and every second player after that."""
    hands = ["KD 2D 3D", "5C 6C JD", "5S 7C JS", "QC 7S 6S", "QS 4S 4B", "JB 7B 6B"][:seats]
    match = stacked_match(user, " ".join([*hands, "AC 2C 3C 4C"]), seats=seats, turn_seconds=120)
    make_moves(match, *["KD:2C+3C+4C+AC", "5C", "5S:5C", "QC", "QS:QC", "JB"][:seats])
    return match


def scored(user, seats=2):
    match = stacked_match(user, "", "sbarazzino", seats=seats, rules={"target": 51})
    play_until(match, lambda state: state.position.turn is None)
    return match


def finished(user, seats=2):
    guests = [make_user() for _ in range(seats - 1)]
    match = make_match(user, "sbarazzino", guests=guests, rules={"target": 1}, turn_seconds=0)
    Match.objects.filter(pk=match.pk).update(assisted=True)
    play_out(match)
    return match


def replaced(user):
    match = declaring(user, 4)
    absence.leave(match.pk, user.pk)
    return match


def against_computers(user, preset="scopone-scientifico", seats=4):
    match = deal(make_match(user, preset, seats=seats, level="novice")).match
    play_until(match, lambda state: state.position and state.position.turn == 0)
    return match


SCOPA_TABLES = {
    "declaring2": declaring,
    "declaring4": lambda user: declaring(user, 4),
    "declared3": lambda user: stacked_match(user, DECLARED, "sbarazzino", seats=3),
    "declared4": lambda user: stacked_match(user, DECLARED, "sbarazzino", seats=4),
    "declared6": lambda user: stacked_match(user, SIX_DECLARED, "sbarazzino", seats=6),
    "scope2": lambda user: scope_all_round(user, 2),
    "scope4": lambda user: scope_all_round(user, 4),
    "scope6": lambda user: scope_all_round(user, 6),
    "crowded2": lambda user: crowded_match(user, 2),
    "crowded6": lambda user: crowded_match(user, 6),
    "scopone": against_computers,
    "replaced": replaced,
    "scored3": lambda user: scored(user, 3),
    "finished2": finished,
    "finished4": lambda user: finished(user, 4),
}


def scopa_faults(visit, user, names):
    page, faults = visit("about:blank", user, PHONE), {}
    for name in names:
        match = SCOPA_TABLES[name](user)
        page.goto(match.get_absolute_url())
        page.wait_for_selector("#cloth[style]", state="attached")
        where = f"scopa-{name}-{page.get_attribute('#table', 'data-deck')}"
        if load(match.pk).position.turn is None:
            page.wait_for_selector("#notebook[open] .behind", state="attached")
            faults |= faults_on_tiny_screens(page, f"{where}-sheet")
            if load(match.pk).match.assisted:
                expect(page.locator("#notebook .match-result [data-assisted]")).to_be_visible()
            page.click("[data-row=carte] summary")
            faults |= faults_on_tiny_screens(page, f"{where}-row")
            page.keyboard.press("Escape")
        faults |= faults_on_tiny_screens(page, where)
    return faults


def petrangola_faults(visit, user, seats, deck, names=None):
    page, faults = still_table(visit, user, "390x844"), {}
    with translation.override(preferences_of(user).language):
        frames = list(moments(user, seats, deck))
    for name, frame, sheet in frames:
        if names is None or name in names:
            page.evaluate(SHOW, [frame, sheet])
            faults |= faults_on_tiny_screens(page, f"petrangola-{seats}-{name}-{deck}")
    return faults


def test_the_checker_sees_what_is_covered_cut_off_or_out_of_reach(visit):
    user = player()
    page = visit(declaring(user).get_absolute_url(), user, PHONE)
    page.wait_for_selector("#cloth[style]", state="attached")
    page.evaluate(SETTLE)
    assert page.evaluate(IN_SIGHT) == []
    page.evaluate(
        """() => {
          document.getElementById("prompt").style.cssText = "top: 50%; width: 100%; height: 100%";
          document.getElementById("declare").style.marginLeft = "90vw";
          document.querySelector(".near bdi").style.width = "1em";
        }"""
    )
    assert {
        "declare is cut off",
        '"Massimiliano Esposito" is cut off',
        "a card of laid is under prompt",
    } <= {*page.evaluate(IN_SIGHT)}


@pytest.mark.slow
def test_the_tightest_scopa_tables(visit):
    assert_none(scopa_faults(visit, player(), ["declaring4", "scope4", "finished2"]))


@pytest.mark.slow
def test_the_tightest_petrangola_table(visit):
    assert_none(petrangola_faults(visit, player(), 12, "trevisane", ["turn", "showdown"]))


def test_a_toast_leaves_the_bar_in_sight(visit):
    user = player()
    page = visit(declaring(user).get_absolute_url(), user, PHONE, reduced_motion="reduce")
    for width, height in [(320, 568), (568, 320)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            """() => document.dispatchEvent(new CustomEvent("toast",
                 {detail: {value: document.body.dataset.unreachable, kind: "error"}}))"""
        )
        toast, bar = (page.locator(part).bounding_box() for part in (".toast", "#bar"))
        assert toast["y"] >= bar["height"] or toast["x"] >= bar["width"]
        expect(page.locator(".toast")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
@LOOKS
def test_every_scopa_table(visit, deck, language):
    assert_none(scopa_faults(visit, player(deck, language), SCOPA_TABLES))


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 4, 7, 12])
@pytest.mark.parametrize(("deck", "language"), [("francesi", "en"), ("trevisane", "it")])
def test_every_petrangola_table(visit, seats, deck, language):
    assert_none(petrangola_faults(visit, player(deck, language), seats, deck))


@pytest.mark.slow
def test_a_hint_and_the_last_showdown_of_petrangola(visit):
    user = player()
    match = make_match(user, "petrangola-40", seats=7, rules={"lives": 1}, pace="slow")
    play_until(match, lambda state: state.position and state.view(state.seats[0])["legal"][2:])
    page = visit(match.get_absolute_url(), user, PHONE)
    page.evaluate(
        "why => document.dispatchEvent(new CustomEvent('circolo:show-move', {detail: why}))",
        {"move": "knock", "why": "Tieni queste: con 21 punti non migliori subito, " * 2},
    )
    expect(page.locator("#prompt.advised")).to_be_visible()
    faults = faults_on_tiny_screens(page, "petrangola-hint")
    Match.objects.filter(pk=match.pk).update(assisted=True)
    play_out(match)
    page.reload()
    expect(page.locator("#showdown")).to_be_visible()
    assert_none(faults | faults_on_tiny_screens(page, "petrangola-finished"))


@pytest.mark.slow
@LOOKS
@pytest.mark.parametrize("preset", ["scopa", "petrangola-40"])
def test_every_dialog_in_turn(visit, preset, deck, language):
    """On my turn and my clock, when each heading is at its fullest."""
    user = player(deck, language)
    match = make_match(user, preset, seats=3, guests=[make_user(), make_user()], turn_seconds=120)
    play_until(match, lambda state: state.position and state.position.turn == 0)
    page, faults = visit(match.get_absolute_url(), user, PHONE), {}
    page.click("#open-settings")
    page.click("#deck-picker summary")
    page.wait_for_selector(".deck-map")
    page.keyboard.press("Escape")
    dialogs = page.locator("dialog").evaluate_all("all => all.map(dialog => dialog.id)")
    assert {"menu", "settings", "phrases", "confirm-resign"} <= {*dialogs}
    for dialog in dialogs:
        page.evaluate("id => document.getElementById(id).showModal()", dialog)
        faults |= faults_on_tiny_screens(page, f"dialog-{dialog}-{preset}-{deck}")
        page.keyboard.press("Escape")
    assert_none(faults)
