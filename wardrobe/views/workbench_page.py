"""Rendering the workbench, whole or as the fragment that its script swaps in."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from wardrobe.accounts.users import signed_in_user
from wardrobe.annotation.display import Shown
from wardrobe.annotation.editing import Draft, undoable_edit
from wardrobe.annotation.queues import Queue, next_to_describe
from wardrobe.forms.workbench import MAX_WORDS_LENGTH
from wardrobe.models.audience import Audience
from wardrobe.models.outfits import Outfit
from wardrobe.ontology.store import current_vocabulary
from wardrobe.ontology.vocabulary import Vocabulary
from wardrobe.photos.intake import ACCEPT
from wardrobe.photos.recognition.switch import is_on
from wardrobe.photos.suggestions import is_looking

HISTORY_SHOWN = 50


def in_page(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def may(request: HttpRequest, outfit: Outfit, verb: str) -> bool:
    """A photo and an outfit's existence are its owner's affair. For the shop's own, permissions decide."""
    return outfit.owner_id == request.user.pk if outfit.owner_id else request.user.has_perm(f"wardrobe.{verb}_outfit")


def step_url(queue: Queue, direction: str, outfit: Outfit) -> str:
    return f"{reverse('admin:wardrobe_outfit_queue', args=[queue.key])}?{queue.query}&{direction}={outfit.id}"


def whole_number(text: str) -> int:
    """A number from an address or a hidden field; 0 for anything else."""
    return int(text) if text.isdecimal() and len(text) < 18 else 0


def render_workbench(
    request: HttpRequest, outfit: Outfit, *, saved: Draft | None = None, problem: str = ""
) -> HttpResponse:
    """Answers 409 when the outfit has left the revision that the request names, and 422 with a problem."""
    user, vocabulary = signed_in_user(request), current_vocabulary()
    own, staff = outfit.owner_id == user.pk, user.has_perm("wardrobe.change_outfit")
    queue = Queue.named_in(request.GET, vocabulary) if staff else None
    history = list(outfit.edits.select_related("user")[:HISTORY_SHOWN])
    seen = whole_number((request.POST or request.GET).get("revision", ""))
    stale = not saved and seen not in (0, outfit.revision)
    opened = saved.touched.id if saved and saved.touched else whole_number(request.GET.get("open", ""))
    context = garments_of(outfit, vocabulary, opened) | {
        "own": own,
        "staff": staff,
        "may_replace": may(request, outfit, "change"),
        "may_delete": may(request, outfit, "delete"),
        "queue": queue,
        "queue_query": queue.query if queue else "",
        "previous": queue and step_url(queue, "before", outfit),
        "next": queue and step_url(queue, "after", outfit),
        "to_describe": own and not queue and next_to_describe(user, outfit),
        "history": history,
        "undoable": undoable_edit(outfit, user),
        "reports": outfit.reports.all() if staff else (),
        "saved": saved,
        "problem": problem,
        "stale": stale,
        "unseen": [edit for edit in history if edit.revision > seen],
        "typed": "" if saved else request.POST.get("words", ""),
        "recognition": is_on(),
        "audiences": Audience.choices,
        "contexts": [term for key, term in vocabulary.contexts.items() if not term.retired or key in outfit.contexts],
        "words_length": MAX_WORDS_LENGTH,
        "accept": ACCEPT,
    }
    template = "workbench/page.html#bench" if in_page(request) else "workbench/page.html"
    return render(request, template, context, status=409 if stale else 422 if problem else 200)


def garments_of(outfit: Outfit, vocabulary: Vocabulary, opened: int = 0) -> dict[str, Any]:
    # Asked before the garments are read, or the last suggestions could arrive unseen between the two.
    looking = is_looking(outfit)
    shown = [Shown(garment, vocabulary) for garment in outfit.garments.all()]
    garments = [each for each in shown if not each.garment.suggested]
    suggestions = [each for each in shown if each.garment.suggested]
    # The answer to the latest box comes first, where one key takes it.
    suggestions.sort(key=lambda each: -each.garment.id if each.garment.box else 0)
    return {
        "outfit": outfit,
        "looking": looking,
        "garments": garments,
        "suggestions": suggestions,
        "open": next((each for each in garments if each.garment.id == opened), None),
    }
