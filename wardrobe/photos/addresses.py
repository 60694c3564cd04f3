from django.urls import reverse

from wardrobe.models.outfits import Outfit


def photo_url(outfit: Outfit, size: str) -> str:
    return reverse("photo", args=[outfit.id, outfit.photo, size])
