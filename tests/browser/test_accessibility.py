"""Every shopper's page, the panels and the workbench: WCAG 2.2 AA, light and dark, on a phone and a desktop."""

from itertools import product
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.urls import resolve, reverse
from playwright.sync_api import expect

from recommender.panels.voting import revoke_link
from tests.browser.conftest import DESKTOP, PHONE
from tests.trust.rules import finder_rules, site_rules, wardrobe_rules
from tests.trust.shop import FullShop

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Only these depend on the colour scheme.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
RUN_AXE = """async (runOnly) => {
    document.getAnimations().forEach((animation) => animation.cancel());
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}`));
    return document.documentElement.scrollWidth > innerWidth ? [...faults, "scrolls sideways"] : faults;
}"""
FRAGMENTS = ("workbench-words", "workbench-suggestions")


@pytest.fixture
def shop(transactional_db):
    return FullShop()


def faults_on(page):
    """As the page now stands, without loading it again."""
    page.wait_for_load_state()
    page.evaluate(AXE_SCRIPT)
    for viewport, (scheme, rules) in product((PHONE, DESKTOP), (("light", WCAG), ("dark", COLOUR_RULES))):
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=scheme)
        for fault in page.evaluate(RUN_AXE, rules):
            yield f"{urlsplit(page.url).path}, {viewport['width']} px, {scheme}: {fault}"


def addresses_of_pages(shop):
    """One address for each view and query. All are open to the owner."""
    found = {}
    for rule in (*site_rules(shop), *wardrobe_rules(shop), *finder_rules(shop)):
        path, _, query = rule.address.partition("?")
        name = resolve(path).url_name
        if "owner" in rule.get and name not in FRAGMENTS:
            found.setdefault((name, query.partition("=")[0]), rule.address)
    for address in found.values():
        response = shop.ask("owner", "get", address)
        if response.status_code == 200 and "html" in response["Content-Type"]:
            yield address


def test_every_page_as_it_opens(shop, open_page):
    page, faults = open_page(shop.owner), []
    revoke_link(shop.weights)
    others = [shop.shops.get_absolute_url(), shop.weights.get_absolute_url(), "/nowhere/"]
    for address in (*addresses_of_pages(shop), reverse("choose-password", args=shop.reset), *others):
        page.goto(address)
        faults += faults_on(page)
    assert not faults, "\n".join(faults)


def test_pages_in_use(shop, open_page):
    page = open_page(shop.owner)
    page.goto(f"{reverse('workbench', args=[shop.private.code])}?open={shop.private.garment.id}")
    page.get_by_label("Add a garment").fill("coa")
    expect(page.locator("#offers")).to_be_visible()
    faults = [*faults_on(page)]

    page.goto(shop.consultation.get_absolute_url())
    page.get_by_label("Too high").check()
    page.evaluate("document.querySelectorAll('main details').forEach((details) => (details.open = true))")
    faults += faults_on(page)

    page.goto(reverse("consultation-measurements", args=[shop.consultation.code]))
    page.locator("[name=height]").fill("tall")
    page.locator("[name=height]").press("Enter")
    expect(page.locator("[name=height]")).to_have_attribute("aria-invalid", "true")
    faults += faults_on(page)

    page = open_page()
    page.goto(reverse("sign-in"))
    page.get_by_label("Username or email").fill("nobody")
    page.get_by_label("Password").fill("a guess")
    page.keyboard.press("Enter")
    expect(page.get_by_text("don’t match")).to_be_visible()
    faults += faults_on(page)

    page = open_page(shop.users["annotator"])
    page.goto(reverse("admin:wardrobe_outfit_queue", args=["reported"]))
    faults += faults_on(page)
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()
    faults += faults_on(page)
    assert not faults, "\n".join(faults)
