"""Merging, deleting and exporting go by the batch, and leave what one transaction would."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import housekeeping
from accounts.models import User
from benchmarks.histories import add_history
from core import jobs
from core.models import Job
from games.matches.models import Match, Seat
from games.matches.state import load
from stats import ledger, moving
from stats.models import Entry, Total
from tests.support.clients import client_of
from tests.support.jobs import do_jobs
from tests.support.matches import PASSWORD, make_match, make_user, play_out

pytestmark = pytest.mark.django_db


def statistics():
    totals = Total.objects.values_list("user", "game", "facet", "value", "person", "figures")
    return sorted(totals, key=lambda row: row[:4]), sorted(
        Entry.objects.values_list("result", "user")
    )


def assert_statistics_equal_a_recount():
    kept = statistics()
    ledger.rebuild(list(User.objects.values_list("pk", flat=True)))
    assert kept == statistics()


@pytest.fixture
def _long(monkeypatch):
    monkeypatch.setattr(jobs, "STEPS_IN_A_REQUEST", 1)


@pytest.mark.usefixtures("_long")
def test_a_guests_long_history_follows_in_the_background():
    guest, user = make_user(is_guest=True), make_user()
    add_history(guest, 120)
    play_out(make_match(user, guests=[guest], rules={"target": 1}))
    client = client_of(guest)
    fields = {"username": user.username, "password": PASSWORD, "bring_along": "on"}
    assert "are being added" in client.post("/accounts/login/", fields, follow=True).text
    do_jobs()
    assert (user.seats.count(), guest.seats.count()) == (121, 1)
    assert client.get("/stats/data.json").json()["played"] == 121
    assert_statistics_equal_a_recount()


@pytest.mark.parametrize("after", range(4))
def test_a_match_that_ends_during_a_recount_is_counted_once(user, after):
    add_history(user, 60)
    steps = moving.recount(user.pk)
    for _step in zip(range(after), steps, strict=False):
        pass
    play_out(make_match(user, guests=[make_user()], rules={"target": 1}))
    list(steps)
    assert_statistics_equal_a_recount()


@pytest.mark.usefixtures("_long")
def test_an_account_closes_at_once_and_its_long_history_follows():
    user = make_user("zia", email="zia@example.org", display_name="Zia")
    add_history(user, 60)
    shared = user.seats.filter(match__seats__number=1, match__seats__user__isnull=False)[0].match_id
    load(shared)
    client = client_of(user)
    client.post("/accounts/delete/", {"old_password": PASSWORD, "understood": "on"})
    user.refresh_from_db()
    assert (user.is_active, user.email, user.display_name) == (False, "", "")
    make_user("zia")
    do_jobs()
    assert not User.objects.filter(pk=user.pk).exists()
    assert (Match.objects.count(), Seat.objects.filter(name="—").count()) == (30, 30)
    assert (load(shared).seats[0].name, Job.objects.count()) == ("—", 0)


def test_an_export_and_a_sweep_make_few_queries(signed_in, user):
    signed_in.get("/")
    with CaptureQueriesContext(connection) as queries:
        signed_in.get("/accounts/data.json")
    with_no_match = len(queries)
    add_history(user, 100)
    long_ago = timezone.now().replace(year=2020)
    for _guest in range(100):
        make_match(make_user(is_guest=True, last_visit=long_ago))
    with CaptureQueriesContext(connection) as export:
        assert len(signed_in.get("/accounts/data.json").json()["matches"]) == 100
    with CaptureQueriesContext(connection) as sweep:
        list(housekeeping.sweep())
    assert len(export) - with_no_match < 12
    assert len(sweep) < 4 * 100
    assert not User.objects.filter(is_guest=True).exists()
