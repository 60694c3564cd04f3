import pytest

from tests.wardrobe.photos import stand_in


@pytest.fixture
def model(ontology):
    yield from stand_in.install()
