from django.db import models


class Audience(models.TextChoices):
    WOMEN = "women"
    MEN = "men"
    UNISEX = "unisex"
    KIDS = "kids"
