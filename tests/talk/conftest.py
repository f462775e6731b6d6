import pytest

from tests.support.matches import make_user


@pytest.fixture
def anna(db):
    return make_user("anna", display_name="Anna")


@pytest.fixture
def bruno(db):
    return make_user("bruno", display_name="Bruno")
