import argparse
import os
from contextlib import suppress
from typing import Any

from config.site.worker import work
from wardrobe.management.base import InseamCommand


class Command(InseamCommand):
    help = "Runs background jobs. `serve` and `runserver` start one themselves."

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--parent", type=int, help=argparse.SUPPRESS)

    def handle(self, *args: Any, parent: int | None, **options: Any) -> None:
        os.nice(10)  # Pages come first.
        with suppress(KeyboardInterrupt):
            work(parent)
