import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.test import Client

from accounts import admins
from accounts.models import Switches, User
from accounts.names import FIRST_NAMES, NameField
from core import limits
from games.engine import preset_rules
from games.matches.state import load
from games.presets.models import Preset
from tests.support.matches import PASSWORD, deal, make_match, make_user, play_out

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _one_window(monkeypatch):
    """Limits are counted in windows of the clock, and none may end during a test."""
    monkeypatch.setattr(limits, "time", type("Stopped", (), {"time": lambda: 1_000_000.0}))


def sign_up(client, name, **more):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more}
    return client.post("/accounts/signup/", form)


def log_in(client, name, password=PASSWORD, url="/accounts/login/", address="10.0.0.1", **more):
    return client.post(url, {"username": name, "password": password, **more}, REMOTE_ADDR=address)


def play_as_guest(client):
    assert client.post("/matches/", {"preset": "scopa"}).status_code == 302
    return get_user(client)


def test_a_guest_who_signs_up_keeps_matches_results_and_settings(client):
    guest = play_as_guest(client)
    assert guest.is_guest
    assert guest.name in FIRST_NAMES
    guest.prefer(deck="toscane")
    play_out(make_match(guest, rules={"target": 1}))

    assert sign_up(client, "Niccolò").status_code == 302
    user = get_user(client)
    assert (user.pk, user.is_guest, user.name) == (guest.pk, False, "Niccolò")
    assert (user.seats.count(), user.preferences.deck) == (2, "toscane")
    assert client.get("/stats/data.json").json()["played"] == 1


def test_a_name_that_a_guest_chose_outlives_signing_up(client):
    client.force_login(make_user(is_guest=True, display_name="Zia Pina"))
    sign_up(client, "giuseppina")
    assert get_user(client).name == "Zia Pina"


def test_a_failed_sign_up_leaves_the_guest_as_they_were(client):
    guest = play_as_guest(client)
    page = sign_up(client, "newcomer", password2="another")
    assert page.context["user"].name == guest.name
    assert get_user(client).is_guest


@pytest.mark.parametrize("bring", [True, False])
def test_a_guest_who_logs_in_may_bring_everything_along(client, user, bring):
    guest, friend = play_as_guest(client), make_user()
    play_out(make_match(user, rules={"target": 1}))
    play_out(make_match(friend, guests=[guest], rules={"target": 1}))
    running = deal(make_match(guest)).match
    values = preset_rules("scopa").as_dict()
    Preset.objects.create(owner=guest, slug="ours", game="scopa", rule_values=values, seats=2)
    assert "are lost" in client.get("/accounts/login/").text

    log_in(client, user.username, **({"bring_along": "on"} if bring else {}))
    assert get_user(client) == user
    assert client.get("/stats/data.json").json()["played"] == 1 + bring
    assert user.saved_rules.count() == bring
    assert (load(running.pk).match.host_id == user.pk) == bring
    client.force_login(friend)
    assert client.get("/stats/data.json", {"opponent": user.pk}).json()["played"] == bring


SAME = [("Niccolò", "NICCOLÒ"), ("Niccolò", "niccolo\u0300"), ("straße", "STRASSE"), ("ab", "ＡＢ")]


@pytest.mark.django_db(transaction=True)  # createsuperuser migrates, and closes the connection
@pytest.mark.parametrize(("name", "twin"), SAME)
def test_a_login_name_is_one_name_in_any_case_or_encoding(client, name, twin):
    user = make_user(name)
    assert "is taken" in sign_up(client, twin).text
    assert log_in(client, twin).status_code == 302
    assert get_user(client) == user
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username=twin, email="", interactive=False)
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username=twin)])


def test_an_accent_makes_another_name(client):
    make_user("Niccolo")
    assert sign_up(client, "Niccolò").status_code == 302


@pytest.mark.parametrize("name", ["\u202e", "a\0b", "a\x1bb", "\u200d", "\u3164", "x" * 25, " "])
def test_a_table_name_must_be_visible_and_short(name):
    with pytest.raises(ValidationError):
        NameField().clean(name)


def test_a_table_name_is_tidied():
    assert NameField().clean("  Zia \n Niccolo\u0300 ") == "Zia Niccolò"


@pytest.mark.parametrize("url", ["/accounts/login/", "/admin/login/"])
def test_failed_logins_are_slowed_without_locking_the_owner_out(client, url):
    user = make_user(is_staff=True)
    for _ in range(limits.FAILED_LOGINS_BY_NAME.count):
        assert log_in(client, user.username.upper(), "wrong", url).status_code == 200
    refused = log_in(client, user.username, url=url)
    assert refused.status_code == 429
    assert int(refused["Retry-After"]) > 0
    assert log_in(client, user.username, url=url, address="10.0.0.2").status_code == 302


def test_trying_many_names_from_one_address_is_slowed(client, monkeypatch):
    monkeypatch.setattr(limits, "FAILED_LOGINS", limits.Rate("few", 3, 600))
    assert [log_in(client, f"n{n}").status_code for n in range(4)] == [200, 200, 200, 429]


def test_sign_ups_and_guests_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "SIGNUPS", limits.Rate("one-signup", 1, 600))
    monkeypatch.setattr(limits, "GUESTS", limits.Rate("one-guest", 1, 600))
    assert [sign_up(Client(), name).status_code for name in ("a", "b")] == [302, 429]
    assert [Client().post("/matches/", {"preset": "scopa"}).status_code for _ in "ab"] == [302, 429]


@pytest.mark.parametrize("off", ["signup", "guests"])
def test_each_switch_closes_only_its_own_door(off):
    Switches.objects.create(pk=1, **{off: False})
    signed_up = sign_up(Client(), "newcomer").status_code == 302
    Client().post("/matches/", {"preset": "scopa"})
    assert signed_up == (off != "signup")
    assert User.objects.filter(is_guest=True).exists() == (off != "guests")


@pytest.mark.parametrize(
    ("asked", "given"),
    [("/stats/", "/stats/"), ("//example.org/", "/"), ("https://example.org", "/"), ("x", "/")],
)
def test_next_stays_on_this_site(client, asked, given):
    assert sign_up(client, "newcomer", next=asked).url == given
    assert log_in(Client(), "newcomer", next=asked).url == given


def test_an_admin_is_missing_until_there_is_one(user):
    assert admins.missing()
    make_user(is_staff=True, is_superuser=True)
    assert not admins.missing()
