import pytest

from hotfoot.errors import IllegalAnswer
from tests.rulebooks.hazards.table import Table, running


def test_the_master_may_turn_a_card_into_another_for_both_sides():
    table = running().play("Fence").do("replace", card="Obstacle")
    assert table.sum == "Obstacle 3 + speed 3 = 6"
    assert table.play(6).trail == ["Obstacle"]


def test_weather_turned_into_clear_ground_never_starts():
    table = running().play("Rain").do("replace", card="Clear ground")
    assert (table.covered, table.scene.weather) == ((1, 1), False)


def test_a_standing_rule_holds_in_later_rounds_until_it_is_lifted():
    table = running((1, 1)).do("standing", every="Fence", card="Obstacle").clear().round()
    assert table.play("Fence").sum == "Obstacle 3 + speed 3 = 6"
    table.do("standing", every="Fence", card="Fence").play(6, 1)
    assert table.play("Fence").sum == "Fence 4 + speed 3 = 7"


def test_a_range_set_before_the_run_is_the_distance_bonus():
    table = Table().do("set", what="range", to=2).round().quarry("Obstacle", 6)
    assert table.sum == "Obstacle 3 + speed 3 − time to react 2 = 4"


def test_emptying_a_primarys_pool_ends_the_chase():
    assert running().do("set", what="Hound's Stamina", to=0).ending == ("escaped", "spent")


def test_an_added_runner_can_lead_in_later_rounds():
    table = running((1, 1)).do("add", name="Cub", side="quarry", skill="2d12")
    table.do("lead", runner="Cub").clear()
    assert (table.chase.prompt.why, table.hands) == (
        "Needs 3 or more on Athletics, best of 2d12 + 1",
        (3, 4),
    )


@pytest.mark.parametrize(
    ("key", "fields"),
    [
        ("set", {"what": "quarry hand", "to": 5}),
        ("set", {"what": "range", "to": 0}),
        ("add", {"name": "fox", "side": "quarry"}),
        ("add", {"name": "Cub", "side": "quarry", "skill": "3d7"}),
    ],
)
def test_a_refused_edit_changes_nothing(key, fields):
    table = running()
    before = table.chase.record.to_bytes(), table.chase.board()
    with pytest.raises(IllegalAnswer):
        table.do(key, **fields)
    assert (table.chase.record.to_bytes(), table.chase.board()) == before
