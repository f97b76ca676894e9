"""Boards that are routes or long tracks, and prompts that ask several heroes at once."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.checks import PHONE
from tests.web.browser.table import SETTLED
from tests.web.browser.test_access import faults

TWELVE = {
    "quarry": [{"name": f"Hero {n}", "hero": True} for n in range(4)],
    "pursuers": [{"name": f"Cultist {n}"} for n in range(8)],
}
LONG_ROUTE = {
    "rules": "locations",
    "everyone": True,
    "route": [{"name": f"Place {n}", "kind": "hazard", "checks": ["dex"]} for n in range(1, 31)],
    "quarry": [one | {"location": 14 + 4 * n} for n, one in enumerate(TWELVE["quarry"])],
    "pursuers": TWELVE["pursuers"],
}
LONG_TRACK = {"rules": "dashes", "gap": 400, "sight": 500, "escape": 900, **TWELVE}


@pytest.fixture
def server(shared_server):
    return shared_server


@pytest.mark.parametrize(
    ("example", "hero"), [("cutpurse", "Fighter"), ("rooftops", "Rogue"), ("marsh", "Nurse")]
)
def test_each_board_is_accessible_and_fits_a_phone(start, example, hero):
    table = start(example, automatic=["quarry"] * (example == "rooftops"))
    assert faults(table.master) + faults(table.player(hero)) == []


def test_a_long_route_follows_whoever_is_asked_and_names_the_rest(start):
    table = start(None, scenario=LONG_ROUTE)
    page = table.open(f"/table/{table.id}", viewport=PHONE)
    seen = set()
    for _ in range(6):
        [name] = table.answer("auto")["prompt"]["who"]
        seen.add(name)
        page.locator("#scene").scroll_into_view_if_needed()
        expect(page.locator(".token", has_text=name)).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#out-of-view")).not_to_contain_text(name)
        expect(page.locator("#out-of-view")).to_contain_text("Hero" if "Cul" in name else "Cultist")
    assert len(seen) > 2


def test_a_token_glides_to_its_next_stop(start):
    table = start(None, scenario=LONG_ROUTE)
    page = table.open(f"/table/{table.id}", reduced_motion="no-preference")
    page.locator("body.ready").wait_for()
    page.evaluate(
        """() => {
            const { animate } = Element.prototype;
            window.glided = [];
            Element.prototype.animate = function (...how) {
                glided.push(this.querySelector("b").textContent);
                return animate.apply(this, how);
            };
        }"""
    )
    [name] = table.view["prompt"]["who"]
    for _ in range(3):
        table.answer("auto")
    assert name in page.evaluate("glided")


def test_a_branch_is_joined_only_to_the_stop_that_leads_to_it(start):
    checks = {"athletics": 15}
    course = [
        {"name": "Roofs", "checks": checks},
        {"name": "Sewers", "checks": checks, "stage": 1},
        {"name": "Outfall", "checks": checks, "after": "Sewers"},
        {"name": "Chimneys", "checks": checks, "after": "Roofs", "stage": 2},
    ]
    master = start(None, scenario={"rules": "obstacles", "obstacles": course, **TWELVE}).master
    ways = master.locator("#stage-2 .ways path[d]").evaluate_all(
        "ways => ways.map(({ dataset }) => dataset.leaves + dataset.reaches)"
    )
    assert ways == ["10", "01"]


def test_a_player_who_taps_second_is_told_and_loses_nothing_else(start):
    table = start("rooftops", automatic=["quarry"])
    expect(table.master.locator(".whose h3")).to_have_text(
        ["Champion", "Rogue", "Druid", "Alchemist"]
    )
    rogue, druid = table.player("Rogue"), table.player("Druid", allow=["409"])
    held = []
    druid.route("**/answer", lambda request: held.append(request), times=1)
    druid.evaluate(SETTLED)
    druid.locator(".option button").first.click()
    table.tap(rogue.locator(".option button").first)
    held[0].continue_()
    expect(druid.locator("#toast")).to_contain_text("It is your move")
    expect(rogue.locator(".option")).to_have_count(0)
    view = table.tap(druid.locator(".option button").first)
    assert view["prompt"]["who"] == ["Champion", "Alchemist"]


def test_the_ending_the_recap_and_its_markdown_say_what_to_carry_back(start):
    table = start("cutpurse", automatic=["all"])
    carried = table.view["board"]["carry_back"]
    names, master = [one["name"] for one in carried], table.master
    assert len(names) == 4
    expect(master.locator(".carry-back th")).to_have_text(names)
    assert faults(master) == []
    master.get_by_role("link", name="Recap", exact=True).click()
    expect(master.locator(".recap-fate")).to_have_text([one["role"] for one in carried])
    expect(master.locator(".recap-side small")).to_contain_text([o["facts"][0] for o in carried])
    markdown = master.request.get(f"/table/{table.id}/recap.md").text()
    for one in carried:
        assert f"| {one['name']} | {one['role']} | {one['facts'][0]}" in markdown


def test_how_a_real_roll_went_is_one_tap(start):
    table = start("rooftops", automatic=["quarry"], typed=["pursuers"])
    rogue = table.player("Rogue")
    table.tap(rogue.locator(".option button").first)
    assert faults(rogue) == []
    table.tap(rogue.get_by_role("button", name="Critical success"))
    expect(rogue.locator(".stop .gauge b")).to_have_text("2/3")
