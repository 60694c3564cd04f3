import html
import re

import nh3

from wardrobe.exchange.files import printable

# Pasted pictures and page builders make descriptions of any length.
MAX_MARKUP = 100_000
MAX_TEXT = 10_000

_BREAK = re.compile(r"(?i)</?(?:p|br|div|li|[uod]l|d[dt]|tr|h[1-6]|hr|table|section|blockquote)\b[^<>]*>")
_CELL = re.compile(r"(?i)</?t[dh]\b[^<>]*>")
_PASTED = re.compile(r"data:[\w/+]+;base64,[\w+/=]+")


def plain_text(markup: str) -> str:
    """HTML or plain text as plain text, with a line for each paragraph."""
    text = _PASTED.sub("", markup)[:MAX_MARKUP]
    if "<" in text:
        text = nh3.clean(_CELL.sub(" ", _BREAK.sub("\n", text)), tags=set())
    # A number of thousands of digits is more than html.unescape can take.
    lines = printable(html.unescape(re.sub(r"&#\d{9,}", "", text))).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))[:MAX_TEXT].strip()
