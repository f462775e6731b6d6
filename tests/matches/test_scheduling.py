from datetime import timedelta

import pytest
from django.utils import timezone

from games.matches import duties, presence
from games.matches.models import Deal, Due, Match, Presence, Process
from games.matches.state import load
from tests.support.matches import make_match, make_user, play_until


@pytest.fixture
def overdue_clock(user):
    match = make_match(user, guests=[make_user()], turn_seconds=30)
    play_until(match, lambda now: now.match.due_for == Due.CLOCK)
    Match.objects.filter(pk=match.pk).update(due_at=timezone.now() - timedelta(seconds=1))
    return match


def claimed(clocks_until=None):
    return [claim.match_id for claim in duties.claim_due(clocks_until, 10)[0]]


def test_a_turn_is_claimed_once_and_again_if_its_lease_runs_out(user, monkeypatch):
    match = make_match(user)
    play_until(match, lambda now: now.match.due_for == Due.COMPUTER)
    assert (claimed(), claimed()) == ([match.pk], [])
    later = timezone.now() + duties.LEASE
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert claimed() == [match.pk]


def test_a_clock_runs_out_only_while_every_server_is_known_to_be_up(overdue_clock):
    assert claimed(presence.beat(serving=False)) == []
    Process.objects.create(pk="silent", seen_at=timezone.now() - timedelta(seconds=5))
    assert claimed(presence.beat(serving=False)) == []
    Process.objects.update(seen_at=timezone.now())
    assert claimed(presence.beat(serving=False)) == [overdue_clock.pk]


def test_a_restart_costs_nobody_a_turn(overdue_clock):
    assert claimed(presence.beat(serving=True)) == []
    assert load(overdue_clock.pk).match.due_at > timezone.now() + timedelta(seconds=29)


def test_a_dead_process_takes_its_sockets_with_it(overdue_clock, user):
    Process.objects.create(pk="dead", seen_at=timezone.now() - presence.SILENCE)
    Presence.objects.create(pk="socket", process="dead", user=user, match=overdue_clock)
    presence.beat(serving=False)
    now = load(overdue_clock.pk)
    assert (now.present, now.match.due_at > timezone.now()) == (frozenset(), True)


def test_a_broken_match_does_not_stop_the_other_clocks_restarting(overdue_clock, user, caplog):
    broken = make_match(user, guests=[make_user()], turn_seconds=30)
    play_until(broken, lambda now: now.match.due_for == Due.CLOCK)
    Deal.objects.filter(match=broken).update(deck="7D")
    presence.beat(serving=True)
    assert load(overdue_clock.pk).match.due_at > timezone.now()
    assert f"Match {broken.pk} failed" in caplog.text
