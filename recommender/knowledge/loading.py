from django.db import transaction

from recommender.knowledge.editing import editing
from recommender.knowledge.starting import STARTING_FINDERS, starting_axes, starting_votes
from recommender.models.finders import Axis, Finder
from recommender.models.knowledge import Criterion, Row


@transaction.atomic
def load_starting_finders() -> None:
    """Add each starting finder that the site lacks. One that it has is staff's, and is left alone."""
    present = set(Finder.objects.values_list("key", flat=True))
    for key in STARTING_FINDERS:
        if key not in present:
            votes = starting_votes(key)
            votes.finder.save()
            with editing(votes.finder):
                Axis.objects.bulk_create(starting_axes(votes.finder))
                Criterion.objects.bulk_create(votes.criteria.values())
                Row.objects.bulk_create(votes.rows.values())
