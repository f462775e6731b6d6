import pytest

from core.refusals import Forbidden, Invalid, Refusal, TooMany
from games.matches import absence, play, rematches, seating
from games.matches.codes import CODE_LENGTH
from games.matches.models import Due, Status
from tests.support.matches import make_match, make_user, play_out


def test_the_last_seat_starts_the_match_and_keeps_the_code(user):
    match = make_match(user, free=1)
    play.declare_ready(match.pk, user.pk)
    assert (match.status, len(match.code)) == (Status.WAITING, CODE_LENGTH)
    full = seating.join(match.pk, make_user()).match
    assert (full.status, full.code, full.due_for) == (Status.DEALING, match.code, Due.DEAL)
    with pytest.raises(Refusal, match="full"):
        seating.join(match.pk, make_user())


def test_two_people_of_one_name_are_told_apart(user):
    match = make_match(user, free=2)
    seating.join(match.pk, make_user(), name="Anna")
    seats = seating.join(match.pk, make_user(), name="anna").seats
    assert [seat.name for seat in seats[1:]] == ["Anna", "anna 2"]


def test_a_salt_follows_its_owner_to_another_seat(user):
    match = make_match(user, free=3)
    play.declare_ready(match.pk, user.pk, "mine")
    moved = seating.join(match.pk, user, number=2)
    assert moved.shuffle.salts == ("", "", "mine", "")
    assert moved.seats[0].is_open


def test_starting_with_those_present_closes_the_gaps_once(user):
    friend = make_user()
    match = make_match(user, "petrangola", free=11)
    with pytest.raises(Invalid, match="cannot be played by 1"):
        seating.start_with_those_present(match.pk, user.pk)
    seating.join(match.pk, friend, number=7)
    with pytest.raises(Forbidden):
        seating.start_with_those_present(match.pk, friend.pk)
    for _click in range(2):
        now = seating.start_with_those_present(match.pk, user.pk)
        assert [(s.number, s.user_id) for s in now.seats] == [(0, user.pk), (1, friend.pk)]
    assert play_out(match).winners


def test_the_table_passes_on_when_its_host_leaves_and_closes_when_empty(user):
    friend = make_user()
    match = make_match(user, guests=[friend], free=1)
    assert absence.leave(match.pk, user.pk).match.host_id == friend.pk
    assert absence.leave(match.pk, friend.pk).match.status == Status.ABANDONED


def test_a_rematch_is_one_click_each_and_keeps_the_seats(user):
    friend = make_user()
    old = play_out(make_match(user, guests=[friend], seats=3, rules={"target": 1})).match
    opened = rematches.rematch(old.pk, friend)
    assert rematches.rematch(old.pk, friend).pk == opened.pk
    new = rematches.rematch(old.pk, user)
    assert (new.pk, new.status, new.rules) == (opened.pk, Status.DEALING, old.rules)
    assert [seat.user for seat in new.seats.all()] == [user, friend, None]
    assert new.secret != old.secret


def test_open_matches_are_limited(user, monkeypatch):
    monkeypatch.setattr(seating, "MAX_OPEN_MATCHES", 2)
    first, _ = make_match(user), make_match(user)
    with pytest.raises(TooMany, match="2 unfinished"):
        make_match(user)
    absence.abandon(first.pk, user.pk)
    assert make_match(user)
