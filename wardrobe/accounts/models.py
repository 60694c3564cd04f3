from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    pass


class RequestCount(models.Model):
    """How often one address has done one thing in the current window. The key is a keyed hash."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
