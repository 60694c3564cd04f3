"""Whether recognition is on. It is in the database, because a web machine need not have the model."""

from PIL import Image

from wardrobe.jobs.models import Job
from wardrobe.models.looks import Recognition
from wardrobe.ontology.store import current_vocabulary


def is_on() -> bool:
    return Recognition.objects.filter(enabled=True).exists()


def switch(*, on: bool) -> None:
    Recognition.objects.update_or_create(id=1, defaults={"enabled": on})


def try_model() -> None:
    """Fetch and load whatever is missing: the model, and the prompts of new terms."""
    from wardrobe.photos.recognition.describing import describe_photo

    describe_photo(Image.new("RGB", (1, 1)), current_vocabulary())


def keep_ready(job: Job) -> None:
    """So that no visitor waits for the model after a restart or a change to the ontology."""
    if is_on():
        try_model()
