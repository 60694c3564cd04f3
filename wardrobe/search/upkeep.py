"""Periodic work that keeps building an index off the path of any request."""

from datetime import timedelta

from django.utils import timezone

from wardrobe.jobs.models import Job
from wardrobe.models.changes import Change, Revision, Subject
from wardrobe.search.index import MOST_RECENT, current_index

_KEPT = timedelta(days=30)


def refresh_snapshots(*, most_recent: int = MOST_RECENT // 4) -> None:
    """Merge recent changes into this machine's snapshots, well before a request would have to."""
    for subject in (Subject.OUTFITS, Subject.PRODUCTS):
        current_index(subject, most_recent=most_recent, upkeep=True)


def prune_changes(job: Job | None = None) -> None:
    """An index older than the changes that are left is read afresh, so the snapshots catch up first."""
    refresh_snapshots(most_recent=0)
    old = Change.objects.filter(created__lt=timezone.now() - _KEPT)
    for revision in Revision.objects.all():
        # The last of the old ones vouches for any snapshot taken since.
        last = old.filter(subject=revision.subject).order_by("-number").values_list("number", flat=True).first()
        old.filter(subject=revision.subject, number__lt=last or 0).delete()
