"""The entry point behind both `inseam` and `manage.py`."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if sys.argv[1:2] == ["serve"]:
        os.environ["INSEAM_HASHED_STATIC"] = "true"
    try:
        import config.settings  # noqa: F401  (Django would hide a wrong setting behind "unknown command")
    except ImproperlyConfigured as error:
        sys.exit(f"Wrong setting: {error}")
    execute_from_command_line()
