import pytest

import hotfoot
from hotfoot import scenarios
from hotfoot.odds import balancing
from hotfoot.odds.balancing import trials
from hotfoot.odds.varying import varied

BARE = {"rules": "stunts", "quarry": [{"name": "Runner"}], "pursuers": [{"name": "Guard"}]}


def test_a_section_that_was_left_out_is_swept_and_balanced_like_an_empty_one(monkeypatch):
    monkeypatch.setattr(balancing, "SEARCH_SECONDS", 600)
    monkeypatch.setattr(trials, "MOST_RUNS", 600)
    near = BARE | {"pursuers": [{"name": "Guard", "position": 15, "move": 4}]}
    bare, empty = (scenarios.build_scenario(near | more, "test") for more in ({}, {"pursuit": {}}))
    shakes = {"pursuit.shake": [10, 30]}
    assert hotfoot.sweep(bare, shakes, runs=20, seed=1, tactics="plain") == hotfoot.sweep(
        empty, shakes, runs=20, seed=1, tactics="plain"
    )
    found = hotfoot.balance(bare, 1, rounds=2, locked=["opposition"], tactics="plain")
    assert any(setting.startswith("pursuit.") for setting in found.settings)
    assert found == hotfoot.balance(empty, 1, rounds=2, locked=["opposition"], tactics="plain")


def test_a_section_is_not_added_unless_it_is_varied():
    assert varied(scenarios.build_scenario(BARE, "test"), {"Guard.move": 6}).pursuit is None


@pytest.mark.parametrize("later", ["Guard.MOVE", "guard.move", "pursuers.move"])
def test_a_setting_that_a_later_one_wipes_out_is_refused(later):
    with pytest.raises(hotfoot.BadInput, match=r"Guard\.move: has no effect"):
        varied(scenarios.build_scenario(BARE, "test"), {"Guard.move": 6, later: 7})


def test_one_character_can_be_an_exception_to_their_side():
    changed = varied(hotfoot.load_scenario("guards"), {"pursuers.move": 7, "Captain.move": 8})
    assert [pursuer.move for pursuer in changed.pursuers] == [8, 7]


def test_a_named_card_and_a_table_inside_a_character_can_be_varied():
    settings = {"handcart.DC": 19, "pursuers.skills.Sleight_of_Hand": "+9"}
    changed = varied(varied(hotfoot.load_scenario("cutpurse"), settings), settings)
    assert [one.name for one in changed.complications if one.dc == 19] == ["Handcart"]
    assert {one.skills["sleight of hand"] for one in changed.pursuers} == {9}
    with pytest.raises(hotfoot.BadInput, match=r"'Fighter\.vehicle' is not here"):
        varied(changed, {"Fighter.vehicle.move": 9})
