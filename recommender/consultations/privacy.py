"""What the finder holds about a shopper, and for how long."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from recommender.engine.knowledge import BODY
from recommender.models.consultations import Consultation, KeptMeasurements, SavedProduct
from wardrobe.accounts.models import User
from wardrobe.jobs.models import Job

MEASUREMENTS_LAST = timedelta(hours=24)
BATCH = 200


def expire_measurements(job: Job | None = None) -> None:
    """Periodic. Also drops the saved lists of visitors whose sessions have ended."""
    now = timezone.now()
    while _forget(Consultation.objects.filter(expires__lte=now)):
        pass
    SavedProduct.objects.filter(user=None, saved__lt=now - timedelta(seconds=settings.SESSION_COOKIE_AGE)).delete()


def forget_measurements(user: User) -> None:
    KeptMeasurements.objects.filter(user=user).delete()
    while _forget(Consultation.objects.filter(user=user, expires__isnull=False)):
        pass


def without_body_shapes(profile: dict[str, float]) -> dict[str, float]:
    """CP with the body shapes, which give away height and weight, summed into one entry."""
    rest = {name: weight for name, weight in profile.items() if name.partition(":")[0] != BODY}
    return {BODY: round(1 - sum(rest.values()), 6), **rest} if profile else {}


def held_about(user: User) -> dict[str, Any]:
    kept = KeptMeasurements.objects.filter(user=user).values("measurements", "units").first()
    saved = SavedProduct.objects.filter(user=user).select_related("product", "variant")
    consultations = Consultation.objects.filter(user=user).select_related("finder").prefetch_related("suggestions")
    answers = ("measurements", "keywords", "own_word", "own_word_like", "picture", "start_from", "filters")
    return {
        "kept_measurements": kept,
        "saved": [
            {"product": row.product.title, "variant": str(row.variant or ""), "saved": row.saved.isoformat()}
            for row in saved
        ],
        "consultations": [
            {
                "finder": consultation.finder.name,
                "started": consultation.started.isoformat(),
                **{name: getattr(consultation, name) for name in (*answers, "profile", "desired", "accepted")},
                "suggestions": [
                    {"product": past.title, "levels": past.levels, "ratings": past.ratings}
                    for past in consultation.suggestions.all()
                ],
            }
            for consultation in consultations
        ],
    }


@transaction.atomic
def _forget(consultations: QuerySet[Consultation]) -> int:
    """Close one batch. What they taught the knowledge base and the dashboard stays there, tied to nobody."""
    batch = list(consultations.select_for_update().only("profile")[:BATCH])
    for consultation in batch:
        consultation.profile = without_body_shapes(consultation.profile)
    Consultation.objects.bulk_update(batch, ["profile"])
    closed = Consultation.objects.filter(id__in=[consultation.id for consultation in batch])
    closed.update(measurements={}, contribution={}, tallied=[], visitor="", expires=None)
    closed.filter(suggestions=None).delete()
    return len(batch)
