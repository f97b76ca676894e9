import pytest
from playwright.sync_api import expect

from tests.web.browser.checks import PHONE, serious_violations, sideways_overflow
from tests.web.browser.table import option, question, story


@pytest.fixture
def server(shared_server):
    return shared_server


def faults(page):
    """What axe finds in the light and the dark, and then whether it fits a phone."""
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {fault}" for fault in serious_violations(page)]
    page.set_viewport_size(PHONE)
    if pixels := sideways_overflow(page):
        found.append(f"{pixels} px too wide")
    return found


@pytest.mark.parametrize(
    ("example", "hero", "answers"),
    [
        ("alley", "Marshal", ["4", "4", "play"]),
        ("tomb", "Archaeologist", []),
        ("market", "Thief", ["keep"]),
    ],
)
def test_every_seat_at_the_table_is_accessible_and_fits_a_phone(start, example, hero, answers):
    table = start(example)
    for key in answers:
        table.answer(key)
    seats = {"master": table.master, "player": table.player(hero), "screen": table.screen()}
    assert [(seat, fault) for seat, page in seats.items() for fault in faults(page)] == []


def test_joining_and_the_players_dialog_are_accessible_and_fit_a_phone(start, visit):
    table = start("tomb")
    assert faults(visit(table.link("invite"))) == []
    table.master.get_by_role("button", name="Players").click()
    table.master.get_by_role("button", name="view-only link").click()
    expect(table.master.get_by_label("Link for a TV")).to_be_visible()
    assert faults(table.master) == []


def test_the_ending_and_the_recap_are_accessible_and_fit_a_phone(start):
    master = start("alley", automatic=["quarry", "pursuers"]).master
    assert faults(master) == []
    master.get_by_role("link", name="Recap", exact=True).click()
    master.wait_for_url("**/recap")
    assert faults(master) == []


def tab_to(target):
    for _ in range(80):
        target.page.keyboard.press("Tab")
        if target.evaluate("target => target === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {target}")


def test_the_keyboard_alone_answers_narrates_and_undoes(start):
    table = start("alley")
    master = table.master
    keys = master.keyboard
    tab_to(option(master, "4"))
    table.act(master, lambda: keys.press("Enter"))
    expect(question(master)).to_be_focused()
    menu = master.locator("#aside-narrate > summary")
    tab_to(menu)
    keys.press("Enter")
    tab_to(master.locator("#aside-narrate input"))
    keys.type("Sirens.")
    table.act(master, lambda: keys.press("Enter"))
    expect(story(master)).to_contain_text("Sirens.")
    expect(menu).to_be_focused()
    tab_to(master.locator("#undo"))
    table.act(master, lambda: keys.press("Space"))
    expect(story(master)).not_to_contain_text("Sirens.")
    expect(master.locator("#undo")).to_be_focused()


def test_focus_stays_on_an_option_while_the_master_narrates(start):
    table = start("alley")
    player = table.player("Marshal")
    option(player, "3").focus()
    table.answer("narrate", text="Sirens.")
    expect(option(player, "3")).to_be_focused()


def test_only_new_events_are_announced_and_so_is_a_players_turn(start):
    table = start("ferry")
    player = table.player("Courier")
    player.get_by_role("log").evaluate(
        """(log) => {
            window.added = [];
            new MutationObserver((changes) => {
                for (const { addedNodes } of changes)
                    added.push(...[...addedNodes].map((node) => node.textContent.trim()));
            }).observe(log, { childList: true, subtree: true });
        }"""
    )
    table.answer("4")
    assert list(filter(None, player.evaluate("added"))) == ["Enforcer goes at speed 4."]
    expect(player.locator("#announcer")).to_have_text("Your turn: How fast does Courier go?")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_runners_glide_unless_less_motion_is_asked_for(start, motion, moves):
    table = start("tomb")
    page = table.screen(reduced_motion=motion)
    page.locator("body.ready").wait_for()
    page.evaluate(
        """() => {
            window.moving = [];
            for (const kind of ["transitionrun", "animationstart"])
                addEventListener(kind, ({ target }) => moving.push(target.id));
        }"""
    )
    table.answer("move")
    for _ in range(2):
        page.evaluate("new Promise(requestAnimationFrame)")
    moving = page.evaluate("moving")
    assert "runner-Archaeologist" in moving if moves else moving == []


def test_a_player_whose_character_has_left_picks_another(start):
    table = start("alley")
    table.answer("add", name="Ally", side="pursuers", hero="yes")
    player = table.player("Ally")
    table.answer("remove", runner="Ally")
    assert faults(player) == []
    player.locator("#unseated").get_by_role("button", name="Marshal").click()
    expect(player.locator(".you")).to_have_text("Marshal")
    expect(player.locator("#unseated")).to_have_count(0)


def test_the_name_in_a_phones_header_follows_an_undo_and_a_redo(start):
    table = start("alley")
    table.answer("add", name="Ally", side="pursuers", hero="yes")
    name = table.player("Ally").locator(".you")
    table.tap(table.master.locator("#undo"))
    expect(name).to_be_hidden()
    table.tap(table.master.locator("#redo"))
    expect(name).to_have_text("Ally")
