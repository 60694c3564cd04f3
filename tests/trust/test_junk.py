"""Junk in every form, query and address gets an answer, and never a server error."""

import random
import re
from traceback import format_exception
from urllib.parse import urlencode, urljoin, urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve

from tests.trust.pages import Page
from tests.trust.rules import all_rules

JUNK = ["", "\0", "nan", "-1", "0", "²", "1e999", "2147483648", "9" * 20, "9" * 5000, "x" * 300, "[{", "\r\n😀ß"]
# Read by the views, though not every one is in a form or a link.
PARAMETERS = "after before criterion edit finder like missing name o open p page q queue replaces row variant wear"
TRIES_A_PAGE = 6


def addresses(address):
    """With junk for each number in the path, for the last part of it, and for the parameters."""
    path, _, query = address.partition("?")
    for junk in JUNK:
        escaped = urlencode({"": junk})[1:]
        for part in re.finditer(r"(?<=/)(\d+(?=/)|[^/]+(?=/?$))", path):
            if part[0] in map(str, resolve(path).kwargs.values()):
                yield "get", f"{path[: part.start()]}{escaped}{path[part.end() :]}", None
        own = [pair.partition("=")[0] for pair in query.split("&") if pair]
        others = dict.fromkeys(set(PARAMETERS.split()) - set(own), junk)
        yield "get", f"{path}?{query}&{urlencode(sorted(others.items()))}", None
        for name in own:
            yield "get", f"{address}&{name}={escaped}", None


def submissions(address, form):
    """With junk in one field, or in every file, and each button pressed."""
    action = urljoin(address, form.action)
    untouched = {name: value for name, value in form.fields.items() if value is not None}
    for junk in JUNK:
        for button in form.buttons or [{}]:
            for name in [*form.fields, *button]:
                yield form.method, action, untouched | button | {name: junk}
            if form.files:
                files = {name: SimpleUploadedFile(f"{junk[:200]}.csv", junk.encode()) for name in form.files}
                yield form.method, action, untouched | button | files


def requests_to(shop, rule):
    yield from addresses(rule.address)
    response = shop.ask(rule.reader, "get", rule.address)
    if "html" in response.get("Content-Type", ""):
        for form in Page(response.text).forms():
            yield from submissions(rule.address, form)


def test_no_junk_causes_a_server_error(shop):
    chance, faults = random.Random(0), []
    pages = {resolve(urlsplit(rule.address).path).view_name: rule for rule in reversed(all_rules(shop)) if rule.reader}
    for rule in pages.values():
        requests = list(requests_to(shop, rule))
        for method, address, data in chance.sample(requests, min(TRIES_A_PAGE, len(requests))):
            response = shop.ask(rule.reader, method, address, data)
            if response.status_code >= 500:
                cause = "".join(format_exception(response.exc_info[1])[-3:])
                faults.append(f"{method} {address[:200]} {str(data)[:500]}\n{cause}")
    assert not faults, "\n".join(faults)
