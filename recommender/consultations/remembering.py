"""What a shopper need not type twice."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils import timezone

from recommender.consultations.shoppers import owner_of
from recommender.engine.measurements import METRIC
from recommender.models.consultations import Consultation, KeptMeasurements


@dataclass(frozen=True)
class Remembered:
    measurements: dict[str, float]
    units: str
    kept: bool = False


def remembered(request: HttpRequest) -> Remembered:
    """The measurements kept in their account, or else those of their last consultation while it is open."""
    if request.user.is_authenticated and (kept := KeptMeasurements.objects.filter(user=request.user).first()):
        return Remembered(kept.measurements, kept.units, kept=True)
    owner = owner_of(request)
    last = Consultation.objects.filter(**owner).order_by("-id").first() if owner else None
    is_open = last and last.expires and last.expires > timezone.now()
    return Remembered(last.measurements if last and is_open else {}, request.session.get("units", METRIC))


def keep(request: HttpRequest, measurements: dict[str, float], units: str, *, wanted: bool) -> None:
    """Leaving the box clear, as when shopping for someone else, leaves what is kept as it was."""
    request.session["units"] = units
    if wanted and request.user.is_authenticated:
        KeptMeasurements.objects.update_or_create(
            user=request.user, defaults={"measurements": measurements, "units": units}
        )
