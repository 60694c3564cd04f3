"""The work that comes round by itself."""

from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from recommender.consultations.privacy import expire_measurements
from recommender.knowledge.versions import keep_snapshots
from wardrobe.accounts.models import RequestCount
from wardrobe.jobs.models import Job
from wardrobe.jobs.queue import Task, enqueue, jobs_of
from wardrobe.photos.looks import forget_looks
from wardrobe.photos.recognition.switch import keep_ready
from wardrobe.photos.sweep import sweep_photos
from wardrobe.search.upkeep import prune_changes
from wardrobe.styles.refreshing import refresh_styles

JOBS_KEPT = timedelta(days=7)


def forget_what_expired(job: Job) -> None:
    call_command("clearsessions")
    RequestCount.objects.filter(expires__lt=timezone.now()).delete()
    Job.objects.filter(state__in=[Job.State.DONE, Job.State.FAILED], due__lt=timezone.now() - JOBS_KEPT).delete()


# Deletions that were promised by a time are urgent, so no bulk job can hold them up.
URGENT: dict[Task, timedelta] = {
    forget_what_expired: timedelta(minutes=30),
    forget_looks: timedelta(minutes=1),
    expire_measurements: timedelta(minutes=30),
}
BULK: dict[Task, timedelta] = {
    refresh_styles: timedelta(minutes=1),
    keep_ready: timedelta(minutes=2),
    keep_snapshots: timedelta(hours=1),
    prune_changes: timedelta(days=1),
    sweep_photos: timedelta(days=1),
}


def enqueue_due() -> None:
    for task, every in (URGENT | BULK).items():
        if not jobs_of(task).filter(created__gt=timezone.now() - every).exists():
            jobs_of(task).filter(state=Job.State.DONE).delete()
            enqueue(task, urgent=task in URGENT)
