import pytest

from tests.rulebooks.hazards.table import TELLTALE, running

UNARMED = {"weapon": "none"}


def opening_fire(shooter="Fox", **keys):
    return running((1, 1), **keys).play("Open Ground").do("shoot", runner=shooter)


def test_a_steady_shot_spends_a_card_and_needs_one():
    assert opening_fire().play("steady").hands == (3, 4)
    assert opening_fire("Hound", hands=(4, 0)).options == ["snap", "hold"]


@pytest.mark.parametrize(("weapon", "penalty"), [("pistol", 4), ("rifle", 6), ("heavy", 8)])
def test_a_shot_on_the_run_takes_the_weapons_penalty_too(weapon, penalty):
    table = opening_fire(fox={"weapon": weapon}).play("snap", "hold", TELLTALE)
    assert table.last("hit")["check"] == f"rolled 82 − {penalty} = {82 - penalty}, needed 5 or more"
    assert table.hands == (4, 4)


def test_steady_shots_land_at_once():
    table = opening_fire().play("steady", "steady", 5, 12, 5, 12)
    assert table.told("incapacitated") == [{"who": "Fox"}, {"who": "Hound"}]
    assert table.ending == ("caught", "incapacitated")


def test_a_runner_felled_by_a_steady_shot_never_fires_on_the_run():
    table = opening_fire(pursuers=[{"name": "Pup", **UNARMED}])
    table.play("steady", "Hound", "snap", 5, 12).pursuers("Pup")
    assert (table.told("running-shot"), table.roles("pursuers")["Hound"]) == ([], "out")


def test_each_runner_has_one_combat_action_a_round():
    table = opening_fire(hound=UNARMED).play("snap", 0)
    assert "shoot" not in table.asides
    assert "shoot" in table.play("pass").round().play("Fence").asides


def test_pace_wounds_do_not_stack():
    table = opening_fire(hound=UNARMED).play("steady", 9, 1, "pass").round().play("Fence")
    table.do("shoot").play("steady", 9, 1)
    assert (table["Hound"].wound, table["Hound"].health) == (1, 10)


@pytest.mark.parametrize(
    ("answer", "shot", "hand"), [("grant", "steady-shot", 3), ("refuse", "running-shot", 4)]
)
def test_a_passenger_needs_the_driver_to_grant_a_card(answer, shot, hand):
    table = opening_fire("Cub", mode="car", fox=UNARMED, hound=UNARMED, quarry=[{"name": "Cub"}])
    table.play("steady", answer, "Hound's car")
    assert (table.last(shot)["target"], table.hands) == ("Hound's car", (hand, 4))


def test_a_flanker_who_stays_hidden_cannot_be_shot_at():
    table = running(quarry=[{"name": "Cub"}]).play("Fence").do("peel", runner="Cub")
    table.do("shoot", runner="Hound").play("snap", "hold")
    assert (table.asked, table.last("running-shot")["target"]) == ("shot-card", "Fox")


def test_the_master_may_state_a_shots_result():
    table = running().play("Fence").do("shots").do("shoot", runner="Fox")
    assert table.play("snap", "hold", "fell").ending == ("escaped", "incapacitated")
