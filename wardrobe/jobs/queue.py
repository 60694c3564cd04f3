"""A job queue in the database.

A task is a module-level function `task(job, **arguments)`. It must be safe to run again,
because a job whose worker dies is taken up by another.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import DatabaseError, connection
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from wardrobe.errors import InputError
from wardrobe.jobs.models import Job

Task = Callable[..., object]
LEASE = timedelta(seconds=45)
MAX_ATTEMPTS = 3
logger = logging.getLogger(__name__)


def jobs_of(task: Task) -> QuerySet[Job]:
    return Job.objects.filter(task=_name(task))


def enqueue(task: Task, *, urgent: bool = False, **arguments: Any) -> Job:
    """Queue a call, unless the same one is waiting already. It commits with the caller's transaction."""
    waiting = jobs_of(task).filter(state=Job.State.WAITING, arguments=arguments, urgent=urgent)
    # Writing to the job locks it, so no worker starts it before the caller's changes commit.
    if (job := waiting.first()) and waiting.filter(id=job.id).update(due=job.due):
        return job
    return Job.objects.create(task=_name(task), arguments=arguments, urgent=urgent)


def run_next(*, urgent: bool) -> bool:
    """Run the oldest job that is due, if there is one."""
    due = Job.objects.filter(state__in=[Job.State.WAITING, Job.State.RUNNING], urgent=urgent, due__lte=timezone.now())
    job = due.order_by("id").first()
    if job is None:
        return False
    # Of several workers, only one finds the job still due.
    if due.filter(id=job.id).update(state=Job.State.RUNNING, due=timezone.now() + LEASE, attempts=job.attempts + 1):
        error = _run(job) if job.attempts < MAX_ATTEMPTS else f"Its worker stopped {MAX_ATTEMPTS} times while on it."
        Job.objects.filter(id=job.id).update(state=Job.State.FAILED if error else Job.State.DONE, error=error)
    return True


def _name(task: Task) -> str:
    return f"{task.__module__}.{task.__name__}"


def _run(job: Job) -> str:
    try:
        with _lease_renewed(job):
            import_string(job.task)(job, **job.arguments)
    except InputError as error:
        return str(error)
    except Exception as error:
        logger.exception("Job %s failed", job.id)
        return f"{type(error).__name__}: {error}"
    return ""


@contextmanager
def _lease_renewed(job: Job) -> Iterator[None]:
    finished = threading.Event()

    def renew() -> None:
        while not finished.wait(LEASE.total_seconds() / 3):
            with suppress(DatabaseError):  # The job itself may hold SQLite's write lock.
                Job.objects.filter(id=job.id).update(due=timezone.now() + LEASE)
            connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
