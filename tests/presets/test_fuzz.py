"""Whatever is typed into a form for rules, the answer is never a server error."""

import random

import pytest

from games.home.forms import NewMatchForm, rule_keys
from games.matches.models import Match
from games.presets.models import Preset
from tests.support.presets import filled

KEYS = sorted(
    {*rule_keys(), *NewMatchForm.base_fields, "target_other", "lives_other", "game", "shown"}
    | {"replace", "challenge", "resume", "slug", "description", "position", "hidden", "is_default"}
)
VALUES = [
    *("", " ", "\0", "a\0b", "²", "٣", "-1", "0", "1", "2", "4", "12", "40", "1e3", "2.0", "nan"),
    *("9" * 20, "9" * 5000, "true", "FALSE", "on", "other", "no", "yes", "auto", "friends"),
    *("scopa", "scopone", "petrangola", "sbarazzino", "<script>", "%(x)s", "\u202e", "🂡" * 70),
]


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("post", "/matches/"),
        ("get", "/matches/new/"),
        ("post", "/presets/new/?game={game}"),
        ("get", "/presets/new/"),
        ("post", "/admin/presets/preset/add/?game={game}"),
    ],
)
def test_no_input_breaks_a_form(admin_client, method, path):
    chance, statuses = random.Random(path), set()
    for number in range(30):
        game = chance.choice(["scopa", "petrangola"])
        sent = filled(game, preset=game, game=game, slug=f"p{number}", position=1)
        sent |= {chance.choice(KEYS): chance.choice(VALUES) for _ in range(chance.randint(1, 9))}
        statuses.add(getattr(admin_client, method)(path.format(game=game), sent).status_code)
    assert statuses <= {200, 302, 400, 404, 422}
    for preset in Preset.objects.all():
        preset.rules.check_seats(preset.seats)
    for match in Match.objects.all():
        match.rules.check_seats(match.seats.count())
