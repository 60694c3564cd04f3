from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.site.backup.archive import write_backup
from wardrobe.management.base import InseamCommand


class Command(InseamCommand):
    help = "Writes the whole site, photos included, to one file. The site may go on serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        write_backup(file)
        self.tell(f"Backed up to {file}.")
