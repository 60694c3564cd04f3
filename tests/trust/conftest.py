import pytest

from tests.trust.shop import FullShop


@pytest.fixture
def shop(db):
    return FullShop()
