from contextlib import suppress
from functools import partial

import pytest
from django.db import OperationalError
from django.utils import timezone

from core.refusals import Forbidden, Invalid
from games.engine import replay
from games.matches import assistance, play, state
from games.matches.models import Deal, Due, Match, Move, Result, Status
from games.matches.records import record_of
from games.matches.state import load
from tests.support.clients import race
from tests.support.matches import deal, make_match, make_user, meet_deadline, play_out, play_until


def my_turn(match):
    return play_until(match, lambda now: now.match.turn == 0)


def seconds_left(match):
    return (load(match.pk).match.due_at - timezone.now()).total_seconds()


def test_refusals_come_in_order_and_change_nothing(user):
    before = my_turn(make_match(user))
    match, moves = before.match, Move.objects.count()
    for who, version, refusal in [
        (make_user().pk, 99, Forbidden),
        (None, 99, Forbidden),
        (user.pk, 99, play.Stale),
        (user.pk, match.version, Invalid),
    ]:
        with pytest.raises(refusal):
            play.submit_move(match.pk, who, "nonsense", version)
    assert (load(match.pk).match.revision, Move.objects.count()) == (match.revision, moves)


def test_nobody_plays_out_of_turn(user):
    now = deal(make_match(user, guests=[make_user()]))
    waiting = now.seats[1 - now.match.turn]
    with pytest.raises(Invalid, match="not your turn"):
        play.submit_move(now.match.pk, waiting.user_id, now.position.legal_moves()[0], 1)


def at_once(*jobs):
    def unless_stale(job):
        with suppress(play.Stale):
            return job()

    return race(*(partial(unless_stale, job) for job in jobs))


@pytest.mark.django_db(transaction=True)
def test_deal_and_a_card_clicked_in_several_tabs_happen_once():
    me = make_user()
    match = make_match(me)
    at_once(*[lambda: play.declare_ready(match.pk, me.pk, deal=0)] * 4)
    assert Deal.objects.filter(match=match).count() == 1
    now = my_turn(match)
    move, version = now.position.legal_moves()[0], now.match.version
    done = at_once(*[lambda: play.submit_move(match.pk, me.pk, move, version)] * 4)
    assert sum(map(bool, done)) == 1
    assert load(match.pk).match.version == version + 1


@pytest.mark.django_db(transaction=True)
def test_a_failure_halfway_leaves_no_trace_in_the_database_or_in_memory(monkeypatch):
    me = make_user()
    before = my_turn(make_match(me))
    match, view = before.match, before.view(before.seats[0])

    def fail(now):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(play, "schedule", fail)
        with pytest.raises(OperationalError):
            play.submit_move(match.pk, me.pk, view["legal"][0], match.version)
    remembered = load(match.pk)
    state._states.clear()
    for now in (remembered, load(match.pk)):
        assert (now.match.version, now.view(now.seats[0])) == (match.version, view)


def test_a_deal_starts_when_all_are_ready_and_readiness_leaves_the_version(user):
    other = make_user()
    match = make_match(user, guests=[other])
    assert match.due_at is None
    first = play.declare_ready(match.pk, user.pk).match
    assert (first.status, first.version, first.due_for) == (Status.DEALING, 0, Due.DEAL)
    assert 9 < seconds_left(match) <= 10
    assert play.declare_ready(match.pk, user.pk).match.due_at == first.due_at
    assert play.declare_ready(match.pk, other.pk).match.status == Status.PLAYING


def test_a_deal_starts_without_those_who_are_late(user):
    match = make_match(user, guests=[make_user()])
    play.declare_ready(match.pk, user.pk)
    assert meet_deadline(match).match.status == Status.PLAYING


def test_the_wait_for_the_deal_does_not_run_while_seats_are_empty(user):
    match = make_match(user, free=1)
    assert play.declare_ready(match.pk, user.pk).match.due_at is None


def test_a_late_retry_does_not_start_the_next_deal(user):
    match = make_match(user)
    play_until(match, lambda now: now.match.deal_count and now.match.status == Status.DEALING)
    assert play.declare_ready(match.pk, user.pk, deal=0).match.status == Status.DEALING
    assert play.declare_ready(match.pk, user.pk, deal=1).match.status == Status.PLAYING


def test_only_a_first_salt_before_the_first_deal_counts(user):
    other = make_user()
    match = make_match(user, guests=[other], seats=3)
    with pytest.raises(Invalid):
        play.declare_ready(match.pk, user.pk, "a,b")
    play.declare_ready(match.pk, user.pk, "first")
    play.declare_ready(match.pk, user.pk, "second")
    play.declare_ready(match.pk, other.pk)
    play_until(match, lambda now: now.match.status == Status.DEALING)
    assert play.declare_ready(match.pk, other.pk, "late").shuffle.salts == ("first", "", "")


@pytest.mark.parametrize("preset", ["scopa", "scopone", "petrangola-40"])
def test_a_match_equals_its_record(user, preset):
    end = play_out(make_match(user, preset))
    report = replay(record_of(end))
    assert report["winners"] == list(end.winners) != []
    assert report[end.rules.score_key] == end.match.scores
    results = Result.objects.filter(seat__match=end.match).order_by("seat__number")
    assert [r.seat.number for r in results if r.won] == report["winners"]
    assert [r.place == 1 for r in results] == [r.won for r in results]
    assert end.match.due_at is None


def test_the_dealer_moves_on_one_seat(user):
    match = make_match(user, seats=3, rules={"target": 51})
    play_until(match, lambda now: now.match.deal_count == 4)
    dealers = list(Deal.objects.filter(match=match).values_list("dealer", flat=True))
    assert dealers == [(dealers[0] + n) % 3 for n in range(4)]


def test_a_running_match_gives_away_no_deck_in_play_and_no_secret(user):
    now = play_until(make_match(user), lambda now: now.match.deal_count == 2)
    record = record_of(now).as_dict()
    assert (len(record["deals"]), "shuffle" in record) == (1, False)
    assert now.deal.deck not in str(record)


@pytest.mark.parametrize(("pace", "longest"), [("instant", 0), ("fast", 1.4), ("slow", 4.4)])
def test_computers_move_at_the_pace_of_the_match(user, pace, longest):
    match = make_match(user, pace=pace)
    play_until(match, lambda now: now.match.due_for == Due.COMPUTER)
    assert longest / 3 - 0.5 < seconds_left(match) <= longest


def test_taking_back_stays_within_the_deal_and_raises_the_version(user):
    match = make_match(user)
    first = my_turn(match)
    with pytest.raises(Invalid, match="no move"):
        assistance.take_back(match.pk, user.pk, first.match.version)
    assert not Match.objects.get(pk=match.pk).assisted
    later = play_until(match, lambda now: now.match.version == first.match.version + 2)
    back = assistance.take_back(match.pk, user.pk, later.match.version)
    assert back.view(back.seats[0]) == first.view(first.seats[0])
    assert (back.match.version, back.match.assisted) == (later.match.version + 1, True)
    assert replay(record_of(play_out(match)))["finished"]


@pytest.mark.parametrize("help_", [assistance.take_back, assistance.ask_for_hint])
def test_no_help_when_another_person_is_at_the_table(user, help_):
    now = my_turn(make_match(user, guests=[make_user()]))
    with pytest.raises(Forbidden):
        help_(now.match.pk, user.pk, now.match.version)
