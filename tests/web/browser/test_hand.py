"""A player's phone, and the Master's answers to it."""

import re

import pytest
from playwright.sync_api import expect

from tests.built_in import BUILT_IN
from tests.web.browser.checks import PHONE, serious_violations, sideways_overflow
from tests.web.browser.table import SETTLED, entry, open_aside, question, story


@pytest.fixture
def server(shared_server):
    return shared_server


def two_heroes(rules, **more):
    return {
        "rules": rules,
        "place": "bazaar",
        "quarry": [{"name": "Ana", "hero": True}, {"name": "Borin", "hero": True}],
        "pursuers": [{"name": "Guard"}],
        **more,
    } | ({"pursuit": {}} if rules == "stunts" else {})


def rule_a_check(table, hero):
    ruling = next(one for one in table.view["desk"]["edits"] if one["key"] == "ruling")
    return table.answer("ruling", runner=hero, check=ruling["fields"][1]["choices"][2])


@pytest.mark.parametrize("rules", BUILT_IN)
def test_an_idea_is_ruled_on_rolled_with_a_tap_and_undone(start, rules):
    table = start(None, scenario=two_heroes(rules))
    master, phone = table.master, table.player("Borin", taps=True)
    while not any(one["key"] == "ruling" for one in table.view["desk"]["edits"]):
        table.answer("auto")
    before = table.aside(phone, "idea", idea="I tip the <b>cart</b> over")["board"]
    expect(master.locator(".idea.cue")).to_contain_text("I tip the <b>cart</b> over")

    master.evaluate(SETTLED)
    master.get_by_role("button", name="Rule on it").click()
    form = master.locator("#aside-ruling form")
    expect(form.locator("[name=runner]")).to_have_value("Borin")
    form.locator("[name=check]").select_option(index=2)
    form.get_by_label("Easy").check()
    expect(form.locator(".gain output").first).to_have_text(
        re.compile(r"wins \d+%"), timeout=60_000
    )
    expect(form.locator(".difficulty output").first).to_have_text(re.compile(r"passes \d+%"))
    table.tap(form.get_by_role("button"))
    expect(master.locator(".idea.cue")).to_have_count(0)

    expect(phone).to_have_title(re.compile("Your turn"))
    hand, prompt = (phone.locator(part).bounding_box() for part in ("#hand", "#turn"))
    assert 0 <= hand["y"] < hand["y"] + hand["height"] <= prompt["y"]
    assert sideways_overflow(phone) == 0
    told = len(table.view["story"])
    result = table.tap(phone.locator("#roll button"))["story"][told]
    expect(phone.locator("#happened")).to_contain_text(f"{result['text']} {result['figures']}")
    expect(phone.locator("#happened .die").last).to_be_visible()

    for _ in range(2):
        view = table.tap(master.locator("#undo"))
    assert view["board"] == before
    expect(master.locator(".idea.cue")).to_have_count(1)


def test_a_player_says_how_their_own_dice_went_with_the_box_above_the_keyboard(start):
    table = start("cutpurse")
    phone = table.player("Fighter", taps=True)
    rule_a_check(table, "Fighter")
    phone.evaluate(SETTLED)
    phone.get_by_text("I rolled it myself").click()
    assert serious_violations(phone) == []
    entry(phone).focus()
    phone.set_viewport_size(PHONE | {"height": 380})  # What a keyboard leaves.
    expect(entry(phone)).to_be_in_viewport(ratio=1)
    told = len(table.view["story"])
    assert table.tap(phone.locator('[data-answer="fail"] button'))["story"][told]["tone"] == "bad"


def test_a_roll_is_not_given_away_until_it_lands(start):
    table = start("cutpurse")
    phone = table.player("Fighter", taps=True, reduced_motion="no-preference")
    rule_a_check(table, "Fighter")
    phone.evaluate(SETTLED)
    phone.clock.install()
    phone.clock.pause_at("2100-01-01")
    told = len(table.view["story"])
    result = table.answer("auto")["story"][told]
    line = phone.locator("#happened p", has_text=result["text"])
    expect(line).to_be_hidden()
    phone.clock.run_for(1000)
    expect(line).to_be_visible()
    face = int(phone.locator("#happened .die").first.inner_text())
    assert (
        face == table.call("GET", f"/api/chases/{table.id}/export")["log"][-1]["answer"]["result"]
    )


def test_a_phone_buzzes_and_changes_colour_as_its_turn_comes_and_only_then(start):
    table = start("ferry")
    phone = table.player("Courier")
    phone.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++; }")
    phone.locator("#glance").click()
    expect(phone.locator("#your-turn")).to_be_hidden()
    table.answer("4")
    table.answer("narrate", text="Gulls scatter.")
    expect(phone.locator(".bar")).to_have_css("background-color", "rgb(187, 48, 10)")
    assert phone.evaluate("buzzes") == 1 and phone.title().startswith("▶ Your turn")
    table.answer("end", outcome="caught")
    assert not phone.title().startswith("▶")


def test_the_master_reads_aloud_sees_the_next_beat_and_plays_by_keys(start):
    beats = [{"round": 9, "text": "The bridge goes up."}]
    table = start(None, scenario=two_heroes("hazards", prep={"beats": beats}))
    master, _ = table.master, table.player("Ana")
    expect(master.locator("#next-beat")).to_have_text("Round 9: The bridge goes up.")
    opening = question(master).text_content()

    def press(key):
        master.evaluate(SETTLED)
        return table.act(master, lambda: master.keyboard.press(key))

    line = press("4")["story"][-1]["text"]
    assert "4" in line
    expect(master.locator("#read-aloud")).to_contain_text(line)
    press("u")
    expect(question(master)).to_have_text(opening)
    master.keyboard.press("n")
    master.keyboard.type("under 4 arches")
    press("Enter")
    expect(story(master)).to_contain_text("under 4 arches")
    open_aside(master, "end")
    master.keyboard.press("Escape")
    expect(master.locator(".aside[open]")).to_have_count(0)
    while table.view["prompt"]["who"] != ["Ana"]:
        press("a")
    expect(master.locator(".awaited")).to_have_text("Waiting for Ana")
