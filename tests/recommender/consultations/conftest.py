import pytest

from tests.recommender.consultations.shop import Shopper, sell, sell_every_cut


@pytest.fixture(autouse=True)
def _finders(finders):
    pass


@pytest.fixture
def shopper():
    """At the first suggestion of a shop that has every cut, having started from slim, high, straight and plain."""
    sell_every_cut()
    return Shopper().start(like=sell("start", suggestible=False).garment.id)
