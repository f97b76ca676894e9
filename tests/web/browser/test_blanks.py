from playwright.sync_api import expect

from tests.web.browser.checks import PHONE
from tests.web.browser.table import open_aside, story


def test_changing_a_number_shows_its_present_value(start):
    table = start("alley")
    form = open_aside(table.master, "set")
    expect(form.get_by_label("New value")).to_have_value("6")
    form.get_by_label("Which number").select_option("escape")
    expect(form.get_by_label("New value")).to_have_value("12")
    form.get_by_label("New value").fill("15")
    table.answer("narrate", text="Meanwhile.")
    expect(form.get_by_label("New value")).to_have_value("15")


def test_team_up_never_offers_the_runners_own_name(start):
    table = start(None, scenario={"rules": "stunts", "racers": [{"name": name} for name in "ABC"]})
    form = open_aside(table.master, "join")
    for who, others in (("A", ["B", "C"]), ("B", ["A", "C"])):
        form.get_by_label("Who").select_option(who)
        open_to = form.get_by_label("Joins").locator("option:enabled").all_text_contents()
        assert sorted(open_to) == others and form.get_by_label("Joins").input_value() != who


def test_a_hazards_check_can_be_rolled(start):
    table = start("alley", typed=["all"])
    dice = table.master.locator("#dice")
    dice.fill("7")
    table.act(table.master, lambda: dice.press("Enter"))
    expect(story(table.master)).to_contain_text("rolled 7 + 1 = 8")
    expect(dice).to_be_focused()


def test_the_boxes_for_a_card_and_for_dice_share_a_row_and_only_one_is_filled(start):
    master = start("alley", typed=["all"]).master
    master.set_viewport_size(PHONE)
    card, dice = master.locator("#result"), master.locator("#dice")
    assert card.bounding_box()["y"] == dice.bounding_box()["y"]
    dice.fill("7")
    card.fill("12")
    expect(dice).to_be_empty()
