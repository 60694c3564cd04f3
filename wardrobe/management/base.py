from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from wardrobe.errors import InputError


class InseamCommand(BaseCommand):
    """A command that reports bad input by its cause, with no traceback."""

    requires_system_checks: Any = ()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (InputError, OSError) as error:
            raise CommandError(str(error)) from error
        except DatabaseError as error:
            advice = "Check DATABASE_URL or INSEAM_DATA_DIR, and that the setup command has run."
            raise CommandError(f"The database failed: {error}\n{advice}") from error

    def tell(self, message: str) -> None:
        """Write to standard error, which leaves standard output to results."""
        self.stderr.write(message, style_func=str)
