from typing import Any

from django.conf import settings

from wardrobe.management.base import InseamCommand
from wardrobe.photos.recognition.switch import switch, try_model


class Command(InseamCommand):
    help = "Download the recognition model if need be, try it, and turn recognition on."

    def handle(self, **options: Any) -> None:
        self.tell(f"Preparing {settings.VISION_MODEL}. The first time takes a few minutes.")
        try_model()
        switch(on=True)
        self.tell("Recognition is on, with no restart. In admin, Photo recognition runs it over existing outfits.")
