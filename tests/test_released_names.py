"""Whatever a release has offered to programs is still there."""

import json
from pathlib import Path

import pytest

from games.bots import pool
from tests.fixtures.names import offered

RELEASES = sorted(Path(__file__).parent.glob("fixtures/*.names"))


def test_there_is_a_release_to_hold_to():
    assert "0.1.0.names" in [path.name for path in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_no_route_flag_python_name_or_table_has_gone(release):
    now = offered()
    for kind, names in json.loads(release.read_text()).items():
        assert set(names) - set(now[kind]) == set(), kind


def test_the_pool_of_bots_keeps_its_released_name():
    assert pool.Thinkers is pool.BotPool
