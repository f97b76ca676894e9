import pytest

from tests.rulebooks.hazards.table import CRITICAL, TELLTALE, running

HERO = {"hero": True}


def test_the_quarry_is_caught_at_the_step_that_closes_the_range():
    table = running((1, 5), range=1).clear(2)
    assert (table.ending, table.covered) == (("caught", "range"), (1, 2))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"escape": 7}, "distance"),
        ({"destination": 3}, "destination"),
        ({"escape": 7, "destination": 3}, "distance"),
    ],
)
def test_the_quarry_escapes_by_ground_covered(keys, reason):
    table = running((5, 1), **keys).clear(3)
    assert (table.chase.over, table.ending) == (True, ("escaped", reason))


def test_the_destination_counts_units_over_the_whole_chase():
    table = running((2, 2), destination=3).clear(2).round().clear()
    assert table.ending == ("escaped", "destination")


def test_a_second_scene_change_shakes_the_pursuers_before_any_unit_is_covered():
    table = running().quarry("Greenbelt", 6).pursuers("stop").quarry("Course Change", 6)
    assert (table.ending, table.covered) == (("escaped", "shaken"), (1, 0))


def test_a_side_whose_pool_is_empty_loses_at_once():
    table = running(destination=1).quarry("Obstacle", "stop", 16)
    assert (table.ending, table.covered) == (("caught", "spent"), (0, 0))
    assert running().quarry("Obstacle", 6).pursuers("stop", 16).ending == ("escaped", "spent")


@pytest.mark.parametrize(("damage", "reason"), [(5, "incapacitated"), (16, "spent")])
def test_an_empty_threshold_incapacitates_unless_the_pool_is_empty_too(damage, reason):
    table = running(fox={"ct": 5}).quarry("Hit and Run", "stop", damage)
    assert table.ending == ("caught", reason)


def test_a_side_that_names_no_new_primary_is_incapacitated():
    table = running(fox={"ct": 5}, quarry=[{"name": "Cub"}])
    assert table.quarry("Hit and Run", "stop", 5, "no one").ending == ("caught", "incapacitated")


@pytest.mark.parametrize(("who", "outcome"), [("Fox", "caught"), ("Hound", "escaped")])
def test_either_side_may_give_up(who, outcome):
    assert running().play("Fence").do("give-up", runner=who).ending == (outcome, "gave-up")


@pytest.mark.parametrize(
    ("card", "result"), [(4, "broken"), (CRITICAL, "broken"), (8, "distraught"), (9, "steady")]
)
def test_a_caught_quarry_makes_a_fear_check(card, result):
    table = running().do("end", outcome="caught").quarry(card)
    assert (table.chase.over, table.last("fear")["result"]) == (True, result)


def test_the_fear_check_is_on_essence():
    table = running(fox={"essence": 10}).do("end", outcome="caught").quarry(TELLTALE)
    assert table.last("fear")["check"] == "rolled 102, needed 5 or more"


def test_several_winning_heroes_draw_for_the_shared_pot():
    table = running(fox=HERO, quarry=[{"name": "Cub", **HERO}]).do("end", outcome="escaped")
    assert (table.told("shared-chip"), table.told("own-chip")) == ([{"who": ["Fox", "Cub"]}], [])


def test_a_hero_who_loses_draws_nothing():
    table = running(hound=HERO).do("end", outcome="escaped")
    assert (table.chase.over, table.told("own-chip"), table.told("fear")) == (True, [], [])
