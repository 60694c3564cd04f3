from django.db import models
from django.urls import reverse

from wardrobe.models.audience import Audience


class ProductQuerySet(models.QuerySet["Product"]):
    def published(self) -> "ProductQuerySet":
        return self.filter(published=True)


class Product(models.Model):
    """Something for sale. Its `garment` describes it, and it has at least one variant."""

    code = models.CharField("id", max_length=255, unique=True)
    title = models.CharField(max_length=300)
    brand = models.CharField(max_length=100, blank=True)
    audience = models.CharField(max_length=10, choices=Audience, blank=True)
    description = models.TextField(blank=True)
    currency = models.CharField(max_length=3, blank=True)
    url = models.URLField("link", max_length=2000, blank=True)
    image = models.URLField(max_length=2000, blank=True)
    model = models.CharField(
        max_length=300, blank=True, help_text="Listings of one model, such as its washes, have the same text here."
    )
    # The paper's graded profile, where staff gave one: {attribute: {level: 0..1}}.
    profile = models.JSONField(default=dict, blank=True)
    published = models.BooleanField(default=True)
    suggestible = models.BooleanField(
        "in suggestions", default=True, help_text="Untick to have it never suggested, though still on sale."
    )
    demo = models.BooleanField(default=False)
    # The fields that staff have set, which imports leave alone.
    corrected = models.JSONField(default=list, editable=False)

    objects = ProductQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("product", args=[self.code])


class Variant(models.Model):
    product = models.ForeignKey(Product, on_delete=models.CASCADE, related_name="variants")
    # As the shop writes it. Blank means every size.
    size = models.CharField(max_length=100, blank=True)
    # As the shop writes it, such as "Midnight Rinse".
    colour = models.CharField(max_length=100, blank=True)
    # What the ontology makes of `colour`: a colour key or "#rrggbb". Blank means the garment's own.
    shade = models.CharField(max_length=60, blank=True)
    price = models.DecimalField(max_digits=14, decimal_places=3, null=True, blank=True)
    full_price = models.DecimalField("price before sale", max_digits=14, decimal_places=3, null=True, blank=True)
    in_stock = models.BooleanField(default=True)
    url = models.URLField("link", max_length=2000, blank=True)
    image = models.URLField(max_length=2000, blank=True)
    corrected = models.JSONField(default=list, editable=False)
    # The size and colour that imports know it by, once staff have changed them. Empty if staff added it.
    listed_as = models.JSONField(null=True, editable=False)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return " · ".join(filter(None, [self.size, self.colour])) or "Every size"
