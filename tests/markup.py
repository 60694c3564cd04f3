import re
from html import unescape


def attributes(response, name):
    """Every value of an attribute on a page, in order."""
    return [unescape(value) for value in re.findall(rf'\s{name}="([^"]*)"', response.text)]
