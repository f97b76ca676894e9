"""Ideas, and what the Master's ruling on one does."""

import pytest

from tests.random_play import told
from tests.rulebooks.obstacles.table import place, roll, start, stops
from tests.rulebooks.playing import rule, runner

PAST = "Their side gets past the obstacle"
HINDER = "The other side loses a turn or a point"


@pytest.mark.parametrize(
    ("gain", "then"),
    [("Their side gains 1 point", (1, 1)), ("Their side gains 2 points", (1, 2)), (PAST, (2, 0))],
)
def test_an_idea_takes_the_side_on_and_costs_no_turn(gain, then):
    chase = start()
    rule(chase, "P2", gain=gain)
    assert place(chase.state.pursuers) == then and chase.prompt.who == ["P1", "P2", "P3", "P4"]


def test_a_steady_side_that_is_hindered_loses_one_turn():
    chase = start()
    rule(chase, "P1", gain=HINDER)
    roll(chase, 5, 5, 5, 5)
    assert (chase.round, chase.state.quarry.stage) == (2, 3)
    roll(chase, 5, 5, 5, 5)
    assert (chase.round, chase.state.quarry.stage) == (3, 4)


def test_steady_pursuers_can_be_held_up_on_open_ground():
    chase = start(4, 1, rolling="quarry")
    rule(chase, "Q1", gain=HINDER)
    roll(chase, 5, 5, 5, 5)
    assert chase.state.pursuers.stage == 0 and chase.story()[-2].text == "P1 is held up."


def test_a_rolling_side_that_is_hindered_loses_a_point():
    chase = start()
    roll(chase, 20)
    rule(chase, "Q1", gain=HINDER)
    assert place(chase.state.pursuers) == (1, 1)


def test_an_idea_can_earn_a_hero_point():
    chase = start()
    rule(chase, "P1", gain="They earn a hero point")
    assert runner(chase, "P1").hero_points == 1


def test_a_failed_idea_can_cost_a_point_or_a_turn():
    chase = start()
    roll(chase, 20)
    for cost in ("Their side loses 1 point", "It uses up their turn, if they have one"):
        rule(chase, "P2", "Athletics", cost=cost)
        chase.answer("fail")
    assert place(chase.state.pursuers) == (1, 1) and chase.prompt.who == ["P3", "P4"]


@pytest.mark.parametrize(
    ("difficulty", "dc", "chance"),
    [("easy", 18, 0.6), ("fair", 20, 0.5), ("hard", 22, 0.4), ("severe", 25, 0.25)],
)
def test_an_idea_is_rolled_from_the_sheet_at_the_levels_dc(difficulty, dc, chance):
    chase = start(level=5)
    rule(chase, "P3", "Athletics", difficulty=difficulty)
    assert chase.prompt.why == f"Needs {dc} or more on d20 + Athletics 9: {chance:.0%}"
    assert (chase.prompt.who, chase.prompt.entry.samples) == (["P3"], ["fail", "pass"])


def test_an_open_check_still_counts_after_an_idea():
    chase = start()
    chase.answer("P1: athletics")
    rule(chase, "P2")
    chase.answer("success")
    assert place(chase.state.pursuers) == (1, 2)


def test_a_check_at_an_obstacle_that_is_cleared_meanwhile_is_dropped():
    chase = start()
    chase.answer("P1: athletics")
    rule(chase, "P2", gain=PAST)
    assert chase.prompt.question == "turn" and "P1" in chase.prompt.who
    assert place(chase.state.pursuers) == (2, 0) and not told(chase, "success")


def test_no_hero_point_is_spent_once_the_master_has_taken_it():
    chase = start(1, [{"hero_points": 1}, {}])
    roll(chase, 5)
    chase.answer("set", what="P1's hero points", to=0)
    assert chase.prompt.who == ["P2"] and runner(chase, "P1").hero_points == 0


def test_captors_keep_their_faces_on_the_board():
    chase = start()
    rule(chase, "P1", gain=PAST)
    rule(chase, "P1", gain=PAST)
    tokens = [token for stop in stops(chase.board()) for token in stop.tokens]
    assert chase.outcome == "caught"
    assert [token.who for token in tokens] == [["Q1"], ["P1", "P2", "P3", "P4"]]
