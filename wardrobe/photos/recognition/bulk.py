"""A run over every unannotated outfit that staff may see."""

from contextlib import suppress

from django.db import transaction
from django.db.models import F, QuerySet

from wardrobe.jobs.models import Job
from wardrobe.jobs.queue import enqueue
from wardrobe.models.looks import Recognition
from wardrobe.models.outfits import Annotation, Outfit
from wardrobe.photos.suggestions import suggest_garments, unfinished

# Photos a job: between two of these, other bulk work gets its turn.
SLICE = 20


def awaiting_suggestions() -> QuerySet[Outfit]:
    unannotated = Outfit.objects.for_staff().filter(annotation=Annotation.EMPTY)
    return unannotated.exclude(photo="").exclude(recognised__digest=F("photo_digest")).order_by("id")


def is_running() -> bool:
    return _wanted().exists() and unfinished(continue_run).exists()


def start_run() -> None:
    if is_running():
        return
    total = awaiting_suggestions().count()
    with transaction.atomic():
        Recognition.objects.update(run_done=0, run_total=total)
        enqueue(continue_run, after=0)


def stop_run() -> None:
    Recognition.objects.update(run_total=F("run_done"))


def continue_run(job: Job, after: int) -> None:
    """Each photo is marked as its suggestions are stored, so a restart takes up where this left off."""
    outfit_ids = list(awaiting_suggestions().filter(id__gt=after).values_list("id", flat=True)[:SLICE])
    for outfit_id in outfit_ids:
        if not _wanted().exists():
            return
        with suppress(FileNotFoundError):  # The photo was replaced or deleted a moment ago.
            suggest_garments(job, outfit_id)
        _wanted().update(run_done=F("run_done") + 1)
    if outfit_ids:
        enqueue(continue_run, after=outfit_ids[-1])
    else:
        stop_run()


def _wanted() -> QuerySet[Recognition]:
    return Recognition.objects.filter(enabled=True, run_done__lt=F("run_total"))
