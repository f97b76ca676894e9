import pytest

import hotfoot
from hotfoot.rulebooks.obstacles.tactics.outlook import Outlook
from tests.rulebooks.obstacles.table import scenario, start

THEN_LOCKS = [{"points": 1}, *[{"checks": {"thievery": 20}}] * 5]


def smart(*lists, **keys):
    return start(*lists, automatic=["all"], tactics="smart", **keys)


def test_a_specialist_is_kept_for_the_obstacle_that_needs_them():
    party = [{"skills": {"athletics": 9, "thievery": 12}}, {}]
    assert smart(1, party, THEN_LOCKS).prompt.who == ["P2"]


@pytest.mark.parametrize(("dc", "rerolls"), [(20, True), (28, False)])
def test_a_hero_point_is_spent_on_a_failure_that_is_likely_to_mend(dc, rerolls):
    chase = smart(1, [{"hero_points": 1}], [{"checks": {"athletics": dc}}] * 6)
    chase.answer("fail")
    assert (chase.prompt.text == "P1 rerolls Athletics.") == rerolls


@pytest.mark.parametrize(("race", "way"), [(False, "Wall 1"), (True, "Wall 2")])
def test_a_way_that_starts_slower_is_taken_only_if_the_end_alone_counts(race, way):
    course = [
        {"points": 1},
        {"stage": 1, "points": 2},
        {"after": "Wall 1", "points": 9},
        {"stage": 2, "after": "Wall 2", "points": 1},
    ]
    chase = smart(1, 1, course, rolling="both", lead=0, race=race)
    assert chase.state.obstacle(chase.state.quarry).name == way


def test_a_way_is_picked_for_those_who_have_yet_to_act():
    party = [{"skills": {"athletics": 20, "stealth": 14}}, {"skills": {"nature": 8}}]
    forks = [{"stage": 2, "points": 1, "checks": {skill: 15}} for skill in ("stealth", "nature")]
    chase = start(1, party, [{"points": 1}, *forks, *[{}] * 4], lead=3, tactics="smart")
    chase.answer(chase.prompt.options[0].key)
    chase.answer("success")
    chase.answer("auto")
    assert chase.state.obstacle(chase.state.pursuers).name == "Wall 3"


def test_a_steady_side_takes_the_shorter_delay():
    chase = smart(1, 1, [{}, {"delay": 3}, {"stage": 2, "delay": 2}, {}])
    assert chase.state.obstacle(chase.state.quarry).name == "Wall 3"


def test_the_turns_that_an_obstacle_is_expected_to_take_are_those_it_takes():
    alone = scenario(
        [{"skills": {"athletics": 7}}], 0, [{"points": 4}], rolling="quarry", rounds=200
    )
    scene = hotfoot.start(alone).state
    expected = Outlook(scene, scene.quarry).turns_at(scene, scene.course.obstacles[0])
    played = hotfoot.simulate(alone, runs=2000, seed=1, tactics="plain").mean_rounds
    assert played == pytest.approx(expected, rel=0.05)
