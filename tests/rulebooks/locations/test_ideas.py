"""Ideas, and what the Master's ruling on one does."""

import pytest

from tests.random_play import told
from tests.rulebooks.locations.table import (
    CAR,
    at_the_speed_rolls,
    barrier,
    each,
    hazard,
    start,
    turn,
)
from tests.rulebooks.playing import rule, runner, story


def test_an_idea_gets_past_a_barrier_for_no_action():
    chase = start(route=[barrier(), hazard(text="Wet stones."), {}])
    rule(chase, "Q1")
    assert each(chase, "at") == [1, -2] and turn(chase) == (1, "Q1", 1)
    assert story(chase).endswith("Wet stones.")


def test_nobody_is_moved_past_a_quarry_or_before_the_start():
    for chase in (start(lead=0), at_the_speed_rolls()):
        before = each(chase, "at")
        rule(chase, "P1")
        assert each(chase, "at") == before


def test_the_nearest_rival_is_the_one_delayed():
    chase = start(pursuers=[{"location": -5}, {"location": -1}])
    rule(chase, "Q1", gain="The nearest rival loses 3 actions")
    assert each(chase, "owed") == [0, 0, 3]


def test_what_a_passenger_wins_goes_to_the_driver():
    chase = start([CAR, {"rides_with": "Q1"}], [CAR])
    rule(chase, "Q2")
    rule(chase, "Q2", gain="Their next roll has a bonus die")
    assert (runner(chase, "Q1").at, runner(chase, "Q1").helped) == (1, 1)


@pytest.mark.parametrize(
    ("cost", "field", "value"),
    [("They lose 3 actions", "owed", 3), ("They take 2 damage", "hp", 8)],
)
def test_what_a_failed_idea_costs(cost, field, value):
    chase = start()
    rule(chase, "P1", "DEX", cost=cost)
    chase.answer("fail")
    assert getattr(runner(chase, "P1"), field) == value


@pytest.mark.parametrize(
    ("difficulty", "why"),
    [
        ("easy", "Needs 60 or less (Occult 60) on d100 with a bonus die: 84%"),
        ("fair", "Needs 60 or less (Occult 60) on d100: 60%"),
        ("hard", "Needs 30 or less (half of Occult 60) on d100: 30%"),
        ("severe", "Needs 12 or less (a fifth of Occult 60) on d100: 12%"),
    ],
)
def test_an_idea_is_rolled_from_the_sheet(difficulty, why):
    chase = start(pursuers=[{"hero": True, "skills": {"occult": 60}}])
    rule(chase, "P1", "Occult", difficulty=difficulty)
    assert (chase.prompt.why, chase.prompt.who) == (why, ["P1"])


def test_a_bonus_die_that_is_won_during_a_roll_is_kept_for_the_next():
    chase = start(route=[hazard(), {}, {}])
    chase.answer("go-dex")
    rule(chase, "Q1", gain="Their next roll has a bonus die")
    chase.answer("regular success")
    assert (runner(chase, "Q1").at, runner(chase, "Q1").helped) == (1, 1)


def test_a_check_is_dropped_if_an_idea_gets_them_past():
    chase = start(route=[hazard(), {}, {}])
    chase.answer("go-dex")
    rule(chase, "Q1")
    assert runner(chase, "Q1").at == 1 and turn(chase) == (1, "P1", 1)
    assert not told(chase, "passed") and not told(chase, "stumbled")


@pytest.mark.parametrize("rolls", [[], ["extreme success"]])
def test_a_grab_is_dropped_if_an_idea_gets_the_quarry_clear(rolls):
    chase = start(lead=0)
    for answer in ["wait", "grab", *rolls]:
        chase.answer(answer)
    rule(chase, "Q1")
    assert turn(chase) == (2, "Q1", 1) and each(chase, "at") == [1, 0]
    assert not told(chase, "dodged") and not told(chase, "missed")


def test_the_road_keeps_its_length_as_the_pursuers_come_on():
    chase = start()
    rule(chase, "P1")
    assert runner(chase, "P1").at == -1
    assert [stage.number for stage in chase.board().route] == list(range(-2, 9))
