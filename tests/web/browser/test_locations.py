import re

import pytest
from playwright.sync_api import expect

from tests.web.browser.checks import sideways_overflow
from tests.web.browser.table import option, question, story


@pytest.fixture
def server(shared_server):
    return shared_server


def test_a_master_and_two_players_play_to_the_end_and_one_rolls_real_dice(start):
    table = start("marsh", typed=["Nurse"])
    master = table.master
    players = {name: table.player(name) for name in ("Nurse", "Antiquarian")}
    typed, asked, view = ["40 5", "hard success", "90"], set(), table.agree()
    for _ in range(80):
        if not (prompt := view["prompt"]):
            break
        (name,) = prompt["who"]
        page = players.get(name, master)
        asked.add(name)
        for other in players.values():
            assert (other.locator(".prompt button").count() > 0) == (other is page)
            assert sideways_overflow(other) == 0
        if prompt["hint"]:
            typed.append(typed.pop(0))
            view = table.type(page, typed[-1])
            continue
        first = prompt["options"][0]["key"]
        if first.startswith("go-"):
            expect(option(page, first)).to_contain_text(re.compile(r"Needs \d+ or less · \d+%"))
        view = table.choose(page, first)
    assert view["outcome"] and asked == {"Nurse", "Antiquarian", "The wet thing"}
    for page in table.pages:
        expect(question(page)).to_have_text(view["outcome"])
        expect(story(page)).to_contain_text("rolled 45, needed 60 or less on CON")
        expect(page.get_by_text("Carry back")).to_be_visible()


def test_a_player_locks_a_door_and_the_master_enters_it(start):
    table = start("marsh")
    master, player = table.master, table.player("Nurse")
    table.choose(player, "other")
    assert player.locator(".prompt button").count() == 0
    table.choose(master, "barrier")
    master.locator('#turn [name="what"]').fill("A sluice gate")
    table.choose(master, "barrier")
    expect(story(player)).to_contain_text("is barred: A sluice gate.")


def test_set_up_gives_a_chase_at_once(visit):
    page = visit("/setup/locations")
    expect(page.get_by_label("Everyone runs")).to_be_checked()
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/table/*")
    expect(question(page)).to_contain_text("action")
    expect(page.get_by_text("Bolted gate").first).to_be_visible()
