import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import call_command

from recommender.knowledge.loading import load_starting_finders
from wardrobe.accounts.models import User
from wardrobe.accounts.roles import create_roles
from wardrobe.demo.loading import load_demo
from wardrobe.management.base import InseamCommand
from wardrobe.ontology.loading import load_starting_ontology
from wardrobe.search.upkeep import refresh_snapshots
from wardrobe.styles.refreshing import refresh_styles


class Command(InseamCommand):
    help = "Migrates, and loads the starting ontology and finders. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="Load sample outfits and products too.")
        parser.add_argument("--demo-if-new", action="store_true", help="Load them only into a new site.")

    def handle(self, *args: Any, demo: bool, demo_if_new: bool, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        load_starting_ontology()
        load_starting_finders()
        create_roles()
        new = not User.objects.exists()
        if demo or (demo_if_new and new):
            load_demo()
        refresh_styles()
        refresh_snapshots()
        if new:
            password = secrets.token_urlsafe(12)
            User.objects.create_superuser("admin", password=password)
            self.tell(
                f"Sign in at /admin/ with these. They are shown only once.\n  username: admin\n  password: {password}"
            )
        self.tell("The site is set up.")
