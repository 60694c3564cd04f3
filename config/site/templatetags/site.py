from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, name: str, label: str) -> str:
    url = reverse(name)
    request = context.get("request")
    current = mark_safe(' aria-current="page"') if request and request.path.startswith(url) else ""
    return format_html('<a href="{}"{}>{}</a>', url, current, label)
