import re
from functools import partial

import pytest
from django.test import Client

from accounts.models import Switches, User
from core import limits, links, network
from games.matches import seating
from games.matches.state import load
from tests.support.matches import make_match, make_user

HTML = {"Accept": "text/html"}


def join(client, match, **fields):
    return client.post(f"/matches/{match.pk}/join/", fields, headers=HTML)


def names(match):
    return [seat.name for seat in load(match.pk).seats]


def test_a_stranger_needs_only_a_name_and_the_last_seat_starts_the_match(client, user):
    match = make_match(user, free=1)
    response = join(client, match, name="  Zia   Pina ")
    assert (response.status_code, response.url) == (302, match.get_absolute_url())
    assert names(match) == [user.name, "Zia Pina"]
    view = client.get(f"/matches/{match.pk}/view.json").json()
    assert (view["seat"], view["status"]) == (1, "dealing")


def test_namesakes_are_told_apart_and_the_nameless_get_a_name(user):
    match = make_match(user, "petrangola", free=3)
    for name in ("Anna", "anna", ""):
        join(Client(), match, name=name)
    assert names(match)[1:3] == ["Anna", "anna 2"]
    assert names(match)[3]


def test_picking_a_seat_changing_it_and_joining_twice(client, user):
    match = make_match(user, "scopone", free=3)
    join(client, match, name="Anna", seat="3")
    join(client, match, seat="2")
    join(client, match)
    assert names(match) == [user.name, "", "Anna", ""]
    assert User.objects.filter(is_guest=True).count() == 1


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"seat": "0"}, 409, "just taken that seat"),
        ({"seat": "-1"}, 422, "no such seat"),
        ({"seat": "9" * 30}, 422, "no such seat"),
        ({"seat": "left"}, 422, "no such seat"),
        ({"name": "x" * 25}, 422, "at most 24"),
        ({"name": "a\x00b"}, 422, "control characters"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_guest(client, user, fields, status, reason):
    response = join(client, make_match(user, free=1), **fields)
    assert response.status_code == status
    assert reason in response.text
    assert not User.objects.filter(is_guest=True).exists()


def test_full_and_closed_tables_get_a_friendly_page(client, user):
    closed = make_match(user, free=1)
    seating.close(closed.pk, user.pk)
    for match, reason in ((make_match(user), "table is full"), (closed, "closed")):
        for response in (join(client, match), client.get(match.get_absolute_url(), headers=HTML)):
            assert response.status_code in (403, 409)
            assert reason in response.text
            assert re.search("Find another table|Go to the home page", response.text)
    assert not User.objects.filter(is_guest=True).exists()


def test_a_guest_who_loses_the_seat_at_the_last_moment_is_undone(user, monkeypatch):
    match, rival, real_join = make_match(user, "scopone", free=3), make_user(), seating.join

    def beaten_to_it(match_id, *arguments, **options):
        monkeypatch.undo()
        real_join(match_id, rival, number=1)
        return real_join(match_id, *arguments, **options)

    monkeypatch.setattr(seating, "join", beaten_to_it)
    client = Client(enforce_csrf_checks=True)
    client.get(match.get_absolute_url())
    token = client.cookies["csrftoken"].value
    assert join(client, match, seat="1", csrfmiddlewaretoken=token).status_code == 409
    assert not User.objects.filter(is_guest=True).exists()
    # The page that is still open can try again.
    assert join(client, match, seat="2", csrfmiddlewaretoken=token).status_code == 302


def test_two_people_taking_the_last_seat_at_once_seat_exactly_one(at_once):
    for _round in range(5):
        match = make_match(make_user(), free=1)
        answers = at_once(*(partial(join, Client(), match, name=name) for name in ("Ada", "Ugo")))
        assert sorted(answer.status_code for answer in answers) == [302, 409]
        assert names(match)[1] == ("Ada" if answers[0].status_code == 302 else "Ugo")
    assert User.objects.filter(is_guest=True).count() == 5


def test_eleven_guests_arriving_at_once_all_get_a_seat(at_once):
    match = make_match(make_user(), "petrangola", free=11)
    answers = at_once(*(partial(join, Client(), match, name="Anna") for _guest in range(11)))
    assert [answer.status_code for answer in answers] == [302] * 11
    assert len(set(names(match))) == 12
    assert load(match.pk).match.status == "dealing"


def test_with_guests_off_a_stranger_is_asked_to_log_in(client, user):
    Switches.objects.update_or_create(pk=1, defaults={"guests": False})
    match = make_match(user, free=1)
    assert "data-must-log-in" in client.get(match.get_absolute_url()).text
    response = join(client, match, name="Anna")
    assert response.status_code == 403
    assert "Log in to play" in response.text


def test_a_code_is_found_whatever_its_case_and_spacing(client, user):
    match = make_match(user, free=1)
    typed = f" {match.code[:2].lower()} -{match.code[2:]} "
    assert client.get("/join/", {"code": typed}).url == match.get_absolute_url()


@pytest.mark.parametrize("typed", ["ZZZZZ", "A\x00CDE", "<b>", "é" * 500])
def test_a_wrong_code_gets_the_form_again(client, db, typed):
    response = client.get("/join/", {"code": typed})
    assert response.status_code == 404
    assert "No table is waiting with that code" in response.text
    assert 'value="<b>"' not in response.text


def test_only_wrong_codes_count_against_the_limit(client, user, monkeypatch):
    monkeypatch.setattr(limits, "CODE_GUESSES", limits.Rate("code-guesses", 2, 10**9))
    code = make_match(user, free=1).code
    typed = [code, code, code, "wrong", "wrong", code]
    statuses = [client.get("/join/", {"code": each}).status_code for each in typed]
    assert statuses == [302, 302, 302, 404, 404, 429]


@pytest.mark.parametrize(
    ("site", "lan", "host", "address"),
    [
        ("", "http://192.168.1.5:8000", "localhost:8000", "http://192.168.1.5:8000"),
        ("", "http://192.168.1.5:8000", "0.0.0.0:8000", "http://192.168.1.5:8000"),
        ("", "http://192.168.1.5:8000", "[::1]:8000", "http://192.168.1.5:8000"),
        ("", "http://192.168.1.5:8000", "kitchen.local:8000", "http://kitchen.local:8000"),
        ("", None, "127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("https://club.example", "http://192.168.1.5:8000", "localhost", "https://club.example"),
    ],
)
def test_invitations_use_an_address_that_phones_can_reach(
    client, user, settings, monkeypatch, site, lan, host, address
):
    settings.SITE_URL = site
    monkeypatch.setattr(network, "lan_url", lambda: lan)
    path = make_match(user, free=1).get_absolute_url()
    page = client.get(path, headers={"Host": host}).text
    assert f'data-address="{address}"' in page
    assert ("data-local-only" in page) == (lan is None)
    picture = client.get(f"{path}qr.svg", headers={"Host": host})
    assert picture["Content-Type"] == "image/svg+xml"
    assert picture.content == links.qr_code(address + path)


@pytest.mark.parametrize(
    "typed",
    [
        "{code}.",
        "«{code}»!",
        "\u202a{code}\u202c",
        "https://circolo.example/join/?code={code}",
        "https://circolo.example{url}",
        "Come and play: http://circolo.example:8000{url}. See you!",
    ],
)
def test_the_code_field_takes_what_people_paste(client, user, typed):
    match = make_match(user, free=1)
    pasted = typed.format(code=match.code, url=match.get_absolute_url())
    assert client.get("/join/", {"code": pasted}).url == match.get_absolute_url()
    room = client.get("/join/").text.partition('maxlength="')[2].partition('"')[0]
    assert int(room) > len(pasted)
