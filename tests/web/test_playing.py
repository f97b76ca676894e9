import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import hotfoot
from hotfoot import scenarios
from hotfoot.web.table.markdown import escaped
from tests.random_play import fill
from tests.web.seat import Seat, start

EXAMPLES = [path.stem for path in scenarios.examples()]


@pytest.mark.parametrize("example", EXAMPLES)
def test_players_alone_can_play_every_prompt_that_is_theirs(host, master, stranger, example):
    table, rng = start(master, example, typed=["all"]), random.Random(1)
    chase, players = asyncio.run(host.chases.open(table.key)).chase, {}
    for _ in range(40):
        if chase.over:
            break
        option, seat = rng.choice(chase.prompt.options or [None]), table
        for name in ((option and option.who) or chase.prompt.who)[:1]:
            seat = players[name] = players.get(name) or table.invite(stranger, "player", name)
        assert seat.view["prompt"]["yours"]
        assert seat.client.get(f"/table/{seat.key}").status_code == 200
        answered = seat.answer(option.key, **fill(option, rng)) if option else seat.answer("auto")
        assert answered.status_code == 200, answered.text
    assert players


def test_a_stale_or_repeated_answer_is_applied_once_and_the_other_sender_told(master):
    table = start(master)
    number = table.view["number"]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: table.answer(3, number), range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert "moved on" in table.answer(3, number).json()["detail"]
    assert sum("goes at speed" in line["text"] for line in table.view["story"]) == 1


def test_an_illegal_answer_is_explained_and_changes_nothing(master):
    table = start(master)
    before = table.view
    refused = table.answer("set", what="range", to=99)
    assert (refused.status_code, refused.json()["detail"]) == (422, "range must be from 1 to 11.")
    assert table.view == before


def test_adding_and_removing_a_runner_leaves_the_prompt_with_its_runner(master):
    table = start(master)
    table.answer(3), table.answer(3)
    asked = table.view["prompt"]
    assert table.answer("add", name="Aaron", side="quarry").is_success
    assert table.answer("remove", runner="Accomplice").is_success
    assert table.view["prompt"] == asked


def test_switching_one_character_leaves_the_rest_of_the_side(master, stranger):
    table = start(master, "market", typed=["all"])
    watchman = table.invite(stranger, "player", "Watchman")
    sergeant = table.invite(stranger, "player", "Sergeant")
    assert watchman.post("switch", control="typed", who="Watchman", on=False).is_success
    assert [seat.view["switches"][0]["typed"] for seat in (watchman, sergeant)] == [False, True]


def test_a_web_chase_and_a_terminal_save_are_the_same_record(master, tmp_path):
    table = start(master)
    table.answer(2)
    (tmp_path / "chase.json").write_bytes(master.get(f"/api/chases/{table.key}/export").content)
    chase = hotfoot.resume(tmp_path / "chase.json")
    chase.answer(5)
    imported = master.post("/api/chases/import", content=chase.record.to_bytes()).json()
    assert Seat(master, imported["id"]).view["prompt"]["text"] == chase.prompt.text


def test_a_rematch_has_a_whole_deck_and_takes_the_seats_along(host, master, stranger):
    table = start(master, automatic=["quarry"])
    player = table.invite(stranger, "player", "Marshal")
    while not table.view["outcome"]:
        table.answer("auto")
    again = master.post(f"/api/chases/{table.key}/rematch").json()["id"]
    assert asyncio.run(host.chases.open(again)).chase.state.pursuit_deck.left == 54
    assert player.view["outcome"] is None and player.view["prompt"]["yours"]
    assert table.view["outcome"]


def test_names_and_narration_stay_text_in_pages_and_the_recap(master):
    name = "<img src=x> *a*"
    keys = {"rules": "hazards", "quarry": [{"name": name}], "pursuers": [{"name": "B"}]}
    table = start(master, scenario=keys | {"title": name})
    table.answer("narrate", text="# [x](http://y) <script>")
    for path in (
        "/",
        f"/table/{table.key}",
        f"/table/{table.key}/recap",
        f"/chases/{table.key}/seats",
    ):
        page = master.get(path).text
        assert "&lt;img src=x&gt;" in page and "<img src=x" not in page and "<script>" not in page
    recap = master.get(f"/table/{table.key}/recap.md").text
    assert r"- \# \[x\](http\://y) \<script\>" in recap and "| Start | 5 |" in recap


@pytest.mark.parametrize("text", ["1. one", "- two", "`three`", "a|b &amp; ~~c~~ ![d](e) <f>"])
def test_escaped_markdown_renders_as_it_was_typed(text):
    from markdown_it import MarkdownIt

    _, inline, _ = MarkdownIt("commonmark").enable("strikethrough").parse(escaped(text))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_a_recap_charts_no_opening_position_that_a_card_had_yet_to_set(master):
    table = start(master, "market")
    assert master.get(f"/table/{table.key}/recap").is_success
    while "Minute 2" not in table.view["board"]["heading"] and not table.view["outcome"]:
        table.answer("auto")
    chart = master.get(f"/table/{table.key}/recap.md").text.split("\n\n")[2]
    assert "| Gap (1 is caught, 6 is away) |" in chart and "| 1 |" in chart and "Start" not in chart


def test_a_recap_draws_no_line_through_one_point(master):
    table = start(master, "alley")
    page = master.get(f"/table/{table.key}/recap").text
    assert "<figure" not in page and '<div class="card">' not in page
    while table.view["board"]["heading"].startswith("Round 1") and not table.view["outcome"]:
        table.answer("auto")
    assert "<figure" in master.get(f"/table/{table.key}/recap").text
