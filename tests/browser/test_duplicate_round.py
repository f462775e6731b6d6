import re

import pytest
from playwright.sync_api import expect

from clubs import membership
from clubs.models import Tournament
from tests.support.browsers import PHONE, assert_accessible
from tests.support.matches import make_user, play_out
from tests.support.online import tables_of
from tests.support.scopa_table import play_turn
from tests.support.table_page import expect_table, forgive_network_errors


def click(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def hand_of(page):
    return page.locator("[id^=held-]").evaluate_all("cards => cards.map(card => card.id).sort()")


@pytest.mark.slow
def test_an_online_duplicate_round_outlives_a_restart(visit, server):
    organiser, people = make_user(), [make_user() for _ in range(4)]
    club = membership.found(organiser, "Bar Sport")
    desk = visit(f"/clubs/{club.pk}/tournaments/", organiser)
    desk.locator("label:has([name=play][value=online])").click()
    desk.locator("label:has([name=turn_seconds][value='120'])").click()
    desk.get_by_label("Duplicate deals").check()
    desk.locator("label:has([name=deal_limit][value='2'])").click()
    click(desk, "Open the entries")
    tournament = Tournament.objects.get(club=club)
    phones = [visit(tournament.get_absolute_url(), person, PHONE) for person in people]
    for phone in phones:
        phone.locator("form[action$='join/'] .primary").click()
        expect(phone.get_by_text("You are in.")).to_be_visible()
    desk.reload()
    desk.get_by_label("Draw the first round by lot").uncheck()
    click(desk, "Start round 1")

    for phone in phones:
        click(phone, "Go to the table")
    for phone in phones:
        expect_table(phone, status="playing")
    first, second = tables_of(tournament)
    leader = int(phones[0].get_attribute("#table", "data-turn"))
    leaders = [p for p in phones if p.get_attribute("#table", "data-me") == str(leader)]
    assert hand_of(leaders[0]) == hand_of(leaders[1]) != []
    assert desk.request.get(first.match.get_absolute_url()).status == 403
    for page in leaders:
        play_turn(page)

    server.restart()
    for page in (phone for phone in phones if phone not in leaders):
        play_turn(page)
    play_out(first.match)
    assert desk.request.get(f"{first.match.get_absolute_url()}replay/").status == 403
    play_out(second.match, "random")

    click(phones[0], "Back to the tournament")
    click(desk, "Deal 1")
    expect(desk.locator("#compared > li")).to_have_count(3)
    expect(desk.locator("#master b")).to_have_count(2, timeout=300_000)
    assert_accessible(desk)
    click(desk, "Replay: Master")
    expect(desk).to_have_url(re.compile("/master/"))
    expect(desk.locator("#table")).to_be_visible()
    for page in (desk, *phones):
        forgive_network_errors(page)
    # The organiser's page polls, and htmx logs each request that the restart cut off.
    unanswered = ("htmx:sendError", "htmx:afterRequest")
    desk.errors[:] = [error for error in desk.errors if not error.startswith(unanswered)]
