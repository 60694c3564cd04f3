from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.db.models import Q
from django.http import HttpRequest

from wardrobe.accounts.models import User


class NameOrEmailBackend(ModelBackend):
    """Signs in by username or email address, in any letter case."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> User | None:
        # Anyone can sign up with another's address, so the oldest accounts go first.
        matches = User.objects.filter(Q(username__iexact=username) | Q(email__iexact=username)).order_by("id")
        for name in list(matches.values_list("username", flat=True)[:5]) or [username or ""]:
            if user := super().authenticate(request, name, password):
                return user
        return None
