from typing import Any

from django.db.models import QuerySet

from recommender.knowledge.editing import editing
from recommender.models.finders import Finder
from recommender.models.knowledge import Criterion, Kind, Row
from wardrobe.ontology.store import current_vocabulary


def copy_knowledge(source: Finder, finder: Finder) -> None:
    """Start a new finder from another's criteria and votes. It learns for itself, from nothing.

    It takes the other's pictures only for the same type of garment, and its axes only if it has none.
    """
    applicable = [attribute.key for attribute in current_vocabulary().attributes_of(finder.garment_type_id)]
    rows = Row.objects.filter(finder=source)
    if finder.garment_type_id != source.garment_type_id:
        rows = rows.exclude(kind=Kind.PICTURE)
    axes = source.axes.none() if finder.axes.exists() else source.axes.filter(attribute__in=applicable)
    with editing(finder, restretch=True):
        _copy(axes, finder=finder)
        _copy(Criterion.objects.filter(finder=source), finder=finder, replaces=None)
        _copy(rows, finder=finder, replaces=None)


def _copy(originals: QuerySet[Any], **changes: object) -> None:
    copies = list(originals)
    for each in copies:
        for name, value in (changes | {"pk": None}).items():
            setattr(each, name, value)
    originals.bulk_create(copies)
