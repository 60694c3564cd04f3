"""A process of its own, which rates against the test database."""

import os

import django
from django.db import connection, transaction


def rate_in_turn(database, finder_id, name, start, results):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    connection.settings_dict.update(database)
    from recommender.models.finders import Finder
    from tests.recommender.knowledge.teaching import LOOSE, TIGHT, teach

    finder, contribution = Finder.objects.get(id=finder_id), {}
    start.wait()
    for levels in (LOOSE, TIGHT) * 10:
        with transaction.atomic():
            contribution = teach(finder, levels, contribution, who=name)
    connection.close()
    results.put(contribution)
