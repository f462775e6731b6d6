"""No form and no query string gives a server error."""

import random

import pytest
from django.test import Client

from tests.support.matches import PASSWORD, make_match, make_user, play_out

ODD = [
    *("", " ", "\0", "a\0b", "\r\nX: y", "-1", "0", "1", "11", "9" * 30, "9" * 5000, "1e9", "²"),
    *("٣", "*", "~", "%", "'\"<>", "\u202e", "ﷺ" * 150, "İß", "🂡", "//[", "/\\x", "/a\nb", "on"),
    *(
        "scopa",
        "petrangola",
        "people",
        "it",
        "a@b.it",
        "a@" + "é" * 70 + ".it",
        "/stats/",
        PASSWORD,
    ),
]
FILTERS = "game target preset against opponent partner"
PAGES = {
    "/accounts/": "display_name email hidden_from_lobby",
    "/accounts/signup/": "username password1 password2 display_name email next",
    "/accounts/login/": "username password bring_along next",
    "/accounts/logout/": "next",
    "/accounts/password/": "old_password new_password1 new_password2",
    "/accounts/delete/": "old_password",
    "/accounts/reset/": "email",
    "/language/": "language next",
    "/matches/": "page",
    "/stats/": FILTERS,
    "/stats/data.json": FILTERS,
    "/stats/matches.csv": FILTERS,
    "/admin/matches/match/": "q player p status__exact game",
    "/admin/accounts/user/": "q p username is_guest__exact",
}
WITHOUT_MATCHES = {
    "/accounts/signup/",
    "/accounts/login/",
    "/accounts/logout/",
    "/accounts/password/",
    "/accounts/reset/",
    "/language/",
}
VALID = {"password1": PASSWORD, "password2": PASSWORD, "password": "wrong", "language": "en"}


@pytest.mark.django_db
@pytest.mark.parametrize("path", PAGES)
def test_odd_input_is_never_a_server_error(path, settings):
    settings.SENDS_MAIL, settings.SITE_URL = True, "https://circolo.example"
    settings.LIMIT_SCALE = 100
    lot, fields = random.Random(path), PAGES[path].split()
    user = make_user(is_staff=True, is_superuser=True)
    if path not in WITHOUT_MATCHES:
        play_out(make_match(user, rules={"target": 1}))
    client = Client()
    posts = path.startswith(("/accounts/", "/language/"))
    for value in ODD:
        client.force_login(make_user(is_guest=True) if "signup" in path else user)
        sent = {name: VALID[name] for name in fields if name in VALID}
        sent |= dict.fromkeys(lot.sample(fields, lot.randint(1, min(2, len(fields)))), value)
        assert (client.post if posts else client.get)(path, sent).status_code < 500, sent


@pytest.mark.django_db
@pytest.mark.parametrize("key", ["AA", "_w", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5", "-"])
def test_a_mangled_reset_link_is_explained(client, key):
    assert "no longer works" in client.get(f"/accounts/reset/{key}/a-b/").text
