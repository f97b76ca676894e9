"""The recap as a page, and as one file to share."""

import io
import re
from base64 import b64decode

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont

from hotfoot.files import pictures
from tests.web.hidden_figures import SCENARIOS, figures_in
from tests.web.party import picture
from tests.web.seat import start

MARKUP = '</style></title><img src=x onerror="a()">'
SIDES = {"quarry": [{"name": "Fox"}], "pursuers": [{"name": "Hound", "hero": True}]}


@pytest.fixture(autouse=True)
def rough_odds(host, monkeypatch):
    async def work(job, *arguments):
        return job(*arguments)

    monkeypatch.setattr("hotfoot.odds.swings._RUNS", 10)
    monkeypatch.setattr(host.odds_workers, "work", work)


def fetched(seat, path="recap.html"):
    return seat.client.get(f"/table/{seat.key}/{path}").raise_for_status().text


def parsed(seat, path="recap.html"):
    return BeautifulSoup(fetched(seat, path), "lxml")


def texts(page, selector):
    return [" ".join(one.text.split()) for one in page.select(selector)]


@pytest.mark.parametrize("example", ["getaway", "cutpurse", "docks", "rooftops", "tomb", "market"])
def test_the_file_needs_nothing_else_and_leads_nowhere(master, example):
    table = start(master, example, automatic=["all"], seed=918273645)
    reply = master.get(f"/table/{table.key}/recap.html")
    assert re.fullmatch(r"attachment; .*\.html", reply.headers["content-disposition"])
    assert table.key not in reply.text and "918273645" not in reply.text
    page = BeautifulSoup(reply.text, "lxml")
    assert not page.select("script, link, a, form, iframe, [src]")
    ids = {f"#{one['id']}" for one in page.select("[id]")}
    assert all(one["href"] in ids or one["href"][:5] == "data:" for one in page.select("[href]"))
    assert {url[:5] for url in re.findall(r"url\((.*?)\)", page.style.text)} == {"data:"}
    assert "@import" not in page.style.text and "prefers-color-scheme: dark" in page.style.text
    assert sorted(texts(page, ".recap-side b")) == sorted(one.name for one in table.chase.cast)
    assert all(texts(page, ".recap-fate")) and page.select("#turning-point")
    told = [one.text for one in table.chase.story() if one.tone not in ("heading", "opening")]
    assert [one.contents[0].strip() for one in page.select(".recap-round p")] == told
    assert len(reply.content) < 400_000


def test_the_served_page_has_nothing_that_its_policy_would_block(master):
    page = parsed(start(master, automatic=["all"]), "recap")
    assert page.select(".recap-drawing") and not page.select("style, [style], script:not([src])")


def test_the_file_has_its_own_pictures_and_the_letters_that_it_needs(master):
    quarry = [{"name": "Łucja", "portrait": picture(pictures.PORTRAIT)}]
    scenario = {"rules": "dashes", **SIDES, "quarry": quarry, "prep": {"picture": picture()}}
    page = parsed(start(master, scenario=scenario))
    for selector in (".recap-backdrop image", "#face-0 image"):
        assert page.select_one(selector)["href"].startswith("data:image/webp;base64,")
    fonts = re.findall(r"font/woff;base64,(.*?)\)", page.style.text)
    assert fonts
    for font in fonts:
        letters = TTFont(io.BytesIO(b64decode(font))).getBestCmap()
        assert ord("Ł") in letters and ord("Ø") not in letters


@pytest.mark.parametrize("name", SCENARIOS)
def test_even_the_masters_file_has_no_hidden_figure(master, name):
    table = start(master, scenario=SCENARIOS[name])
    for _ in range(30):
        table.answer("auto")
    table.answer("end", outcome="caught")
    table.post("secrets", hide_figures=True)
    page = parsed(table)
    page.style.decompose()
    assert figures_in(str(page)) == [] and page.select("#swings .chart")


def test_the_masters_file_has_the_figures_only_while_the_players_see_them(master):
    table = start(master, scenario=SCENARIOS["dashes"], automatic=["all"])
    assert "of 873 hit points" in fetched(table)
    table.post("secrets", hide_figures=True)
    assert "of 873 hit points" not in fetched(table)
    assert "of 873 hit points" in fetched(table, "recap")


def test_the_masters_file_has_none_of_their_notes(master):
    beggar = {"name": "Beggar", "copies": 9, "secret": "A lookout"}
    beats = [{"round": 1, "text": "The bridge goes up."}, {"round": 1, "text": "A bell tolls."}]
    prep = {"stakes": "The ledger", "notes": "It is forged.", "beats": beats}
    place = {"name": "Lane", "cards": [beggar]}
    table = start(master, scenario={"rules": "hazards", "place": place, "prep": prep, **SIDES})
    table.answer("narrate", text="A bell tolls.")
    for _ in range(10):
        table.answer("auto")
    file = fetched(table)
    assert all(one in file for one in ("Beggar", "The ledger", "A bell tolls."))
    assert not [one for one in ("A lookout", "is forged", "The bridge") if one in file]


@pytest.mark.parametrize("path", ["swings", "recap.html", "recap.md"])
def test_players_get_the_odds_at_the_end_unless_figures_are_hidden(master, stranger, path):
    table = start(master, scenario={"rules": "hazards", **SIDES})
    player = table.invite(stranger, "player", "Hound")

    def sees():
        return "chance of escape" in fetched(player, path)

    assert not sees()
    table.answer("end", outcome="caught")
    assert sees()
    table.post("secrets", hide_figures=True)
    assert not sees() and player.key not in fetched(player, path)
    table.post("secrets", share_odds=True)
    assert sees()
    table.post("secrets", hide_figures=False, share_odds=False)
    table.rewind("undo")
    assert not sees()


def test_what_users_wrote_stays_text(master):
    racers = [{"name": MARKUP, "position": 60}, {"name": "Hare", "position": 5}]
    prep = {"stakes": MARKUP, "opening": MARKUP}
    scenario = {"rules": "stunts", "title": MARKUP, "racers": racers, "prep": prep}
    table = start(master, scenario=scenario)
    table.answer("narrate", text=MARKUP)
    table.answer("set", what="Hare's position", to=200).raise_for_status()
    table.post("switch", control="automatic", who="all", on=True)
    page = parsed(table)
    places = ["title", "h1", ".recap-stakes", ".recap-verdict", ".recap-opening", "#turning-point"]
    for place in [*places, ".recap-side b", "figcaption", ".tone-master"]:
        assert MARKUP in page.select_one(place).text, place
    for path in ("recap.html", "recap", "swings"):
        assert not parsed(table, path).select("[onerror]")


def test_a_race_lists_its_racers_in_the_order_in_which_they_stand(master):
    racers = [{"name": f"At {at}", "position": at} for at in (200, 5, 100)]
    page = parsed(start(master, scenario={"rules": "stunts", "racers": racers}, automatic=["all"]))
    assert texts(page, ".recap-side b") == ["At 5", "At 100", "At 200"]
    assert texts(page, ".recap-verdict strong") == ["At 5 wins!"]


def test_an_unfinished_chase_has_no_winner_and_no_turning_point(master):
    page = parsed(start(master))
    assert texts(page, ".recap-verdict") == ["To be continued… The chase is still on."]
    assert set(texts(page, ".recap-fate")) == {"still running"}
    assert not page.select("#turning-point, .recap-side h3 span")


def test_a_very_long_chase_folds_all_but_its_first_and_last_rounds(master):
    racers = [{"name": name, "position": 900} for name in ("Hare", "Tortoise")]
    table = start(master, scenario={"rules": "stunts", "racers": racers}, automatic=["all"])
    page, last = parsed(table, "recap"), table.chase.round
    assert len(page.select("details")) == last
    assert texts(page, "details[open] summary > b") == ["Round 1", f"Round {last}"]
    assert texts(page, ".chart text")[-1] == str(last)
