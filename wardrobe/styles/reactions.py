from django.utils import timezone

from wardrobe.accounts.models import User
from wardrobe.models.outfits import Outfit
from wardrobe.models.tastes import Reaction


def react(user: User, outfit: Outfit, liked: bool | None) -> None:
    """Like an outfit, dismiss it or, given None, forget either."""
    if liked is None:
        Reaction.objects.filter(user=user, outfit=outfit).delete()
    else:
        Reaction.objects.update_or_create(
            user=user, outfit=outfit, defaults={"liked": liked, "created": timezone.now()}
        )


def reaction_to(user: User, outfit: Outfit) -> bool | None:
    return Reaction.objects.filter(user=user, outfit=outfit).values_list("liked", flat=True).first()
