import re

import pytest

from clubs import membership
from core.refusals import Refusal
from games.matches import seating
from games.matches.models import Match
from tests.support.clients import client_of
from tests.support.matches import make_user


def test_an_organiser_opens_tables_that_members_fill(signed_in, user):
    club, members = membership.found(user, "Bar"), [make_user(), make_user()]
    club.public = True
    club.save()
    page, asked = club.get_absolute_url(), {"preset": "scopa", "count": 3}
    refused = signed_in.post(f"{page}tables/", {**asked, "preset": "scopone", "seats": 3})
    assert "cannot be played by 3" in refused.text
    assert signed_in.post(f"{page}tables/", asked).url == page
    first, second, _ = (match.get_absolute_url() for match in Match.objects.all())
    assert not user.seats.exists()
    assert first not in client_of(members[0]).get(page).text

    for member in members:
        membership.join(club, member)
        assert first in client_of(member).get(page).text
        client_of(member).post(f"{first}join/")
    assert members[0].seats.get().match.status == "dealing"
    assert signed_in.get(first).status_code == 200
    signed_in.post(f"{second}room/close/")
    assert second not in signed_in.get(page).text


def test_the_list_of_tables_renews_itself_only_when_it_changes(signed_in, user):
    club, member = membership.found(user, "Bar"), make_user()
    membership.join(club, member)
    page = club.get_absolute_url()

    def poll_in(answer):
        return re.search(r'hx-get="(.*/running/.*?)"', answer.text)[1]

    poll = poll_in(signed_in.get(page))
    assert signed_in.get(poll).status_code == 204
    signed_in.post(f"{page}tables/", {"preset": "scopa", "count": 1})
    table = Match.objects.get().get_absolute_url()
    assert table in (opened := signed_in.get(poll)).text
    assert signed_in.get(poll_in(opened)).status_code == 204
    client_of(member).post(f"{table}join/")
    assert member.name in signed_in.get(poll_in(opened)).text


def test_computers_do_not_play_alone_and_a_member_knows_their_table(signed_in, user):
    club, member = membership.found(user, "Bar"), make_user()
    membership.join(club, member)
    page = club.get_absolute_url()
    signed_in.post(f"{page}tables/", {"preset": "scopa", "count": 1})
    match = Match.objects.get()
    with pytest.raises(Refusal, match="at least one person"):
        seating.add_computers(match.pk, user.pk)

    client_of(member).post(f"{match.get_absolute_url()}join/")
    assert seating.add_computers(match.pk, user.pk).is_full
    assert "Your table" in client_of(member).get(page).text
    assert "Your table" not in signed_in.get(page).text
