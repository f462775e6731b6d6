"""What a table's pad tells the people who scanned its slip."""

import re

import pytest
from django.test import Client

from clubs.tournaments import real_cards
from tests.support.clubs import Evening, played_on_pad

pytestmark = pytest.mark.django_db


def begun(organiser, **options):
    evening = Evening(organiser, ["Nord", "Sud"], **options)
    evening.post("rounds/", round=1)
    return evening


def test_it_offers_no_match_outside_the_tournament(user, client):
    page = client.get(played_on_pad(begun(user).table()).get_absolute_url()).text
    assert ("Hand in the result" in page, "Play again" in page) == (True, False)


def test_it_shows_the_result_that_counts_and_no_link_to_a_page_that_is_shut(user):
    evening = begun(user)
    path = played_on_pad(evening.table()).get_absolute_url()
    evening.post("results/", round=1, table=1, a=5, b=11)
    page = Client().get(path).text
    assert ("5–11" in page, evening.path in page) == (True, False)
    assert evening.path in evening.client.get(path).text


def test_a_pad_that_no_longer_counts_says_so(user, client):
    evening = begun(user, format="knockout", deal_limit=1)
    path = real_cards.pad_of(evening.table().key).get_absolute_url()
    evening.post("results/", round=1, table=1, a=2, b=2)
    assert "This pad is closed." in client.get(path).text


def test_an_organiser_is_shown_a_result_that_the_other_side_has_not_confirmed(user, client):
    evening = begun(user)
    pad, slip = played_on_pad(evening.table()), f"/tournaments/tables/{evening.table().key}/"
    live = f"{evening.path}live/?revision={evening.table().round.tournament.revision}"
    assert slip not in evening.client.get(evening.path).text

    client.post(slip, {"pad": pad.pk, "revision": pad.revision})
    assert slip in evening.client.get(live).text
    evening.client.post(slip, {"pad": pad.pk, "revision": pad.revision})
    assert evening.table().scores == [13, 0]
    assert slip not in evening.client.get(live).text


def test_a_newcomer_is_told_the_rules_and_asked_for_a_name(user, client):
    page = client.get(Evening(user, preset="cirulla").path).text
    assert "Cirulla" in page
    assert re.search(r'<input[^>]*name="name"[^>]* required', page)


def test_the_phone_that_handed_in_hears_when_the_other_side_confirms(user, client):
    evening = begun(user)
    pad, slip = played_on_pad(evening.table()), f"/tournaments/tables/{evening.table().key}/"
    signed = {"pad": pad.pk, "revision": pad.revision}
    assert f'hx-get="{slip}confirmation/"' in client.post(slip, signed, follow=True).text
    assert client.get(f"{slip}confirmation/").status_code == 204
    Client().post(slip, signed)
    assert client.get(f"{slip}confirmation/")["HX-Refresh"] == "true"


def test_undoing_a_change_of_pairing_gives_the_pad_back(user, client):
    evening = Evening(user, ["Nord", "Sud", "Est", "Ovest"])
    evening.post("rounds/", round=1)
    table, other = evening.table(), evening.table(2)
    pad = played_on_pad(table)
    news = f"{pad.get_absolute_url()}news/?revision={pad.revision}"
    assert client.get(news).status_code == 204

    evening.post(f"entries/{table.a_id}/", act="pair", opponent=other.a_id)
    assert client.get(news)["HX-Refresh"] == "true"
    meanwhile = real_cards.pad_of(table.key)
    assert meanwhile.deals == []

    evening.post("manage/", act="undo", change=evening.tournament.changes.first().pk)
    back = real_cards.pad_of(table.key)
    meanwhile.refresh_from_db()
    assert (back, back.deals, back.closed, meanwhile.closed) == (pad, pad.deals, False, True)


@pytest.mark.parametrize(
    ("source", "back"),
    [
        ("http://testserver/pad/?preset=scopa", "/pad/?preset=scopa"),
        ("http://testserver//example.org/", None),
        ("", None),
    ],
)
def test_a_refused_form_leads_back_to_its_page(user, source, back):
    evening, headers = begun(user), {"Accept": "text/html", "Referer": source}
    page = evening.client.post(f"{evening.path}rounds/", {"round": 2}, headers=headers).text
    assert re.findall(r'href="([^"]*)">Go back', page) == ([back] if back else [])
