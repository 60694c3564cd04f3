"""Request limits per address, counted in the database so that they hold across processes."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from time import time
from typing import Any

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from wardrobe.accounts.addresses import address_key
from wardrobe.accounts.models import RequestCount

View = Callable[..., HttpResponseBase]
WINDOW_SECONDS = 600


def rate_limited(action: str, most: int) -> Callable[[View], View]:
    """Refuse an address's POSTs past `most` in ten minutes. Views that name one action share its count."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if settings.RATE_LIMITS and request.method == "POST":
                window_end = (int(time()) // WINDOW_SECONDS + 1) * WINDOW_SECONDS
                if not _count(address_key(request, f"{action} {window_end}"), most, window_end):
                    response = render(request, "429.html", status=429)
                    response["Retry-After"] = window_end - int(time())
                    return response
            return view(request, *args, **kwargs)

        return limited

    return decorate


def _count(key: str, most: int, window_end: int) -> bool:
    with_room = RequestCount.objects.filter(key=key, count__lt=most)
    if with_room.update(count=F("count") + 1):
        return True
    first = RequestCount(key=key, expires=datetime.fromtimestamp(window_end, UTC))
    RequestCount.objects.bulk_create([first], ignore_conflicts=True)
    return bool(with_room.update(count=F("count") + 1))
