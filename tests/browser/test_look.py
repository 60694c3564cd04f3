import pytest
from playwright.sync_api import expect

from tests.jobs import run_all
from tests.wardrobe.photos import stand_in
from tests.wardrobe.photos.pictures import flag, saved


@pytest.fixture
def model(transactional_db, ontology):
    yield from stand_in.install()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_visitor_gives_a_photo_and_corrects_what_was_seen(open_page, model, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/look/")
    photo = {"name": "look.jpg", "mimeType": "image/jpeg", "buffer": saved(flag()).getvalue()}
    page.locator("input[type=file]").set_input_files(photo)
    if not scripts:
        page.get_by_role("button", name="Find this look").click()
    expect(page.locator("#answer")).to_contain_text("Looking at your photo")
    run_all()

    page.get_by_role("link", name="Navy striped shirt").click()
    page.get_by_label("Colour").select_option("red")
    page.get_by_role("button", name="Update").click()
    expect(page.get_by_role("link", name="Red striped shirt")).to_be_visible()
    page.locator(".chips").get_by_role("link", name="Jeans").click()
    page.get_by_role("link", name="Remove").click()
    chips = ["Red striped shirt", "+ Add a garment"]
    expect(page.locator(".chip")).to_have_text(chips)
    expect(page.locator(".drop img")).to_be_visible(visible=scripts)

    page.reload()
    expect(page.locator(".chip")).to_have_text(chips)
