"""A shopper's own outfits: listing, uploading and deleting them. And reporting someone else's."""

import logging
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import OperationalError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from wardrobe.accounts.limits import rate_limited
from wardrobe.accounts.users import signed_in_user
from wardrobe.annotation.outfits import create_outfit, delete_outfits, upload_outfit
from wardrobe.annotation.queues import next_to_describe
from wardrobe.annotation.sharing import report_outfit
from wardrobe.errors import InputError
from wardrobe.forms.reports import ReportForm
from wardrobe.models.outfits import Annotation, Outfit, Visibility
from wardrobe.photos import intake
from wardrobe.views.guards import wardrobe_page
from wardrobe.views.workbench import editable_outfit, limit_uploads
from wardrobe.views.workbench_page import in_page, may

PAGE_SIZE = 60
SHELVES = {
    "": ("All", Q()),
    "undescribed": ("To describe", Q(annotation=Annotation.EMPTY)),
    "private": ("Private", Q(visibility=Visibility.PRIVATE)),
    "shared": ("Shared", ~Q(visibility=Visibility.PRIVATE)),
}
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Uploaded:
    name: str
    outfit: Outfit | None = None
    new: bool = False
    problem: str = ""
    # The fault was ours, so the same file may succeed later.
    retry: bool = False


@wardrobe_page
@login_required
@never_cache
def wardrobe(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    shelf = request.GET.get("show", "")
    shelf = shelf if shelf in SHELVES else ""
    outfits = user.outfits.filter(SHELVES[shelf][1]).order_by("-id")
    context = {
        "page": Paginator(outfits, PAGE_SIZE).get_page(request.GET.get("page")),
        "shelf": shelf,
        "shelves": [(key, name) for key, (name, _) in SHELVES.items()],
        "to_describe": next_to_describe(user),
    }
    return render(request, "wardrobe/mine.html", context)


@wardrobe_page
@login_required
@limit_uploads
def upload(request: HttpRequest) -> HttpResponse:
    """With JavaScript each photo comes in a request of its own; the plain form sends them together."""
    context: dict[str, Any] = {"for_shop": _for_shop(request), "accept": intake.ACCEPT, "limits": intake.LIMITS}
    context["max_bytes"] = intake.MAX_BYTES
    if request.method == "POST":
        results = [_take(request, file) for file in request.FILES.getlist("photos")]
        if not results:
            results = [Uploaded("No file", problem="Choose at least one photo.")]
        if in_page(request):
            return render(request, "wardrobe/upload.html#result", {"result": results[0]})
        if len(results) == 1 and results[0].new and results[0].outfit:
            return redirect("workbench", results[0].outfit.code)
        context["results"] = results
    return render(request, "wardrobe/upload.html", context)


def _take(request: HttpRequest, file: Any) -> Uploaded:
    try:
        return Uploaded(file.name, *upload_outfit(file, signed_in_user(request), for_shop=_for_shop(request)))
    except InputError as error:
        return Uploaded(file.name, problem=str(error))
    except (OSError, OperationalError):
        logger.exception("A photo could not be stored")
        return Uploaded(file.name, problem="We could not store the photo. Please try again later.", retry=True)


def _for_shop(request: HttpRequest) -> bool:
    if "shop" in request.GET and not request.user.has_perms(["wardrobe.add_outfit", "wardrobe.change_outfit"]):
        raise PermissionDenied
    return "shop" in request.GET


@wardrobe_page
@login_required
@require_POST
@limit_uploads
def new_outfit(request: HttpRequest) -> HttpResponse:
    return redirect("workbench", create_outfit(signed_in_user(request), for_shop=_for_shop(request)).code)


@wardrobe_page
@login_required
def delete(request: HttpRequest, code: str) -> HttpResponse:
    outfit = editable_outfit(request, code)
    if not may(request, outfit, "delete"):
        raise PermissionDenied
    if request.method != "POST":
        return render(request, "wardrobe/delete.html", {"outfit": outfit})
    delete_outfits(Outfit.objects.filter(id=outfit.id))
    messages.success(request, "The outfit has been deleted.")
    return redirect("wardrobe" if outfit.owner_id else "admin:wardrobe_outfit_changelist")


@wardrobe_page
@rate_limited("report", most=60)
def report(request: HttpRequest, code: str) -> HttpResponse:
    outfit = get_object_or_404(Outfit.objects.published(), code=code)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "wardrobe/report.html", {"outfit": outfit, "form": form})
    report_outfit(outfit, request.user.pk, **form.cleaned_data)
    messages.success(request, "Thank you. Our staff will look at this outfit.")
    return redirect(outfit)
