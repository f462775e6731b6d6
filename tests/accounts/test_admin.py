import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts import switches
from accounts.models import Switches, User
from tests.support.matches import PASSWORD, deal, make_match, make_user, play_out

pytestmark = pytest.mark.django_db

USERS, MATCHES = "/admin/accounts/user/", "/admin/matches/match/"


@pytest.fixture
def admin():
    client = Client()
    client.force_login(make_user("boss", is_staff=True, is_superuser=True))
    return client


def act(admin, action, user):
    return admin.post(USERS, {"action": action, "_selected_action": user.pk}, follow=True)


def test_a_suspension_takes_effect_at_once_and_can_be_lifted(admin, signed_in, user):
    match = deal(make_match(user)).match
    login = {"username": user.username, "password": PASSWORD}
    act(admin, "suspend", user)
    assert signed_in.get(f"/matches/{match.pk}/view.json").status_code == 403
    assert "suspended" in signed_in.post("/accounts/login/", login).text
    act(admin, "reinstate", user)
    assert signed_in.post("/accounts/login/", login).status_code == 302
    assert "cannot suspend yourself" in act(admin, "suspend", get_user(admin)).text


def test_the_admin_finds_a_user_and_resets_the_password(admin):
    user = make_user("NICCOLÒ")
    assert list(admin.get(USERS, {"q": "niccolò"}).context["cl"].result_list) == [user]
    form = {"password1": "primiera-84", "password2": "primiera-84", "usable_password": "true"}
    admin.post(f"{USERS}{user.pk}/password/", form)
    assert User.objects.get(pk=user.pk).check_password("primiera-84")


def test_users_can_be_narrowed_to_guests(admin):
    guest = make_user(is_guest=True)
    assert list(admin.get(USERS, {"is_guest__exact": 1}).context["cl"].result_list) == [guest]


def test_the_admin_cannot_give_two_users_one_name(admin, user):
    assert "is taken" in admin.post(f"{USERS}{user.pk}/change/", {"username": "BOSS"}).text


def test_the_admin_deletes_a_user_who_has_played(admin, user):
    play_out(make_match(user, guests=[make_user()], rules={"target": 1}))
    assert admin.post(f"{USERS}{user.pk}/delete/", {"post": "yes"}).status_code == 302
    assert not User.objects.filter(pk=user.pk).exists()


def test_switches_are_set_one_by_one(admin):
    page = admin.get("/admin/accounts/switches/").url
    admin.post(page, {"signup": "on", "custom_rules": "on"})
    now = switches.current()
    assert (now.signup, now.guests, now.custom_rules) == (True, False, True)


def test_a_running_match_shows_no_card_and_no_secret(admin, user):
    state = deal(make_match(user))
    make_match(make_user())
    match = state.match
    for query in ({"player": user.pk}, {"q": match.pk}):
        assert list(admin.get(MATCHES, query).context["cl"].result_list) == [match]
    page = admin.get(f"{MATCHES}{match.pk}/change/").text
    assert match.commitment in page
    assert match.secret not in page
    assert " ".join(state.deal.deck.split()[:2]) not in page
    for lookup in ("secret__startswith", "deals__deck__startswith", "seats__claim_token"):
        assert admin.get(MATCHES, {lookup: "a"}).status_code == 400
    for action in ("change", "delete"):
        assert admin.post(f"{MATCHES}{match.pk}/{action}/", {"post": "yes"}).status_code == 403


def test_a_finished_match_shows_its_record(admin, user):
    state = play_out(make_match(user, rules={"target": 1}))
    assert state.deal.deck in admin.get(f"{MATCHES}{state.match.pk}/change/").text


@pytest.mark.parametrize("name", ["boss", "BOSS", "", "not a name!", "\u3164"])
def test_adding_a_user_under_a_refused_name_shows_the_reason(admin, name):
    form = {"password1": "primiera-84", "password2": "primiera-84", "usable_password": "true"}
    answer = admin.post(f"{USERS}add/", {"username": name, **form})
    assert list(answer.context["adminform"].form.errors) == ["username"]


def test_a_guest_is_not_asked_to_sign_up_while_that_is_off(client):
    client.force_login(make_user(is_guest=True))
    assert "/accounts/signup/" in client.get("/matches/").text
    Switches.objects.create(pk=switches.ROW, signup=False)
    assert "/accounts/signup/" not in client.get("/matches/").text


def test_admins_cannot_lock_themselves_out_on_their_own_page(admin):
    me = get_user(admin)
    assert admin.post(f"{USERS}{me.pk}/change/", {"username": "boss"}).status_code == 302
    me.refresh_from_db()
    assert (me.is_active, me.is_staff, me.is_superuser) == (True, True, True)


def test_scores_are_written_as_people_write_them(admin_client, user):
    match = make_match(user)
    type(match).objects.update(scores=[11, 8])
    for path in ("", f"{match.pk}/change/"):
        assert "11–8" in admin_client.get(f"/admin/matches/match/{path}").text
