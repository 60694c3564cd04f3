"""A task for a real worker to run."""

import os
import signal

from django.utils import timezone

from wardrobe.jobs.models import Job


def kill_the_first_worker(job):
    if not job.attempts:
        Job.objects.filter(id=job.id).update(due=timezone.now())  # Spares the test the wait for its lease to end.
        os.kill(os.getpid(), signal.SIGKILL)
