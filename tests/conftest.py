import os

import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.utils import translation
from hypothesis import settings as hypothesis_settings

from tests.support.matches import make_user
from tests.support.servers import Server, database_url

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    # Tests with a live server commit their rows, so they go after those that count rows.
    items.sort(key=lambda item: "server" in item.fixturenames)


pytest_collection_modifyitems = pytest.hookimpl(trylast=True)(pytest_collection_modifyitems)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CIRCOLO_TESTS_MUST_RUN"):
        report.outcome, report.longrepr = "failed", f"Skipping is not allowed: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _fresh_limits_and_language():
    cache.clear()
    yield
    translation.deactivate()


@pytest.fixture
def user(db):
    return make_user()


@pytest.fixture
def signed_in(client, user):
    client.force_login(user)
    return client


@pytest.fixture(scope="session")
def _shared_server(django_db_setup):
    environment = {
        "DATABASE_URL": database_url(connection.settings_dict),
        "REDIS_URL": settings.REDIS_URL,
    }
    with Server(settings.DATA_DIR, CIRCOLO_LIMIT_SCALE="100", **environment) as running:
        yield running


@pytest.fixture
def server(_shared_server, django_db_blocker, monkeypatch):
    """`circolo serve` on the test database, for the whole run.

    The test may use the ORM and the services as well. What it writes is committed and stays, so
    it must not count on an empty database. The server hears of such changes only by polling.
    """
    # Playwright runs an event loop in the test's thread, which Django takes for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    logged = _shared_server.log.stat().st_size
    with django_db_blocker.unblock():
        yield _shared_server
    new = _shared_server.log.read_bytes()[logged:].decode()
    assert "Traceback" not in new, new
