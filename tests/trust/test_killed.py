"""`kill -9` in the middle of a rating and of a background job. Imports and uploads are killed in their own tests."""

import signal

import pytest

from tests.sites import Site

pytestmark = pytest.mark.once

SHOPPER = """
import os
from django.test import Client
from recommender.consultations import changes
from recommender.models.learning import Learned, Pull
from tests.recommender.consultations.shop import Shopper, sell_every_cut
from recommender.models.consultations import Suggestion
def state():
    return [list(rows.order_by("pk").values()) for rows in (Learned.objects, Pull.objects, Suggestion.objects)]
"""
# The knowledge base has been written, and the transaction is still open.
KILLED_RATING = """
sell_every_cut()
shopper = Shopper(Client(SERVER_NAME="localhost")).start().rate(fit=-1)
print(state(), flush=True)
changes.update_tallies = lambda _: os.kill(os.getpid(), 9)
shopper.rate(waist=2)
"""
KILLED_JOB = """
import os
from datetime import timedelta
from wardrobe.jobs import queue
from wardrobe.photos import sweep
queue.LEASE = timedelta()
queue.enqueue(sweep.sweep_photos)
sweep.sweep_photos = lambda job: os.kill(os.getpid(), 9)
queue.run_all()
"""
NEXT_WORKER = """
from wardrobe.jobs.models import Job
from wardrobe.jobs.queue import run_all
print(Job.objects.get().state)
run_all()
print(*Job.objects.values_list("state", "attempts").get())
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("killed") / "site")
    site.run("setup")
    return site


def killed(site, code):
    done = site.attempt("shell", "--verbosity=0", "--command", code)
    assert done.returncode == -signal.SIGKILL, done.stderr
    return done.stdout.strip()


def test_a_killed_rating_leaves_the_knowledge_base_as_it_was(site):
    before = killed(site, SHOPPER + KILLED_RATING)
    assert "keyword:elegant" in before
    assert site.python(SHOPPER + "print(state())") == before


def test_a_killed_job_is_finished_by_the_next_worker(site):
    killed(site, KILLED_JOB)
    assert site.python(NEXT_WORKER).split() == ["running", "done", "2"]
