import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import call_command
from recommender.knowledge.loading import load_starting_finders
from wardrobe.demo.loading import load_demo
from wardrobe.ontology.loading import load_starting_ontology

from wardrobe.accounts.models import User
from wardrobe.accounts.roles import create_roles
from wardrobe.management.base import InseamCommand


class Command(InseamCommand):
    help = "Migrates, and loads the starting ontology and finders. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="Load sample outfits and products too.")

    def handle(self, *args: Any, demo: bool, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        load_starting_ontology()
        load_starting_finders()
        create_roles()
        if demo:
            load_demo()
        if not User.objects.exists():
            password = secrets.token_urlsafe(12)
            User.objects.create_superuser("admin", password=password)
            self.tell(
                f"Sign in at /admin/ with these. They are shown only once.\n  username: admin\n  password: {password}"
            )
        self.tell("The site is set up.")
