"""Today's deal: the same for all, one try, and no help."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from games import bots
from games.daily import master, standing, tries
from games.daily.models import DailyDeal, Try
from games.matches import absence, play
from games.matches.state import load
from tests.support.clients import client_of
from tests.support.friends import make_friends
from tests.support.matches import deal, make_user, play_out

pytestmark = pytest.mark.django_db


def at(*moment):
    return patch("django.utils.timezone.now", return_value=datetime(*moment, tzinfo=UTC))


def test_everybody_gets_the_same_cards_whatever_salt_they_send():
    matches = [tries.begin(user) for user in (make_user(), make_user())]
    for match, salt in zip(matches, ("one", "two"), strict=True):
        play.declare_ready(match.pk, match.host_id, salt)
    one, two = (load(match.pk) for match in matches)
    assert one.position.hands == two.position.hands == DailyDeal.objects.get().opening().hands
    assert (one.match.level, one.seats[1].name) == ("master", "Balanzone")


def test_the_day_turns_in_the_sites_time_zone(user):
    with at(2026, 7, 1, 21, 59):
        evening = tries.begin(user)
        assert tries.begin(user) == evening
    with at(2026, 7, 1, 22, 1):
        assert DailyDeal.objects.count() == 1  # so tomorrow's deck is nowhere to be found
        assert tries.begin(user).secret != evening.secret
    assert [each.day.day for each in DailyDeal.objects.order_by("day")] == [1, 2]


def test_there_is_one_try_and_no_help(signed_in, user):
    url = signed_in.post("/daily/").url
    match = deal(Try.objects.get().match).match
    for route in ("hint/", "take-back/", "welcome/"):
        assert signed_in.post(url + route, {"version": match.version}).status_code == 403
    assert 'id="hint"' not in signed_in.get(url).text
    absence.abandon(match.pk, user.pk)
    assert signed_in.post(f"{url}rematch/").status_code == 409
    assert signed_in.post("/daily/").url == url
    assert "has no margin" in signed_in.get("/daily/").text


def test_the_others_margins_show_only_after_my_own_try(signed_in, user):
    friend, stranger = make_user(display_name="<Zia>"), make_user(display_name="Ignoto")
    make_friends(user, friend)
    for other, level in ((friend, "random"), (stranger, "club")):
        play_out(tries.begin(other), level)
    assert "How everybody did" not in signed_in.get("/daily/").text

    state = play_out(tries.begin(user))
    margin = state.match.scores[0] - state.match.scores[1]
    page = signed_in.get(f"/daily/of/{state.match.pk}/", follow=True)
    others = Try.objects.exclude(user=user).values_list("margin", flat=True)
    assert page.context["margin"] == standing.signed(margin)
    assert page.context["field"].beaten == 50 * sum(theirs < margin for theirs in others)
    assert sum(bar.players for bar in page.context["field"].bars) == 3
    assert ("&lt;Zia&gt;" in page.text, "Ignoto" in page.text) == (True, False)
    assert page.context["line"].endswith("/daily/")


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([0, 1, 2, 4], 3), ([1, 2], 2), ([2, 3], 0), ([0, 2], 1), ([], 0)]
)
def test_the_streak(user, days_ago, streak):
    today = timezone.localdate()
    for ago in days_ago:
        with patch("django.utils.timezone.localdate", return_value=today - timedelta(days=ago)):
            Try.objects.filter(match=tries.begin(user)).update(margin=-1)
    assert standing.streak(user.pk) == streak


@pytest.mark.parametrize("day", ["2999-01-01", "2026-02-30", "0001-01-01", "soon"])
def test_a_day_that_has_no_deal(client, day):
    assert client.get(f"/daily/{day}/").status_code == 404


def test_a_guests_tries_follow_them_unless_the_account_has_its_own(user):
    guest = make_user(is_guest=True)
    with at(2026, 7, 1, 12):
        tries.begin(guest)
    with at(2026, 7, 2, 12):
        tries.begin(guest)
        own = tries.begin(user)
    tries.bring_along(guest=guest, user=user)
    mine = dict(Try.objects.filter(user=user).values_list("deal", "match"))
    assert (len(mine), mine[date(2026, 7, 2)]) == (2, own.pk)


@pytest.mark.django_db(transaction=True)
def test_master_plays_my_seat(user):
    async def choose(view, pool):
        return bots.choose(view, "greedy")

    state = play_out(tries.begin(user))
    with patch("games.bots.steady.choose", choose):
        asyncio.run(master.play_unplayed(None))
    margin = DailyDeal.objects.get().master_margin
    assert margin == state.match.scores[0] - state.match.scores[1]
    assert (
        f"the Master made <b>{standing.signed(margin)}</b>" in client_of(user).get("/daily/").text
    )
