from django.conf import settings
from django.db import models
from django.utils import timezone

from wardrobe.models.outfits import Outfit


class Reaction(models.Model):
    """A shopper likes an outfit, or has dismissed it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="reactions")
    outfit = models.ForeignKey(Outfit, on_delete=models.CASCADE, related_name="reactions")
    liked = models.BooleanField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["user", "outfit"], name="one_reaction_to_an_outfit"),)

    def __str__(self) -> str:
        return "Liked" if self.liked else "Dismissed"
