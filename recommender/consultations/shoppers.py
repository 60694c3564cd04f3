"""Whose consultations and saved products a request may see."""

import secrets
from typing import Any

from django.db import transaction
from django.http import HttpRequest

from recommender.models.consultations import Consultation, SavedProduct

# The fields that mark a row as one shopper's, to filter by or to create with.
Owner = dict[str, Any]
TOKEN = "visitor"


def owner_of(request: HttpRequest) -> Owner | None:
    """What a visitor did before signing in becomes their account's."""
    token = request.session.get(TOKEN)
    if not request.user.is_authenticated:
        return {"visitor": token} if token else None
    if token:
        with transaction.atomic():
            for model in (Consultation, SavedProduct):
                model.objects.filter(visitor=token).update(user=request.user, visitor="")
        del request.session[TOKEN]
    return {"user_id": request.user.pk}


def ensure_owner(request: HttpRequest) -> Owner:
    """The owner, who is given a token if new. It renews the session, which a saved list lasts as long as."""
    if not request.user.is_authenticated:
        request.session[TOKEN] = request.session.get(TOKEN) or secrets.token_hex(16)
    owner = owner_of(request)
    assert owner
    return owner
