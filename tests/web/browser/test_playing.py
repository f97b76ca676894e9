from collections import Counter
from statistics import median

import pytest
from playwright.sync_api import expect

from tests.web.browser.checks import sideways_overflow
from tests.web.browser.table import entry, open_aside, option, question, story


@pytest.fixture
def server(shared_server):
    return shared_server


MARKUP = """<img src=x onerror=alert(1)>"'&lt;"""


def play_to_the_end(table, hero):
    """Everyone takes the first option, or speed 4. Gives the player's taps in each round."""
    master, player, screen = table.master, table.player(hero), table.screen()
    taps = Counter()
    view = table.agree()
    for _ in range(100):
        if not (prompt := view["prompt"]):
            break
        keys = [one["key"] for one in prompt["options"]]
        theirs = hero in prompt["who"]
        assert player.locator(".prompt button").count() == (len(keys) if theirs else 0)
        assert screen.locator("#table button").count() == 0
        assert question(screen).text_content() == prompt["text"]
        assert sideways_overflow(player) == 0
        taps[table.call("GET", "/api/chases")[0]["round"]] += theirs
        view = table.choose(player if theirs else master, "4" if "4" in keys else keys[0])
    assert view["outcome"]
    expect(screen.locator(".outcome")).to_have_text(view["outcome"])
    for page in (master, player):
        expect(question(page)).to_have_text(view["outcome"])
        expect(story(page)).to_contain_text(view["story"][-1]["text"])
    return taps


@pytest.mark.parametrize(
    ("example", "hero"),
    [
        ("tomb", "Archaeologist"),
        ("market", "Thief"),
        ("getaway", "Wheelman"),
        ("smokestacks", "Mail pilot"),
    ],
)
def test_a_master_and_a_player_play_to_the_end_while_a_screen_follows(start, example, hero):
    assert play_to_the_end(start(example), hero).total() > 0


def test_hazards_plays_to_the_end_and_a_usual_round_takes_a_player_six_taps_at_most(start):
    taps = play_to_the_end(start("alley", seed=6), "Marshal")
    assert len(taps) >= 3
    assert 1 <= median(taps.values()) <= 6


def places(page):
    """Each runner's name and where the figure is drawn, from the left."""
    return [
        (runner.locator("text").first.text_content(), runner.locator(".figure").bounding_box())
        for runner in page.locator("#track .runner").all()
    ]


def test_runners_who_draw_level_and_overtake_are_each_shown_once_in_their_place(start):
    table = start("tomb")
    master, _ = table.master, table.open(table.link("player", "Looter"))
    for spaces, lead in ((5, -1), (10, 0), (10, 1)):
        table.aside(master, "push", party="Archaeologist", spaces=spaces)
        for page in table.pages:
            drawn = sorted(places(page), key=lambda place: place[0])
            assert [name for name, _ in drawn] == ["Archaeologist", "Looter"]
            (_, one), (_, other) = drawn
            gap = round(one["x"] - other["x"])
            assert (gap > 0) - (gap < 0) == lead
            assert abs(one["y"] - other["y"]) >= one["height"]


def test_a_player_takes_an_aside_for_their_own_runner_during_anothers_prompt(start):
    table = start("alley")
    player = table.player("Marshal")
    table.choose(player, "4")
    asked = table.answer("4")["prompt"]
    assert asked["who"] == ["Saboteur"]
    expect(player.locator("#aside-peel")).to_have_count(0)
    view = table.aside(player, "halt-side")
    assert view["prompt"]["text"] == asked["text"]
    expect(story(player)).to_contain_text("Marshal stops for the round")


def test_a_supporter_picks_targets_and_passes_the_turn(start):
    table = start("tomb")
    player = table.player("Pilot")
    table.answer("turn", party="Pilot")
    table.choose(player, "obstruct")
    player.get_by_role("checkbox", name="Looter").check()
    table.choose(player, "targets")
    expect(story(player)).to_contain_text("tries to hold up Looter")
    assert table.choose(player, "go-2")["prompt"]["who"] == ["Looter"]


def test_a_supporter_teams_up(start):
    table = start("tomb")
    player = table.player("Pilot")
    before = len(table.view["story"])
    told = table.aside(player, "join", team="Archaeologist")["story"][before:]
    assert any("Pilot" in line["text"] and "Archaeologist" in line["text"] for line in told)


def type_real_things(table, player):
    switch = player.get_by_role("switch", name="Real dice and cards")
    table.tap(switch)
    expect(switch).to_be_checked()


def refused(table, page, text, reason):
    before = table.view
    entry(page).fill(text)
    entry(page).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(reason)
    expect(entry(page)).to_have_value(text)
    assert table.view == before


def test_real_dice_are_switched_on_mid_chase_and_an_impossible_roll_is_refused(start):
    table = start("tomb")
    player = table.player("Archaeologist", allow=["422"])
    type_real_things(table, player)
    table.choose(player, "rush")
    refused(table, player, "99", "30")
    table.type(player, "20")
    expect(story(player)).to_contain_text("20 on 2d12+d6")
    expect(player.get_by_role("alert", include_hidden=True)).to_be_empty()


def test_real_cards_are_typed_as_people_write_them_and_none_is_turned_twice(start):
    table = start("market", typed=["Thief"])
    player = table.player("Thief", allow=["422"])
    table.type(player, "qh")
    expect(entry(player)).to_be_focused()
    expect(entry(player)).to_be_empty()
    refused(table, player, "queen of hearts", "Q♥")
    table.type(player, "10♠")
    table.type(player, "two of clubs")
    expect(story(player)).to_contain_text("Q♥, 10♠ and 2♣")


def test_the_prompt_stays_with_its_runner_when_others_come_and_go(start):
    table = start("tomb")
    master, player = table.master, table.player("Archaeologist")
    asked = question(player).text_content()
    table.aside(master, "add", name="Rival")
    expect(player.locator("#track .runner")).to_have_count(3)
    expect(question(player)).to_have_text(asked)
    table.aside(master, "remove", member="Looter")
    expect(player.locator("#track .runner")).to_contain_text(["Archaeologist", "Rival"])
    expect(player.locator("#track .runner")).to_have_count(2)
    expect(question(player)).to_have_text(asked)
    table.choose(player, "move")
    expect(story(master)).to_contain_text("Archaeologist gains")


def test_a_double_tap_answers_once_even_if_the_next_prompt_is_already_under_the_finger(start):
    table = start("alley")
    master = table.open(f"/table/{table.id}")
    master.clock.install()
    master.clock.pause_at("2100-01-01")  # However slow the machine, the taps are close together.
    table.choose(master, "3")
    box = option(master, "3").bounding_box()
    master.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    master.clock.resume()
    table.choose(master, "2")
    expect(story(master)).to_contain_text("Marshal goes at speed 3")
    expect(story(master)).to_contain_text("Saboteur settles on speed 2")


def test_of_two_answers_at_once_one_is_applied_and_the_other_sender_is_told(start):
    table = start("alley")
    master, player = table.master, table.player("Marshal", allow=["409"])
    held = []
    player.route("**/answer", lambda route: held.append(route))
    with player.expect_request("**/answer"):
        option(player, "5").click()
    after = table.choose(master, "2")
    held[0].continue_()
    expect(player.get_by_role("alert")).to_contain_text("already moved on")
    assert table.agree() == after
    expect(story(player)).to_contain_text("Marshal goes at speed 2")


def test_undo_and_redo_put_every_screen_back_exactly_even_across_the_end(start):
    table = start("alley")
    master, player = table.master, table.player("Marshal")

    def shown():
        return player.locator("#table").inner_text()

    seen = [shown()]
    table.choose(player, "4")
    seen.append(shown())
    table.aside(master, "end", outcome="escaped")
    seen.append(shown())
    assert len(set(seen)) == 3
    for move, place in (("Undo", 1), ("Undo", 0), ("Redo", 1), ("Redo", 2)):
        table.tap(master.get_by_role("button", name=move, exact=True))
        assert shown() == seen[place]


def test_markup_in_names_and_narration_stays_text(start):
    table = start("tomb")
    master = table.master
    table.aside(master, "add", name=MARKUP, hero="yes")
    player = table.player(MARKUP)
    table.aside(master, "narrate", text=f"</p>{MARKUP}")
    master.get_by_role("button", name="Players").click()
    expect(master.get_by_role("dialog")).to_contain_text(MARKUP)
    for page in table.pages:
        expect(story(page)).to_contain_text(f"</p>{MARKUP}")
        expect(page.locator("#panels")).to_contain_text(MARKUP)
        expect(page.locator("img[onerror]")).to_have_count(0)
    player.goto(f"{player.url}/recap")
    expect(player.locator("main")).to_contain_text(f"</p>{MARKUP}")


def test_half_typed_text_and_its_focus_survive_what_others_do(start):
    table = start("tomb", typed=["Archaeologist"])
    master, player = table.master, table.player("Archaeologist")
    narration = open_aside(master, "narrate").get_by_role("textbox")
    narration.press_sequentially("The roof")
    table.choose(player, "rush")
    entry(player).press_sequentially("1")
    master.keyboard.type(" caves in.")
    table.act(master, lambda: master.keyboard.press("Enter"))
    expect(story(player)).to_contain_text("The roof caves in.")
    player.keyboard.type("7")
    table.act(player, lambda: player.keyboard.press("Enter"))
    expect(story(master)).to_contain_text("17 on 2d12+d6")
