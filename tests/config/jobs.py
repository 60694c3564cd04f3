"""A task for real workers to run."""

from django.conf import settings

from tests.sites import eventually
from wardrobe.jobs.queue import jobs_of


def leave_a_mark(job, number):
    """The first waits for the second to begin, which takes two workers."""
    with (settings.DATA_DIR / "marks").open("a") as marks:
        print(number, file=marks)
    eventually(lambda: jobs_of(leave_a_mark).filter(attempts__gt=0).count() >= 2)
