from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html

from recommender.consultations.starting_points import finder_for, finders_on_offer
from wardrobe.models.garments import Garment
from wardrobe.templatetags.drawings import page_vocabulary

register = template.Library()


@register.simple_tag(takes_context=True)
def find_from(context: Context, garment: Garment) -> str:
    """A link that starts a consultation from this garment's cut, where a finder with stock covers it."""
    vocabulary = page_vocabulary(context)
    shared: dict[Any, Any] = context.render_context.dicts[0]
    if __name__ not in shared:
        shared[__name__] = finders_on_offer(vocabulary)
    if not (finder := finder_for(garment, shared[__name__], vocabulary)):
        return ""
    name = vocabulary.types[finder.garment_type_id].name
    words = f"{name} like these" if name.endswith("s") else f"a {name} like this"
    return format_html('<a class="button small" href="{}?like={}">Find {}</a>', reverse("find"), garment.id, words)
