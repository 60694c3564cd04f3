"""Django admin, arranged by what staff come to do and not by app."""

from typing import Any, NamedTuple

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse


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
