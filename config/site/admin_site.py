"""Django admin, arranged by what staff come to do and not by app."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import BadRequest, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path


class Shortcut(NamedTuple):
    title: str
    note: str
    url_name: str
    permission: str


SHORTCUTS = [
    Shortcut(
        "Import products", "From Shopify, WooCommerce, a feed or a table", "wardrobe_import_add", "wardrobe.add_import"
    ),
    Shortcut("Fill in cuts", "What the listings leave unsaid", "wardrobe_product_coverage", "wardrobe.change_product"),
    Shortcut(
        "Dashboard", "How the finder is doing", "recommender_dashboard_changelist", "recommender.view_consultation"
    ),
    Shortcut(
        "Keywords",
        "The style words that shoppers choose from",
        "recommender_keyword_changelist",
        "recommender.view_keyword",
    ),
    Shortcut(
        "Outfit queues", "Annotate, approve and review reports", "wardrobe_outfit_changelist", "wardrobe.view_outfit"
    ),
    Shortcut(
        "Shop settings", "Name, logo and the storefront’s button", "wardrobe_shop_changelist", "wardrobe.change_shop"
    ),
]
# What is not listed goes in the last section.
SECTIONS = {
    "Catalogue": ["Product", "Import", "SizeChart"],
    "Finder": ["Dashboard", "Finder", "Keyword", "Picture", "Criterion", "Panel", "OwnWord", "Consultation"],
    "Wardrobe": ["Outfit", "Style", "Recognition"],
    "Ontology": ["GarmentType", "Attribute", "Option", "Colour", "Context", "Phrase"],
    "Site": ["Shop", "User", "Group", "Job"],
}


class InseamAdminSite(admin.AdminSite):
    index_title = "What would you like to do?"
    index_template = "admin/home.html"

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        return super().index(
            request, {"shortcuts": [each for each in SHORTCUTS if request.user.has_perm(each.permission)]}
        )

    def get_urls(self) -> list[URLResolver | URLPattern]:
        address = "r/<int:content_type_id>/<path:object_id>/"
        stock = [each for each in super().get_urls() if getattr(each, "name", None) != "view_on_site"]
        return [path(address, self.admin_view(self.view_on_site), name="view_on_site"), *stock]

    def view_on_site(self, request: HttpRequest, content_type_id: int, object_id: str) -> HttpResponse:
        """Django's own asks for no permission, and would give any member of staff a panel's secret link."""
        model = get_object_or_404(ContentType, id=content_type_id).model_class()
        if model and hasattr(model, "get_absolute_url") and self.is_registered(model):
            pages = self.get_model_admin(model)
            if (
                pages.view_on_site
                and pages.has_view_permission(request)
                and (row := pages.get_object(request, object_id))
            ):
                return redirect(row)
        raise Http404

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """Django would hand the ids of a list's ticked rows, or of a multiple choice, to the database unchecked."""

        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if isinstance(pages := getattr(view, "__self__", None), admin.ModelAdmin):
                keys = {field.name: field.target_field for field in pages.opts.many_to_many}
                try:
                    for name, key in (keys | {ACTION_CHECKBOX_NAME: pages.opts.pk}).items():
                        for chosen in request.POST.getlist(name):
                            key.clean(chosen, None)
                except ValidationError as error:
                    raise BadRequest from error
            return view(request, *args, **kwargs)

        return super().admin_view(checked, cacheable)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        if app_label:
            return apps
        models = {model["object_name"]: model for app in apps for model in app["models"]}
        sections = {title: [models.pop(name) for name in names if name in models] for title, names in SECTIONS.items()}
        sections["Site"] += models.values()
        return [
            {"name": title, "app_label": title.lower(), "app_url": listed[0]["admin_url"], "models": listed}
            for title, listed in sections.items()
            if listed
        ]
