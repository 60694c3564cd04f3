"""The workbench: one page on which owners and staff describe an outfit."""

from collections.abc import Callable
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from wardrobe.accounts.limits import rate_limited
from wardrobe.accounts.users import signed_in_user
from wardrobe.annotation.display import Shown
from wardrobe.annotation.editing import Draft, StaleError, edit_outfit, undoable_edit
from wardrobe.annotation.outfits import replace_photo, rotate
from wardrobe.annotation.queues import Queue, next_to_describe
from wardrobe.errors import InputError
from wardrobe.forms.workbench import ACTIONS, MAX_WORDS_LENGTH, Action
from wardrobe.models.audience import Audience
from wardrobe.models.outfits import Outfit
from wardrobe.ontology.store import current_vocabulary
from wardrobe.photos.intake import ACCEPT
from wardrobe.photos.recognition.switch import is_on
from wardrobe.photos.suggestions import is_looking, request_suggestions
from wardrobe.views.guards import wardrobe_page

# Five people behind one address may each bring 200 photos in ten minutes.
limit_uploads = rate_limited("upload", most=1000)
HISTORY_SHOWN = 30


def editable_outfit(request: HttpRequest, code: str) -> Outfit:
    return get_object_or_404(Outfit.objects.editable_by(request.user), code=code)


def may(request: HttpRequest, outfit: Outfit, verb: str) -> bool:
    """A photo and an outfit's existence are its owner's affair. For the shop's own, permissions decide."""
    return outfit.owner_id == request.user.pk if outfit.owner_id else request.user.has_perm(f"wardrobe.{verb}_outfit")


@wardrobe_page
@login_required
@never_cache
def workbench(request: HttpRequest, code: str) -> HttpResponse:
    outfit = editable_outfit(request, code)
    if request.method != "POST":
        if "HX-Request" not in request.headers and is_looking(outfit):
            # Someone is now waiting for this photo, so it goes ahead of the rest of its batch.
            request_suggestions(outfit, urgent=True)
        return _bench(request, outfit)
    if (form := ACTIONS.get(request.POST.get("action", ""))) is None:
        raise BadRequest
    action = form(request.POST, outfit, signed_in_user(request), current_vocabulary())
    return _make(request, outfit, lambda: edit_outfit(outfit.id, action.user, action.seen(), action.change()))


@wardrobe_page
@login_required
@require_POST
@limit_uploads
def change_photo(request: HttpRequest, code: str) -> HttpResponse:
    outfit, user = editable_outfit(request, code), signed_in_user(request)

    def change() -> Draft:
        seen = Action(request.POST, outfit, user, current_vocabulary()).read()["revision"]
        if request.POST.get("action") == "rotate":
            return rotate(outfit, user, seen)
        if not may(request, outfit, "change"):
            raise InputError("Only its owner can give this outfit another photo.")
        if "photo" not in request.FILES:
            raise InputError("Choose a photo first.")
        return replace_photo(outfit, user, seen, cast(Any, request.FILES["photo"]))

    return _make(request, outfit, change)


def _make(request: HttpRequest, outfit: Outfit, edit: Callable[[], Draft]) -> HttpResponse:
    """Make an edit, and answer with the workbench as it then stands."""
    in_page = "HX-Request" in request.headers
    try:
        draft = edit()
    except InputError as error:
        status = 409 if isinstance(error, StaleError) else 422
        problem = "" if status == 409 else str(error)
        return _bench(request, editable_outfit(request, outfit.code), status, problem=problem)

    queue = Queue.named_in(request.GET, draft.vocabulary)
    verdict = request.POST.get("action") in ("approve", "decline", "keep")
    if verdict and (queue or not Outfit.objects.editable_by(request.user).filter(id=outfit.id).exists()):
        onward = _step(queue, "after", outfit) if queue else reverse("admin:wardrobe_outfit_changelist")
        return HttpResponseClientRedirect(onward) if in_page else redirect(onward)
    opened = str(draft.touched.id) if draft.touched else request.GET.get("open", "")
    if in_page:
        return _bench(request, draft.outfit, opened=opened, remark=draft.remark, saved=True)
    if draft.remark:
        messages.info(request, draft.remark)
    return redirect(f"{reverse('workbench', args=[outfit.code])}?{queue.query + '&' if queue else ''}open={opened}")


def _step(queue: Queue, direction: str, outfit: Outfit) -> str:
    return f"{reverse('admin:wardrobe_outfit_queue', args=[queue.key])}?{queue.query}&{direction}={outfit.id}"


def _bench(request: HttpRequest, outfit: Outfit, status: int = 200, **context: Any) -> HttpResponse:
    user, vocabulary = signed_in_user(request), current_vocabulary()
    staff = user.has_perm("wardrobe.change_outfit")
    queue = Queue.named_in(request.GET, vocabulary) if staff else None
    history = list(outfit.edits.select_related("user")[:HISTORY_SHOWN])
    seen = request.POST.get("revision") or request.GET.get("revision", "")
    stale = not context.get("saved") and seen not in ("", str(outfit.revision))
    context = garments_of(outfit, context.pop("opened", request.GET.get("open", ""))) | context
    context |= {
        "own": outfit.owner_id == user.pk,
        "staff": staff,
        "may_replace": may(request, outfit, "change"),
        "may_delete": may(request, outfit, "delete"),
        "queue": queue,
        "queue_query": queue.query if queue else "",
        "said": history[0].summary if history and context.get("saved") else "",
        "typed": request.POST.get("words", "") if not context.get("saved") else "",
        "recognition": is_on(),
        "previous": queue and _step(queue, "before", outfit),
        "next": queue and _step(queue, "after", outfit),
        "history": history,
        "stale": stale,
        "unseen": [edit for edit in history if edit.revision > int(seen)] if stale and seen.isdecimal() else [],
        "undoable": undoable_edit(outfit, user),
        "reports": outfit.reports.all() if staff else (),
        "audiences": Audience.choices,
        "contexts": [term for key, term in vocabulary.contexts.items() if not term.retired or key in outfit.contexts],
        "words_length": MAX_WORDS_LENGTH,
        "accept": ACCEPT,
    }
    if not queue and outfit.owner_id == user.pk:
        context["to_describe"] = next_to_describe(user, outfit)
    template = "workbench/page.html#bench" if "HX-Request" in request.headers else "workbench/page.html"
    return render(request, template, context, status=409 if stale else status)


def garments_of(outfit: Outfit, opened: str = "") -> dict[str, Any]:
    # Asked before the garments are read, or the last suggestions could arrive unseen between the two.
    looking = is_looking(outfit)
    vocabulary = current_vocabulary()
    shown = [Shown(garment, vocabulary) for garment in outfit.garments.all()]
    garments = [each for each in shown if not each.garment.suggested]
    return {
        "outfit": outfit,
        "looking": looking,
        "garments": garments,
        # The answer to the latest box comes first, where one key takes it.
        "suggestions": sorted(
            (each for each in shown if each.garment.suggested),
            key=lambda each: -each.garment.id if each.garment.box else 0,
        ),
        "open": next((each for each in garments if str(each.garment.id) == opened), None),
    }
