import pytest
from django.core.exceptions import ValidationError

from accounts.conduct.models import WordList
from accounts.conduct.words import validate_decent
from accounts.names import FIRST_NAMES
from tests.support.matches import make_match
from tests.support.presets import filled

pytestmark = pytest.mark.django_db

SURNAMES = [
    *("Cazzola", "Cazzaniga", "Ficarra", "Finocchiaro", "Troiano", "Troia", "Negri", "Negro"),
    *("Porco", "Dell'Orto", "Merdana", "Scunthorpe", "Dickinson", "Cockburn", "Matsushita"),
    *("Claudio Cane", "Di Cazzolo", "Niger", "Shitara", "Bitchener"),
]
DISGUISED = [
    *("cazzo", "CAZZO", "Càzzo", "c4zz0", "c a z z o", "c.a.z.z.o", "cazzooo", "Mario_stronzo"),
    *("MarioStronzo", "stronzo88", "xXfuckXx", "PorcoDio", "porco dio", "5h1t", "ｍｅｒｄａ"),
]


def is_refused(name):
    try:
        validate_decent(name)
    except ValidationError:
        return True
    return False


def test_the_worst_is_refused_and_real_names_are_not():
    assert [name for name in (*SURNAMES, *FIRST_NAMES) if is_refused(name)] == []
    assert [name for name in DISGUISED if not is_refused(name)] == []


def test_the_admins_list_replaces_ours_and_its_exceptions_win():
    WordList.objects.create(refused="*broc*\r\n\r\n(.*\r\n*", allowed="Broccoli")
    assert list(map(is_refused, ["Imbroccato", "Zia Broccoli", "cazzo"])) == [True, False, False]


def test_every_public_name_is_checked(client, signed_in, user):
    joining = f"{make_match(user, seats=3, free=2).get_absolute_url()}join/"
    for address, fields in {
        "/accounts/": {"display_name": "Stronzo"},
        "/matches/": {"preset": "scopa", "name": "Stronzo"},
        "/presets/new/": filled(name="Stronzo"),
        "/clubs/": {"name": "Stronzo"},
    }.items():
        assert "keeps out of names" in signed_in.post(address, fields).text, address
    client.logout()
    for address, field in {
        "/accounts/signup/": "username",
        "/lobby/enter/": "name",
        joining: "name",
    }.items():
        assert "keeps out of names" in client.post(address, {field: "Stronzo"}).text, address
