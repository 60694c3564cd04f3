"""Whether recognition is on. It is in the database, because a web machine need not have the model."""

from wardrobe.models.looks import Recognition


def is_on() -> bool:
    return Recognition.objects.filter(enabled=True).exists()


def switch(*, on: bool) -> None:
    Recognition.objects.update_or_create(id=1, defaults={"enabled": on})
