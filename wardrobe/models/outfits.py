import secrets

from django.conf import settings
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

from wardrobe.models.audience import Audience

MAX_GARMENTS = 30


class Visibility(models.TextChoices):
    PRIVATE = "private"
    SHARED = "shared", "Shared, awaiting approval"
    PUBLISHED = "published"


def random_code() -> str:
    return secrets.token_hex(8)


class OutfitQuerySet(models.QuerySet["Outfit"]):
    def published(self) -> "OutfitQuerySet":
        return self.filter(visibility=Visibility.PUBLISHED)

    def visible_to(self, user: AbstractBaseUser | AnonymousUser) -> "OutfitQuerySet":
        """Staff see what is shared and what is the shop's own, but never a shopper's private outfit."""
        allowed = models.Q(visibility=Visibility.PUBLISHED)
        if user.is_authenticated:
            allowed |= models.Q(owner=user.pk)
        if user.has_perm("wardrobe.view_outfit"):  # type: ignore[union-attr]
            allowed |= models.Q(visibility=Visibility.SHARED) | models.Q(owner=None)
        return self.filter(allowed)


class Outfit(models.Model):
    code = models.CharField("id", max_length=100, unique=True, default=random_code)
    title = models.CharField(max_length=200, blank=True)
    audience = models.CharField(max_length=10, choices=Audience, blank=True)
    contexts = models.JSONField(default=list, blank=True)
    # The shop's own outfits, imported or from the demo, have no owner.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE, related_name="outfits"
    )
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    revision = models.PositiveIntegerField(default=1)
    # The key of the photo's stored sizes. An outfit without one is drawn.
    photo = models.CharField(max_length=64, blank=True)
    photo_width = models.PositiveIntegerField(default=0)
    photo_height = models.PositiveIntegerField(default=0)
    # SHA-256 of the file as it was given, to notice the same file twice.
    photo_digest = models.CharField(max_length=64, blank=True)
    demo = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    objects = OutfitQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title or "Untitled outfit"

    def get_absolute_url(self) -> str:
        return reverse("outfit", args=[self.code])
