import pytest
from playwright.sync_api import expect

from tests.web.browser import checks
from tests.web.browser.table import SETTLED


def test_a_deck_is_uploaded_edited_printed_and_picked_for_a_chase(visit):
    page = visit("/decks")
    table = b"name,copies,tn\nLoose tiles,6,3\n"
    press(page, "Bring your own table")
    page.get_by_label("Choose a file").set_input_files(
        {"name": "roofs.csv", "mimeType": "text/csv", "buffer": table}
    )
    page.get_by_label("Keep it as").select_option("pursuit")
    press(page, "Keep it")
    expect(page.get_by_alt_text("The card as it prints")).to_be_visible()
    page.locator("#card").get_by_label("Name").fill("Wet slates")
    page.locator("#card").get_by_label("Damage").fill("2(2)")
    expect(page.locator("#trial")).to_contain_text("An even match with this deck")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#unsaved")).to_have_text("Saved")
    with page.expect_download() as download:
        page.get_by_role("button", name="Cards as a PDF").click()
    assert download.value.suggested_filename == "roofs.pdf"

    page.goto("/setup/hazards")
    page.get_by_text("More settings").click()
    page.get_by_label("Deck", exact=True).select_option("roofs")
    page.get_by_role("button", name="Start").click()
    for _ in range(2):  # The deal decides who declares first.
        number = page.locator("#table").get_attribute("data-number")
        page.evaluate(SETTLED)
        page.get_by_role("button", name="Speed 3").click()
        expect(page.locator("#table")).not_to_have_attribute("data-number", number)
    expect(page.locator("#story")).to_contain_text("Wet slates")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_deck_pages_are_accessible_and_fit_a_phone(visit, scheme):
    page = visit("/decks", viewport=checks.PHONE, color_scheme=scheme)
    assert (checks.serious_violations(page), checks.sideways_overflow(page)) == ([], 0)
    page.get_by_role("button", name="Duplicate car").click()
    expect(page.locator("#trial .odds-bar").first).to_be_visible()
    assert (checks.serious_violations(page), checks.sideways_overflow(page)) == ([], 0)


def rename_card(page, name):
    page.locator("#card").get_by_label("Name").fill(name)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_edits_outlive_their_tab_and_two_tabs_never_write_over_each_other(visit):
    first = visit("/decks", allow=["409"])
    press(first, "Duplicate foot")
    rename_card(first, "Wet slates")
    first.reload()
    expect(first.locator("#rows")).to_contain_text("Wet slates")
    second = first.context.new_page()
    second.goto(first.url)
    expect(second.locator("#rows")).to_contain_text("Wet slates")
    rename_card(second, "Dry slates")
    press(second, "Save")
    expect(second.locator("#unsaved")).to_have_text("Saved")

    first.reload()
    press(first, "Save")
    expect(first.locator("#clash")).to_contain_text("changed elsewhere")
    press(first, "Save mine as a new deck")
    expect(first.locator("h1")).to_have_text("foot 2 2")
    expect(first.locator("#rows")).to_contain_text("Wet slates")
    second.reload()
    expect(second.locator("#rows")).to_contain_text("Dry slates")
    expect(second.locator("#unsaved")).to_be_empty()
