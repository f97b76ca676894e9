"""A form that is half filled in stays so, whatever the others at the table do."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.table import open_aside

BLANKS = """[...document.querySelectorAll(".aside :is(select, input:not([type=hidden]))")]"""
FILL = f"""{BLANKS}.forEach((blank) => {{
    if (blank.options) [...blank.options].filter((one) => !one.disabled).pop().selected = true;
    else if (["checkbox", "radio"].includes(blank.type)) blank.checked = !blank.checked;
    else blank.value = "2";
    blank.dispatchEvent(new Event("input", {{ bubbles: true }}));
}})"""
READ = f"""Object.fromEntries({BLANKS}.map((blank) => [
    `${{blank.form.dataset.answer}} ${{blank.name}}`
        + (blank.type === "radio" || !blank.name ? blank.value : ""),
    {{
        value: ["checkbox", "radio"].includes(blank.type) ? blank.checked : blank.value,
        choices: blank.options && [...blank].flatMap((one) => one.disabled ? [] : one.value),
    }},
]))"""


@pytest.fixture
def server(shared_server):
    return shared_server


@pytest.mark.parametrize("example", ["ferry", "getaway", "tomb", "market"])
def test_every_blank_of_the_masters_survives_the_others_moves(start, example):
    table = start(example)
    master = table.master
    master.evaluate(FILL)
    filled = master.evaluate(READ)
    assert filled
    for _ in range(8):
        if not table.answer("auto")["prompt"]:
            break
        for name, now in master.evaluate(READ).items():
            if name in filled and filled[name]["value"] in (
                now["choices"] or [filled[name]["value"]]
            ):
                assert now["value"] == filled[name]["value"], name


def test_a_form_that_is_taken_away_comes_back_as_it_was_and_is_empty_once_sent(start):
    table = start("tomb")
    master = table.master
    text = open_aside(master, "narrate").get_by_role("textbox")
    text.fill("The roof")
    table.answer("end", outcome="Looter")
    expect(text).to_have_count(0)
    table.tap(master.get_by_role("button", name="Undo", exact=True))
    expect(text).to_have_value("The roof")
    table.act(master, lambda: text.press("Enter"))
    expect(master.locator("#aside-narrate")).not_to_have_attribute("open", "")
    table.answer("auto")
    expect(master.locator("#aside-narrate input")).to_be_empty()
