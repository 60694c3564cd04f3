from urllib.parse import parse_qsl, urlencode, urlsplit

from django import template

register = template.Library()


@register.filter
def at_width(address: str, width: int) -> str:
    """Ask Shopify, whose pictures are often 3,500 px wide, for a smaller one. Other addresses stay as they are."""
    parts = urlsplit(address)
    if parts.hostname != "cdn.shopify.com" and not parts.path.startswith("/cdn/shop/"):
        return address
    return parts._replace(query=urlencode({**dict(parse_qsl(parts.query)), "width": width})).geturl()
