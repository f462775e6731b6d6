import pytest

from core import limits
from core.refusals import TooMany
from tests.support.matches import make_match


def test_a_rate_is_counted_per_person_and_per_window(monkeypatch):
    rate = limits.Rate("test", 2, 60)
    monkeypatch.setattr(limits.time, "time", lambda: 6015.0)
    for who in ("nord", "nord", "sud"):
        rate.spend(who)
    rate.check("sud")
    with pytest.raises(TooMany) as refused:
        rate.check("nord")
    assert refused.value.retry_after == 45
    monkeypatch.setattr(limits.time, "time", lambda: 6060.0)
    rate.spend("nord")


def test_past_a_limit_the_answer_is_429(signed_in, user, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate("moves", 0, 10))
    answer = signed_in.post(f"{make_match(user).get_absolute_url()}move/")
    assert (answer.status_code, 0 < int(answer["Retry-After"]) <= 10) == (429, True)
