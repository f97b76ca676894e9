"""What players are shown: plain words, true numbers and a steady track."""

import re
from pathlib import Path

import pytest

import hotfoot
from tests.random_play import answer_at_random
from tests.rulebooks.hazards.table import Table, running, scenario
from tests.rulebooks.test_conformance import random_chases

JARGON = re.compile(
    r"\bTN\b|\bCT\b|bumps?\b|primary|hardening|scene change|\bscreens?\b|\d\(\d\)|!k"
)
CROWD = Path(__file__).parents[1] / "scenarios" / "hazards-crowd.toml"


def details(chase):
    return [option.detail for option in chase.prompt.options]


def test_each_speed_says_what_it_gains_and_risks():
    table = Table().play(16, 4)
    assert [one.split(" · ")[0] for one in details(table.chase)] == [f"Cover {n}" for n in "12345"]
    gains, risks = zip(*(one.split(" · ") for one in details(table.do(3).chase)), strict=True)
    assert gains == ("Lose 2", "Lose 1", "Keep pace", "Gain 1", "Gain 2")
    figures = [int(re.search(r"\d+", risk)[0]) for risk in risks]
    assert figures == sorted(set(figures))


@pytest.mark.parametrize("weather", [False, True])
def test_the_risk_at_speed_1_is_that_of_failing_the_one_card(weather):
    cards = [{"name": "Wall", "tn": 6, "slow": 1}, {"name": "Fog", "effect": "weather"}]
    chase = hotfoot.start(scenario(deck={"cards": cards}), seed=1, typed=["all"])

    def answer_until(question, side):
        while (chase.prompt.question, chase.prompt.side) != (question, side):
            chase.answer({"speed": 1, "face": "stop"}.get(chase.prompt.question, "auto"))

    chase.answer("standing", every="Fog", card="Fog" if weather else "Clear ground")
    answer_until("pursuit-card", "quarry")
    chase.answer("Fog")
    answer_until("speed", "quarry")
    chase.answer("set", what="quarry hand", to=1)
    shown = chase.prompt.find("1").detail
    answer_until("face", "quarry")
    assert chase.state.weather == weather
    assert f" {1 - chase.prompt.chance:.0%} risk" in shown


def test_more_obstacles_than_tries_is_a_certain_mishap():
    chase = hotfoot.start(scenario(deck={"cards": [{"name": "Wall", "slow": 1}]}), seed=1)
    while chase.prompt.side != "quarry":
        chase.answer("auto")
    chase.answer("set", what="quarry hand", to=2)
    assert ["100%" in detail for detail in details(chase)] == [False, False, True, True, True]


def test_a_card_shows_what_it_needs_from_whoever_faces_it():
    def rows():
        board = table.chase.board()
        return [(row.who, [face.detail for face in row.faces]) for row in board.rows]

    table = running((4, 2)).play("Obstacle")
    assert rows() == [(["Fox"], ["needs 7 or more"])]
    table.play(11)
    assert rows() == [(["Hound"], ["needs 4 or more"])]
    table.play(4, "Obstacle", 7, "Fence", 8, "Park Bench")
    assert rows() == [(["Fox"], ["needs 8 or more"]), (["Hound"], ["needs 6 or more"])]


def test_the_destination_stays_put_while_the_runners_approach_it():
    table = running((3, 3), destination=12)
    tracks = [table.chase.board().track] + [table.clear().chase.board().track for _ in range(3)]
    assert {(one.start, one.end) for one in tracks} == {(0, 17)}
    assert {mark.at for one in tracks for mark in one.marks if mark.kind == "finish"} == {17}
    assert [one.tokens[0].at for one in tracks] == [5, 6, 7, 8]


def test_with_no_destination_the_escape_line_ends_the_track():
    track = running((3, 3)).clear(2).chase.board().track
    assert (track.start, track.end, [mark.at for mark in track.marks]) == (2, 12, [12])


def test_every_screen_is_plain_and_whole_under_any_play():
    for chase, rng in random_chases(hotfoot.load_scenario(CROWD), range(6)):
        prompt, board = chase.prompt, chase.board()
        words = [prompt.text, prompt.why, prompt.stakes, prompt.rule, board.heading]
        words += [f"{one.label} {one.detail}" for one in [*prompt.options, *prompt.asides]]
        words += [f"{one.role} {one.summary}" for one in board.panels]
        words += [f"{one.label} {one.distance}" for one in board.endings]
        words += [face.detail for row in board.rows for face in row.faces]
        words += map(str, chase.tell(chase.history.steps[-3:]))
        assert not [text for text in words if JARGON.search(text)]
        shown = [name for token in board.track.tokens for name in token.who]
        standing = {one.name for one in chase.state.runners if one.is_standing()}
        assert len(shown) == len(set(shown)) and standing <= set(shown)
        if prompt.question in ("face", "retry", "check-card") and prompt.why.startswith("Needs"):
            assert prompt.why.startswith(board.rows[0].faces[0].detail.capitalize())
        answer_at_random(chase, rng)
