"""The process that runs background jobs, and the thread that keeps one alive beside a server."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from django.db import close_old_connections

from config.site.schedule import enqueue_due
from wardrobe.jobs.queue import run_next
from wardrobe.search.upkeep import refresh_snapshots

logger = logging.getLogger(__name__)


def work(parent: int | None) -> None:
    """Run jobs for good or, given a parent's process id, for as long as that lives."""
    seconds_of_rest: dict[Callable[[], bool | None], float] = {
        partial(run_next, urgent=True): 0.2,
        partial(run_next, urgent=False): 0.5,
        enqueue_due: 20,
        refresh_snapshots: 60,  # Not a job, because each machine keeps its own.
    }
    for step, rest in seconds_of_rest.items():
        threading.Thread(target=_repeat, args=(step, rest), daemon=True).start()
    while parent in (None, os.getppid()):
        time.sleep(0.5)


def keep_a_worker() -> None:
    command = [sys.executable, sys.argv[0], "worker", f"--parent={os.getpid()}"]

    def start() -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, start_new_session=True)

    def restart_forever(worker: subprocess.Popen[bytes]) -> None:
        while True:
            worker.wait()
            time.sleep(2)
            worker = start()

    # The first starts before the server forks: a fork would inherit a pipe that Popen waits to see closed.
    threading.Thread(target=restart_forever, args=(start(),), daemon=True).start()


def _repeat(step: Callable[[], bool | None], rest: float) -> None:
    while True:
        try:
            close_old_connections()
            if not step():
                time.sleep(rest)
        except Exception:
            logger.exception("The worker failed, and will try again")
            time.sleep(max(rest, 10))
