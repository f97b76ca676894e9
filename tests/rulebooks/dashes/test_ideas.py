"""Ideas, and what the Master's ruling on one does."""

import pytest

from tests.rulebooks.dashes.table import asked, facing, start
from tests.rulebooks.playing import rule, runner


@pytest.mark.parametrize(
    ("gain", "name", "field", "value"),
    [
        ("They gain 15 ft", "P1", "position", 15),
        ("The nearest rival loses 15 ft", "Q2", "position", 5),
        ("The nearest rival loses a turn", "Q2", "held", True),
        ("Their next roll has advantage", "P1", "advantage", True),
        ("They get one more free Dash", "P1", "free_dashes", 4),
    ],
)
def test_what_an_idea_gains(gain, name, field, value):
    chase = start([{}, {"position": 20}])
    rule(chase, "P1", gain=gain)
    assert getattr(runner(chase, name), field) == value
    assert asked(chase) == ("action", "Q1") and runner(chase, "Q1").position == 30


@pytest.mark.parametrize(
    ("cost", "field", "value"),
    [
        ("They lose 15 ft", "position", 15),
        ("Their next roll has disadvantage", "disadvantage", True),
        ("They gain a level of exhaustion", "exhaustion", 1),
    ],
)
def test_what_a_failed_idea_costs(cost, field, value):
    chase = start()
    rule(chase, "Q1", "Athletics", cost=cost)
    chase.answer("fail")
    assert getattr(runner(chase, "Q1"), field) == value


@pytest.mark.parametrize(
    ("edition", "check", "difficulty", "why"),
    [
        (2024, "Sailing", "easy", "Needs 10 or more on d20 + Sailing 6 − exhaustion 2: 75%"),
        (2024, "Stealth", "severe", "Needs 18 or more on d20 + Stealth 3 − exhaustion 2: 20%"),
        (2014, "Dexterity", "fair", "Needs 12 or more on d20 + Dexterity 3 with disadvantage: 36%"),
    ],
)
def test_an_idea_is_rolled_from_the_sheet(edition, check, difficulty, why):
    chase = start([{"dexterity": 3, "exhaustion": 1, "skills": {"sailing": 6}}], edition=edition)
    rule(chase, "Q1", check, difficulty=difficulty)
    assert (chase.prompt.why, chase.prompt.who) == (why, ["Q1"])


def test_an_idea_leaves_an_open_roll_as_it_was():
    chase = facing({"checks": ["athletics"], "dc": 15, "lose": 10})
    before = chase.prompt.why
    rule(chase, "Q1", "Stealth", gain="Their next roll has advantage")
    chase.answer("pass")
    assert chase.prompt.why == before == "Needs 15 or more on d20: 30%"
    chase.answer("pass")
    assert runner(chase, "Q1").advantage
