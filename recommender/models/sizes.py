from django.db import models

from wardrobe.models.audience import Audience
from wardrobe.models.products import Product


class SizeChart(models.Model):
    """Serves its own products, or else its brand; with neither, the whole shop."""

    name = models.CharField(max_length=100, help_text="For staff only.")
    audience = models.CharField(max_length=10, choices=Audience, blank=True, help_text="Leave blank for everyone.")
    brand = models.CharField(max_length=100, blank=True, help_text="As it is written on the products.")
    products = models.ManyToManyField(
        Product,
        blank=True,
        related_name="+",
        help_text="A product's own chart comes before its brand's. A chart with no brand or products is the shop's.",
    )
    # Settled when it is saved, so that a chart whose products are deleted does not spread to the whole shop.
    shop_wide = models.BooleanField(default=False, editable=False)

    def __str__(self) -> str:
        return self.name


class SizeRow(models.Model):
    MAX_NAMES_LENGTH = 200

    chart = models.ForeignKey(SizeChart, on_delete=models.CASCADE, related_name="rows")
    names = models.CharField(max_length=MAX_NAMES_LENGTH, help_text="Parted by commas, such as: W28, US 6, S")
    waist_from = models.FloatField("waist from (cm)", null=True, blank=True)
    waist_to = models.FloatField("waist to (cm)", null=True, blank=True)
    hip_from = models.FloatField("hip from (cm)", null=True, blank=True)
    hip_to = models.FloatField("hip to (cm)", null=True, blank=True)

    class Meta:
        verbose_name = "size"
        ordering = ("hip_from", "waist_from", "id")

    def __str__(self) -> str:
        return self.names
