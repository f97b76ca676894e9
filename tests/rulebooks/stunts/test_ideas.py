import pytest

from tests.rulebooks.stunts.table import health, play, positions, pursuit, race

OWL = {"name": "Owl", "helps": "pursuers"}


def grant(chase, runner, gain):
    chase.answer("ruling", runner=runner, gain=gain)
    return chase


@pytest.mark.parametrize(
    ("who", "gain", "behind"),
    [
        ("Fox", "They gain 5", [15, 15]),
        ("Fox", "Their rivals lose 5", [15, 15]),
        ("Hound", "They gain 5", [5, 10]),
        ("Hound", "They gain 15", [0, 10]),
        ("Hound", "Their whole side", [5, 5]),
        ("Hound", "Their rivals lose 5", [5, 5]),
        ("Owl", "They gain 5", [5, 5]),
    ],
)
def test_a_gain_moves_those_whom_it_names(who, gain, behind):
    chase = grant(pursuit(["Fox"], ["Hound", "Pup"], [OWL]), who, gain)
    assert list(positions(chase).values()) == [0, *behind]


@pytest.mark.parametrize(
    ("who", "check", "difficulty", "needs"),
    [
        ("A", "Wits", "easy", "9 or more on 2d8"),
        ("A", "the usual dice", "fair", "12 or more on 2d12"),
        ("B", "Wits", "hard", "13 or more on 3d6"),
        ("B", "Wits", "severe", "16 or more on 3d6"),
    ],
)
def test_the_check_is_the_characters_own(who, check, difficulty, needs):
    clever = {"name": "A", "attributes": {"Wits": "2d8"}, "difficulty": 12}
    chase = race(clever, {"name": "B", "dice": "3d6"})
    chase.answer("ruling", runner=who, check=check, difficulty=difficulty)
    assert needs in chase.prompt.why and chase.prompt.who == [who]


def test_a_ruling_in_the_middle_of_a_stunt_stops_short_of_the_finish():
    chase = grant(play(race({"name": "A", "position": 4}, "B"), "rush"), "A", "They gain 15")
    assert (positions(chase)["A"], chase.prompt.question) == (1, "test")
    assert positions(play(chase, "fail"))["A"] == 0


def test_a_failed_idea_costs_ground():
    chase = race("A", "B")
    chase.answer("ruling", runner="B", check="the usual dice", cost="They lose 10")
    assert positions(play(chase, "fail")) == {"A": 60, "B": 70}


def test_health_stays_between_one_and_full():
    chase = race({"name": "A", "health": 5})
    seen = []
    for result in ("fail", "fail", "fail", "pass", "pass"):
        effects = {"gain": "They get back", "cost": "They lose 3 health"}
        chase.answer("ruling", runner="A", check="the usual dice", **effects)
        seen.append(health(play(chase, result))["A"])
    assert seen == [2, 1, 1, 4, 5]
