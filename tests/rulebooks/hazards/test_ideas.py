"""The Master's rulings on players' ideas."""

import pytest

from hotfoot import chases
from hotfoot.rulebooks.hazards.ideas import IDEAS
from tests.rulebooks.hazards.table import Table, running

GAINS, COSTS = (
    {effect.key: effect.label for effect in effects(Table().scene)}
    for effects in (IDEAS.gains, IDEAS.costs)
)


def figures(table):
    return table.scene.gap, table.covered, table.hands, (table["Fox"].pool, table["Hound"].pool)


@pytest.mark.parametrize(
    ("who", "gain", "after"),
    [
        ("Fox", "ground", (7, (2, 0), (3, 1), (16, 16))),
        ("Hound", "ground", (3, (0, 2), (3, 1), (16, 16))),
        ("Fox", "cards", (5, (0, 0), (4, 1), (16, 16))),
        ("Hound", "cards", (5, (0, 0), (3, 3), (16, 16))),
        ("Fox", "hinder", (5, (0, 0), (3, 0), (16, 16))),
        ("Hound", "wear", (5, (0, 0), (3, 1), (13, 16))),
    ],
)
def test_a_gain(who, gain, after):
    table = running(hands=(3, 1)).do("ruling", runner=who, gain=GAINS[gain])
    assert (figures(table), table.asked) == (after, "pursuit-card")
    assert chases.parse_chase(table.chase.record.to_bytes(), "save").story() == (
        table.chase.story()
    )


@pytest.mark.parametrize(
    ("cost", "after"),
    [
        ("lose-ground", (4, (0, 1), (4, 4), (16, 16))),
        ("lose-card", (5, (0, 0), (3, 4), (16, 16))),
        ("tire", (5, (0, 0), (4, 4), (13, 16))),
    ],
)
def test_a_cost(cost, after):
    table = running().do("ruling", runner="Fox", check="Athletics", cost=COSTS[cost])
    assert figures(table.do("fail")) == after


@pytest.mark.parametrize(
    ("check", "difficulty", "why"),
    [
        ("Athletics", "easy", "Needs 6 or more (easy 2 + speed 4) on Athletics, best of 3d8"),
        ("Stealth", "hard", "Needs 8 or more (hard 4 + speed 4) on Stealth, best of 2d10"),
        ("Strength", "severe", "Needs 10 or more (severe 6 + speed 4) on Strength, 1d8"),
    ],
)
def test_the_roll_is_as_hard_as_an_obstacle_of_that_grade(check, difficulty, why):
    table = running((4, 1), fox={"skills": {"Stealth": "2d10"}})
    prompt = table.do("ruling", runner="Fox", check=check, difficulty=difficulty).chase.prompt
    assert (prompt.why, prompt.who, prompt.entry.samples) == (why, ["Fox"], ["fail", "pass"])
    assert prompt.entry.is_check and prompt.entry.shown(11).dice == why.split()[-1]
    assert table.do("11").scene.gap == 7


def test_before_speeds_are_picked_it_counts_as_speed_3_and_moves_the_rounds_range():
    table = Table().do("ruling", runner="Hound", check="Athletics")
    assert table.chase.prompt.why.startswith("Needs 6 or more (fair 3 + speed 3)")
    assert table.do("pass").scene.range == 3


@pytest.mark.parametrize(
    ("who", "keys", "ending"),
    [
        ("Hound", {"range": 1}, ("caught", "range")),
        ("Fox", {"range": 9, "escape": 10}, ("escaped", "distance")),
        ("Fox", {"destination": 2}, ("escaped", "destination")),
    ],
)
def test_ground_can_end_the_chase(who, keys, ending):
    assert running(**keys).do("ruling", runner=who).ending == ending


def test_a_quarry_that_is_out_of_sight_is_not_caught():
    table = running(range=2).quarry("Fire Escape", 8).do("ruling", runner="Hound")
    assert (table.scene.gap, table.scene.over) == (1, False)
