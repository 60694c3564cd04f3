import pytest

from tests.wardrobe.photos import stand_in


@pytest.fixture
def model(ontology):
    yield from stand_in.install()


@pytest.fixture
def files(settings):
    return lambda: [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]
