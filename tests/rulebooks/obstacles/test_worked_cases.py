import pytest

from tests.rulebooks.obstacles.table import ending, place, roll, start


@pytest.mark.parametrize(
    ("dc", "total", "die", "degree", "points"),
    [
        (20, 9, 20, "critical success", 2),
        (20, 9, 11, "success", 1),
        (20, 9, 10, "failure", 0),
        (20, 9, 1, "critical failure", -1),
        (40, 9, 20, "failure", 0),
        (10, 19, 1, "success", 1),
        (20, 11, 19, "critical success", 2),
        (20, 11, 18, "success", 1),
        (20, 8, 2, "critical failure", -1),
        (20, 8, 3, "failure", 0),
    ],
)
def test_the_degrees_of_success(dc, total, die, degree, points):
    course = [{"checks": {"athletics": dc}, "points": 9}] * 4
    chase = start(1, [{"skills": {"athletics": total}}, {}], course)
    chase.answer("set", what="pursuers points", to=4)
    roll(chase, die)
    assert chase.story()[-1].figures.partition(": ")[2] == f"a {degree}"
    assert chase.state.pursuers.points == 4 + points


def test_four_heroes_need_3_2_3_2_points():
    chase, needed = start(lead=5, obstacles=12), []
    for _ in range(4):
        party, successes = chase.state.pursuers.stage, 0
        while chase.state.pursuers.stage == party:
            roll(chase, 11)
            successes += 1
        needed.append(successes)
    assert needed == [3, 2, 3, 2]


def test_a_critical_success_at_2_of_3_points_moves_them_on_with_0():
    chase = start()
    roll(chase, 11, 11)
    assert place(chase.state.pursuers) == (1, 2)
    roll(chase, 20)
    assert place(chase.state.pursuers) == (2, 0)
    assert chase.prompt.who == ["P4"] and chase.prompt.text.startswith("Wall 2: 0 of 2 points")


def test_a_critical_failure_at_0_points_leaves_0():
    chase = start()
    roll(chase, 1)
    assert place(chase.state.pursuers) == (1, 0)


def test_fleeing_heroes_who_clear_nothing_in_round_1_are_caught_in_it():
    chase = start(4, 1, rolling="quarry")
    assert (chase.state.quarry.stage, chase.state.pursuers.stage) == (1, 0)
    roll(chase, 11, 11, 5, 5)
    assert ending(chase) == ("caught", "overtaken", 1)
