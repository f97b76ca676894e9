"""What the screens are given: the track, the buttons and the dice."""

import pytest

from hotfoot.engine.prompts import Result
from tests.rulebooks.dashes.table import start


def share(track, at):
    return (at - track.start) / (track.end - track.start)


@pytest.mark.parametrize(("keys", "kind"), [({"destination": 350}, "finish"), ({}, "escape")])
def test_the_line_stays_put_while_the_runners_come_on(keys, kind):
    chase, shares = start([{"constitution": 5}], [{"constitution": 5}], escape=150, **keys), []
    for _ in range(4):
        track = chase.board().track
        assert [share(track, mark.at) for mark in track.marks if mark.kind == kind] == [7 / 8]
        shares.append(share(track, track.tokens[1].at))
        chase.answer("dash")
        chase.answer("dash")
    assert shares == sorted(set(shares)) and shares[0] >= 0 and shares[-1] > 0.4


def test_a_runner_who_overshoots_the_finish_is_still_on_the_track():
    chase = start(destination=40)
    chase.answer("dash")
    track = chase.board().track
    assert share(track, 40) == 7 / 8 and track.tokens[0].at == track.end == 90


def test_each_action_says_what_it_gains_and_risks():
    chase = start([{"bonus_dash": True, "constitution": -2}])
    assert [option.detail for option in chase.prompt.options] == [
        "90 ft · 55% risk of exhaustion",
        "60 ft · uses a free Dash, leaving 0",
        "30 ft · saves your breath",
        "60 ft · uses a free Dash, leaving 0 · the Master says what comes of it",
        "30 ft · the Master says what comes of it",
    ]


def test_advantage_is_named_and_the_roll_may_be_only_stated():
    chase = start([{"dexterity": 2}], gap=70, sight=60, hiding="good")
    chase.answer("run")
    chase.answer("run")
    entry = chase.prompt.entry
    assert entry.is_check and entry.samples == ["fail", "pass"]
    assert entry.hint.startswith("Roll d20 with advantage.")
    assert entry.shown(14) == Result("14", "d20 with advantage", sum="+ 2 = 16", needs="11 or more")
