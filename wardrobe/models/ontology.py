from django.db import models


class GarmentType(models.Model):
    key = models.SlugField(primary_key=True, max_length=60)
    name = models.CharField(max_length=60)
    parent = models.ForeignKey("self", null=True, blank=True, on_delete=models.PROTECT, related_name="children")

    def __str__(self) -> str:
        return self.name


class Attribute(models.Model):
    key = models.SlugField(primary_key=True, max_length=60)
    name = models.CharField(max_length=60)

    def __str__(self) -> str:
        return self.name
