from typing import Any

from django.conf import settings
from PIL import Image

from wardrobe.management.base import InseamCommand
from wardrobe.ontology.store import current_vocabulary
from wardrobe.photos.recognition.describing import describe_photo
from wardrobe.photos.recognition.switch import switch


class Command(InseamCommand):
    help = "Download the recognition model if need be, try it, and turn recognition on."

    def handle(self, **options: Any) -> None:
        self.tell(f"Preparing {settings.VISION_MODEL}. The first time takes a few minutes.")
        describe_photo(Image.new("RGB", (1, 1)), current_vocabulary())
        switch(on=True)
        self.tell("Recognition is on, with no restart. In admin, Photo recognition runs it over existing outfits.")
