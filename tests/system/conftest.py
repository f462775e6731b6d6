import shutil

import pytest
from django.conf import settings

from tests.support import services
from tests.support.servers import Server


@pytest.fixture
def club():
    """The environment of a club's processes, and its Redis."""
    if not (services.postgres_programs() and shutil.which("redis-server")):
        pytest.skip("PostgreSQL and Redis are not both installed")
    with services.club() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def either_database(request):
    """The environment of a family's server, then of a club's."""
    return {} if request.param == "sqlite" else request.getfixturevalue("club")[0]


@pytest.fixture(scope="session")
def _static_files():
    with Server(settings.DATA_DIR):
        pass


@pytest.fixture
def folder(tmp_path, _static_files):
    """A data folder with no database yet. The static files are ready, to save time."""
    shutil.copytree(settings.STATIC_ROOT, tmp_path / "cache/static")
    return tmp_path
