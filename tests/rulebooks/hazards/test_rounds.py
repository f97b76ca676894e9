import pytest

from hotfoot.errors import IllegalAnswer
from tests.rulebooks.hazards.table import CRITICAL, TELLTALE, Table, running


@pytest.mark.parametrize(
    ("mode", "skill", "pool", "size"),
    [
        ("foot", "Athletics", "Stamina", 10),
        ("car", "Driving", "Handling", 18),
        ("ride", "Riding", "Handling", 18),
        ("air", "Piloting", "Nerve", 24),
    ],
)
def test_the_mode_sets_the_skill_and_the_pool(mode, skill, pool, size):
    traits = {"strength": 4, "fortitude": 6, "acuity": 10, "knowledge": 12, "essence": 12}
    fox = Table(mode=mode, fox=traits).chase.board().panels[0]
    assert (fox.gauges[0].label, fox.gauges[0].value) == (pool, size)
    assert f"{skill} 3d8" in fox.facts


@pytest.mark.parametrize(("start", "escape"), [(2, 10), (5, 10), (8, 16)])
def test_the_escape_distance_is_ten_or_twice_the_range(start, escape):
    assert Table(range=start).scene.escape == escape


def test_the_elected_primary_is_the_one_dealt_in():
    table = Table(quarry=[{"name": "Cub", "skill": "2d10", "primary": True}]).play(TELLTALE)
    assert table.last("dealt")["check"] == "rolled 102 + 1 = 103, needed 3 or more"


@pytest.mark.parametrize(("card", "hand"), [(2, 1), (3, 2), (6, 2), (7, 3), (CRITICAL, 1)])
def test_the_deal_gives_one_card_or_two_plus_bumps(card, hand):
    assert Table().play(card).hands == (hand, 0)


def test_the_size_of_a_bump_is_a_setting():
    assert Table(bump=2).play(7).hands == (4, 0)


def test_cards_are_kept_up_to_rank_plus_one():
    assert running((1, 1), (2, 3)).clear().play(0, 3).hands == (3, 4)


@pytest.mark.parametrize(
    ("mode", "why"),
    [
        ("foot", "Needs 3 or more on Athletics, best of 3d8 + 1"),
        ("car", "Needs 3 or more on Driving, best of 3d8"),
    ],
)
def test_a_pace_bonus_helps_only_on_foot(mode, why):
    assert Table(mode=mode, fox={"pace_bonus": True}).chase.prompt.why == why


def test_only_the_worst_pace_wound_counts():
    table = Table(quarry=[{"name": "Cub"}])
    table.do("set", what="Fox's pace wound", to=2).do("set", what="Cub's pace wound", to=3)
    assert table.chase.prompt.why == "Needs 3 or more on Athletics, best of 3d8 − 2"


@pytest.mark.parametrize(
    ("hound", "cards", "first"),
    [
        ({"skill": "2d8"}, (0, 3), "quarry"),
        ({}, (3, 0), "pursuers"),
        ({"skill": "2d8", "reflexes": 12}, (3, 3), "pursuers"),
        ({"reflexes": 6}, (3, 3), "pursuers"),
        ({"reflexes": 10}, (3, 3), "quarry"),
        ({}, (3, 3, 9, 8), "pursuers"),
        ({}, (3, 3, 8, 8, 8, 9), "quarry"),
    ],
)
def test_fewer_cards_declare_first_then_lower_rank_then_reflexes_then_the_cut(hound, cards, first):
    table = Table(hound=hound).play(*cards)
    assert (table.asked, table.chase.prompt.side) == ("speed", first)


def test_the_cut_cards_go_back():
    deck = Table().play(3, 3, 8, 9).scene.action_deck
    assert deck.left == deck.size - 2


def test_speed_is_one_to_five():
    with pytest.raises(IllegalAnswer):
        Table().play(0, 3, "6")


def test_pursuers_draw_their_own_cards_once_the_trail_runs_out():
    table = running((1, 3)).clear().pursuers("Park Bench")
    assert table.sum == "Park Bench 4 + speed 3 − time to react 5 = 2"


def test_the_distance_bonus_is_the_range_as_the_round_began():
    table = running((1, 5)).clear(3).pursuers("Obstacle")
    assert (table.scene.gap, table.sum) == (3, "Obstacle 3 + speed 5 − time to react 5 = 3")


def test_a_side_slowed_below_the_step_keeps_its_ground_but_gains_none():
    table = running((3, 1)).clear(2).quarry("Busy Street", "stop")
    assert (table.chase.round, table.covered) == (2, (2, 1))


def test_the_trail_is_discarded_at_the_close():
    table = running((3, 1)).clear().quarry("Obstacle", 6)
    assert table.trail == ["Obstacle"]
    assert table.clear().trail == []


def test_a_side_may_halt_after_a_card():
    table = running((3, 3), paused=["all"])
    assert table.options == ["run"]
    table.play("run").clear().play("run", "halt", "run").clear().pursuers("halt")
    assert (table.covered, table.scene.range) == ((1, 2), 4)


def test_halting_at_a_card_still_resolves_it_and_covers_its_unit():
    table = running((5, 1)).play("Obstacle").do("halt-side", runner="Fox").play(8)
    assert (table.chase.round, table.covered) == (2, (1, 1))
