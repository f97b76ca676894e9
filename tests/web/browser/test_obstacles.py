import re

from playwright.sync_api import expect

from tests.web.browser.table import entry, option, question, story


def test_a_master_and_two_players_play_a_course_to_its_end(start):
    table = start("rooftops", automatic=["quarry"])
    master, rogue, druid = table.master, table.player("Rogue"), table.player("Druid")
    expect(master.locator("#table")).to_contain_text("Bell tower")
    assert "Bell tower" not in rogue.content() and "Festival crowd" in rogue.content()

    # Whoever is ready goes, and has only their own approaches.
    expect(option(druid, "Druid: athletics")).to_contain_text("d20 + 4 needs 15 or more · 50%")
    expect(option(druid, "Rogue: athletics")).to_have_count(0)
    table.call(
        "POST", f"/api/table/{table.id}/switch", {"control": "typed", "who": "Druid", "on": True}
    )
    table.agree()
    table.choose(druid, "Druid: athletics")
    expect(entry(rogue)).to_have_count(0)
    table.type(druid, "15")
    expect(story(rogue)).to_contain_text("Druid makes headway with Athletics.")

    table.aside(rogue, "improvise", skill="Acrobatics")
    expect(question(master)).to_have_text("Rogue wants to try Acrobatics. How hard is it?")
    view = table.choose(master, "easy")
    expect(story(druid)).to_contain_text(re.compile("Rogue.*Acrobatics"))

    while not view["outcome"]:
        asked = view["prompt"]["who"]
        page = druid if "Druid" in asked else rogue if "Rogue" in asked else master
        if view["prompt"]["hint"]:
            view = table.type(page, "success")
        else:
            view = table.tap(page.locator("#turn form.option > button").first)
    for page in (master, rogue, druid):
        expect(question(page)).to_have_text(view["outcome"])
        expect(page.locator("#turn")).to_contain_text("Masked spy")
