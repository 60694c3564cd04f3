"""The work that comes round by itself."""

from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from wardrobe.accounts.models import RequestCount
from wardrobe.jobs.models import Job
from wardrobe.jobs.queue import Task, enqueue, jobs_of

JOBS_KEPT = timedelta(days=7)


def forget_what_expired(job: Job) -> None:
    call_command("clearsessions")
    RequestCount.objects.filter(expires__lt=timezone.now()).delete()
    Job.objects.filter(state__in=[Job.State.DONE, Job.State.FAILED], due__lt=timezone.now() - JOBS_KEPT).delete()


# Deletions that were promised by a time are urgent, so no bulk job can hold them up.
URGENT: dict[Task, timedelta] = {
    forget_what_expired: timedelta(minutes=30),
}
BULK: dict[Task, timedelta] = {}


def enqueue_due() -> None:
    for task, every in (URGENT | BULK).items():
        if not jobs_of(task).filter(created__gt=timezone.now() - every).exists():
            enqueue(task, urgent=task in URGENT)
