from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.site.backup.archive import restore_backup
from wardrobe.management.base import InseamCommand


class Command(InseamCommand):
    help = "Makes this site a copy of a backup. A SQLite backup restores into PostgreSQL too. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="Replace a site that has data.")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        restore_backup(file, overwrite=overwrite)
        self.tell(f"Restored {file}.")
