"""Forks, branches, and obstacles that lie face down."""

import hotfoot
from tests.rulebooks.obstacles.table import ending, roll, start, stops
from tests.rulebooks.playing import keys

# Stage 2 forks. Wall 3 alone leads to Wall 5, and either leads to Wall 4.
BRANCHES = [{}, {}, {"stage": 2}, {}, {"stage": 3, "after": "wall 3"}, {}, {}, {}]


def test_a_branch_is_open_only_to_those_who_cleared_its_start():
    for way, next_question in (("Wall 2", "turn"), ("Wall 3", "fork")):
        chase = start(1, 1, [*BRANCHES, {}, {}], lead=3)
        roll(chase, 11)
        assert keys(chase) == ["Wall 2", "Wall 3"] and chase.prompt.who == ["P1"]
        chase.answer(way)
        roll(chase, 11)
        assert chase.prompt.question == next_question
    assert keys(chase) == ["Wall 4", "Wall 5"]


def test_a_side_that_starts_on_a_stage_may_pick_any_of_its_obstacles():
    chase = start(1, 1, BRANCHES, lead=2)
    assert (chase.prompt.who, keys(chase)) == (["Q1"], ["Wall 4", "Wall 5"])


def test_sides_on_different_branches_are_level():
    chase = start(1, 1, [{}, {}, {"stage": 2, "delay": 5}, {}])
    chase.answer("Wall 3")
    roll(chase, 11)
    assert ending(chase) == ("caught", "overtaken", 1)
    assert [len(stop.tokens) for stop in stops(chase.board())] == [0, 0, 2, 0, 0]


def test_the_master_can_move_a_side_which_then_picks_its_way():
    chase = start(1, 4, BRANCHES, lead=3)
    roll(chase, 11)
    chase.answer("set", what="pursuers stage", to=3)
    chase.answer("Wall 5")
    assert chase.prompt.text.startswith("Wall 5: 0 of 3") and len(chase.prompt.who) == 3
    chase.answer("set", what="quarry stage", to=3)
    assert chase.outcome == "caught"


def test_players_see_an_obstacle_only_once_someone_has_reached_it():
    chase = start(1, 1, [{"text": f"Prose {n}."} | one for n, one in enumerate(BRANCHES, 1)])
    chase.answer("Wall 2")
    assert [stop.name for stop in stops(chase.board())][:4] == [f"Wall {n}" for n in (1, 2, 3, 4)]
    assert [stop.secret for stop in stops(chase.master_board())] == [
        *[False] * 4,
        *[True] * 4,
        False,
    ]
    seen = repr((chase.board(), chase.story(), chase.prompt))
    assert not [n for n in (5, 6, 7, 8) if f"Wall {n}" in seen or f"Prose {n}" in seen]


def test_a_course_can_lie_face_up():
    assert "unknown" not in [stop.kind for stop in stops(start(face_down=False).board())]


def test_points_fill_up_on_the_board():
    chase = hotfoot.start(hotfoot.load_scenario("cave-in"), typed=["all"])
    roll(chase, 10)
    behind, here = stops(chase.board())[:2]
    assert [token.name for token in behind.tokens] == ["The collapse"]
    assert [(one.value, one.full) for one in here.gauges] == [(1, 2)]
    assert here.detail == "Needs 18 on Fortitude or 20 on Perception"
