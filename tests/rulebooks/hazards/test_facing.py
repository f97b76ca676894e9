import pytest

from tests.rulebooks.hazards.table import CRITICAL, EXTRA_3, TELLTALE, running


def test_each_card_is_a_fresh_check():
    table = running(hands=(2, 4)).quarry("Busy Street", 5, 5)
    assert (table.speeds, table.hands, table.trail) == ((1, 3), (0, 4), ["Busy Street"])


def test_a_side_may_stop_after_any_card():
    table = running().quarry("Busy Street", "one", 5, "stop")
    assert (table.speeds, table.hands) == ((1, 3), (3, 4))


def test_a_critical_failure_fails_a_check_and_extra_means_nothing_there():
    table = running(hands=(2, 4)).quarry("Busy Street", CRITICAL, EXTRA_3)
    assert (len(table.told("fell-short")), table.speeds) == (2, (1, 3))


def test_a_critical_failure_means_nothing_for_damage():
    assert running().quarry("Obstacle", "stop", CRITICAL)["Fox"].pool == 1


def test_damage_sums_the_first_values_of_its_column():
    table = running(fox={"pool": 500}).quarry("Hit and Run", "stop", TELLTALE)
    assert table.last("drained")["damage"] == 81 + 82 + 83


@pytest.mark.parametrize(
    ("card", "before", "after"), [("Trip Hazard", 5, 2), ("Trip Hazard", 1, 1), ("Fence", 1, 0)]
)
def test_failing_never_raises_speed_nor_takes_it_below_zero(card, before, after):
    assert running((before, 5)).quarry(card, "stop").speeds == (after, 5)


def test_pursuers_pass_for_free_at_tn_zero():
    table = running((2, 2)).quarry("Obstacle", 5)
    assert (table.last("breezed")["who"], table.hands) == ("Hound", (3, 4))


def test_a_card_that_is_always_checked_is_never_free():
    table = running(cards=[{"name": "Ice", "tn": 0, "always_check": True}]).quarry("Ice", 3)
    assert (table.sum, table.options[0]) == ("Ice 0 + speed 3 − time to react 5 = any", "play")


@pytest.mark.parametrize("moves", [["pass"], [1]])
def test_a_break_that_is_skipped_or_failed_leaves_clear_ground(moves):
    table = running(hands=(1, 4)).quarry("Greenbelt", *moves)
    assert (table.last("clear")["who"], table.speeds) == ("Hound", (3, 3))


def test_only_an_optional_hazard_can_be_passed_by():
    assert "pass" not in running().play("Obstacle").options
    table = running(cards=[{"name": "Gap", "slow": 2, "optional": True}]).quarry("Gap", "pass")
    assert (table.last("clear")["who"], table.speeds) == ("Hound", (3, 3))


def test_a_failed_break_that_is_not_optional_hurts_and_leaves_clear_ground():
    leap = {"name": "Leap", "kind": "break", "slow": 1, "optional": False}
    table = running(cards=[leap]).quarry("Leap", "stop")
    assert (table.last("clear")["who"], table.speeds) == ("Hound", (2, 3))


def test_a_scene_change_not_followed_is_met_first_next_round_as_hardened():
    table = running((2, 3)).quarry("Fire Escape", 11).pursuers("stop")
    assert (table.speeds, table["Hound"].pool) == ((2, 0), 16)
    table.quarry("Obstacle", 5)
    assert (table.trail, table.scene.range) == (["Fire Escape"], 7)
    table.round().clear()
    assert table.sum == "Fire Escape 5 + made harder 1 + speed 3 − time to react 3 = 6"
    assert "pass" not in table.options
    assert not table.pursuers(6).scene.out_of_sight()


def test_the_bus_is_a_scene_change_only_for_a_quarry_that_succeeds():
    assert running().quarry("Bus", 7).pursuers("stop").speeds == (3, 0)
    assert running((4, 3)).quarry("Bus", "stop").pursuers("stop").speeds == (2, 1)
    assert running((1, 5)).clear().pursuers("Bus", "stop").speeds == (1, 3)


@pytest.mark.parametrize("card", ["Fire Escape", "Block Party/Crowd", "Bystander"])
def test_the_quarrys_tricks_are_clear_ground_when_the_pursuers_draw_them(card):
    table = running((1, 2)).clear().pursuers(card)
    assert (table.covered, table.hands) == ((1, 2), (4, 4))


@pytest.mark.parametrize(("skill", "result"), [("Acrobatics", 122), ("Strength", 101)])
def test_another_skill_or_a_trait_needs_the_masters_consent(skill, result):
    table = running(fox={"skills": {"Acrobatics": "2d12"}, "strength": 10}).play("Fence")
    assert table.do("skill", skill=skill).asked == "consent"
    table.play("allow", TELLTALE)
    assert table.last("passed")["check"] == f"rolled {result}, needed 7 or more"
    assert table.chase.prompt.why.endswith("on Athletics, best of 3d8")


def test_a_refused_skill_leaves_the_chase_skill():
    table = running().play("Fence").do("skill", skill="Essence").play("refuse", TELLTALE)
    assert table.last("passed")["check"] == "rolled 83, needed 7 or more"


def test_the_master_may_grant_an_item_its_success_even_with_no_cards():
    table = running(hands=(0, 4), fox={"items": ["Rope"]}).play("Fence")
    table.do("item", item="Rope").play("grant")
    assert (table.speeds, table.sum) == ((3, 3), "Fence 4 + speed 3 = 7")


def test_the_master_may_name_the_skill_for_an_item():
    table = running(fox={"items": ["Rope"], "acuity": 4}).play("Fence").do("item", item="Rope")
    table.do("allow", skill="Acuity").play(TELLTALE)
    assert table.last("passed")["check"] == "rolled 41, needed 7 or more"
