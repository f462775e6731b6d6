from functools import partial

import pytest

from tests.support import clients


@pytest.fixture
def client_of():
    return partial(clients.client_of, headers={"Accept": "text/html"})


@pytest.fixture
def at_once(transactional_db):
    return clients.race
