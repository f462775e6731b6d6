"""What an iPhone does differently, imitated in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from games.matches import absence
from games.matches.state import load
from tests.support.browsers import PHONE, press
from tests.support.matches import make_match, make_user, play_until, step
from tests.support.scopa_table import catch_up, make_moves, stacked_match

INSTALLED = """{
  navigator.standalone = true;
  window.refusals = 1;
  navigator.share = async ({files: [file]}) => {
    if (refusals-- > 0) throw new DOMException("Too long after the tap", "NotAllowedError");
    window.shared = {name: file.name, text: await file.text()};
  };
}"""
NOTE_DETACHED = """() => {
  window.detached = [];
  new MutationObserver((changes) => {
    const removed = changes.flatMap((change) => [...change.removedNodes]);
    const watched = "dialog, #board, #felt, #play, #showdown, #foot, #hand, .seat";
    const back = removed.filter((node) => node.isConnected && node.matches?.(watched));
    detached.push(...back.map((node) => node.id));
  }).observe(document.getElementById("stage"), {subtree: true, childList: true});
}"""


def iphone(visit, path, user, script):
    page = visit("about:blank", user, PHONE)
    page.add_init_script(script)
    page.goto(path)
    return page


def test_the_installed_app_shares_a_download(visit):
    user = make_user()
    page = iphone(visit, "/accounts/", user, INSTALLED)
    press(page, "a[download]")
    expect(page.locator(".toast")).to_contain_text("Tap again")
    press(page, "a[download]")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared["name"] == "circolo-my-data.json"
    assert user.username in json.dumps(json.loads(shared["text"]))

    page.route("**/data.json", lambda route: route.fulfill(body="Log in"))
    press(page, "a[download]")
    expect(page.locator(".toast.error")).to_contain_text("could not be downloaded")


def test_music_alone_plays_through_the_silent_switch(visit):
    user = make_user()
    user.prefer(music=True)
    page = iphone(visit, "/settings/", user, "navigator.audioSession = {type: 'auto'}")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    press(page, "[name=music]")
    assert page.evaluate("navigator.audioSession.type") == "auto"


@pytest.mark.slow
def test_my_turn_and_clock_are_seen_on_the_table_and_over_any_dialog(visit):
    user = make_user()
    match = stacked_match(user, "AD 2D 3D  KS KC KB  QS QC 7S 6C", turn_seconds=60)
    make_moves(match, "AD")
    page = visit(match.get_absolute_url(), user, PHONE)
    glow = "getComputedStyle(document.getElementById('stage'), '::after').boxShadow"
    assert page.evaluate(glow) == "none"
    press(page, "#open-notebook")
    expect(page.locator(".turn-note:visible")).to_have_count(0)

    make_moves(match, "KS:AD+QC")
    catch_up(page, match)
    assert page.evaluate(glow) != "none"
    for opener in ("#open-menu", "#open-settings", "#open-phrases", "#open-notebook"):
        note = page.locator("dialog[open] .turn-note")
        expect(note).to_contain_text("Your turn")
        assert 0 < int(note.locator("[role=timer]:visible").inner_text()) <= 60
        note.tap()
        expect(page.locator("dialog[open]")).to_have_count(0)
        press(page, opener)


@pytest.mark.slow
def test_no_frame_detaches_the_board_in_a_browser_without_move_before(visit):
    user = make_user()
    scopa = stacked_match(user, "KD 2D 3D  AS 2S 4B  AC 2C 3C 4C", rules={"accuse": "manual"})
    petrangola = make_match(user, "petrangola", seats=2, guests=[make_user()], turn_seconds=0)
    page = iphone(visit, "about:blank", user, "delete Element.prototype.moveBefore")
    for match in (scopa, petrangola):
        play_until(match, lambda state: state.position)
        page.goto(match.get_absolute_url())
        page.evaluate(NOTE_DETACHED)
        absence.leave(match.pk, user.pk)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        press(page, "#banner button")
        expect(page.locator("#banner")).to_have_count(0)
        while load(match.pk).match.deal_count < 2:
            step(match)
            catch_up(page, match)
        assert page.evaluate("detached") == []
