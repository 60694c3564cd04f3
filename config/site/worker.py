"""The process that runs background jobs, and the thread that keeps one alive beside a server."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from django.db import DatabaseError, close_old_connections

from config.site.schedule import enqueue_due
from wardrobe.jobs.queue import run_next

logger = logging.getLogger(__name__)


def work(parent: int | None) -> None:
    """Run jobs for good or, given a parent's process id, for as long as that lives."""
    steps = [(partial(run_next, urgent=True), 0.2), (partial(run_next, urgent=False), 0.5), (enqueue_due, 20)]
    for step, rest in steps:
        threading.Thread(target=_repeat, args=(step, rest), daemon=True).start()
    while parent in (None, os.getppid()):
        time.sleep(0.5)


def keep_a_worker() -> None:
    def restart_forever() -> None:
        while True:
            subprocess.run([sys.executable, sys.argv[0], "worker", f"--parent={os.getpid()}"], start_new_session=True)
            time.sleep(2)

    threading.Thread(target=restart_forever, daemon=True).start()


def _repeat(step: Callable[[], bool | None], rest: float) -> None:
    while True:
        try:
            close_old_connections()
            if not step():
                time.sleep(rest)
        except DatabaseError as error:
            logger.warning("The worker cannot use the database: %s", error)
            time.sleep(5)
