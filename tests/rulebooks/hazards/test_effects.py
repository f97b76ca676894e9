import pytest

from tests.rulebooks.hazards.table import CRITICAL, TELLTALE, running

HANDLER = {"skills": {"Animal Handling": "2d10"}}


def test_a_concussion_comes_off_the_pool_and_the_threshold():
    fox = running(fox={"ct": 9}).quarry("Hit and Run", "stop", 6)["Fox"]
    assert (fox.pool, fox.ct) == (10, 3)


def test_a_concussion_is_reported_for_a_runner_with_no_threshold():
    table = running().quarry("Hit and Run", "stop", 6)
    assert (table.last("concussed")["damage"], table.roles("quarry")) == (6, {"Fox": "running"})


def test_plus_speed_adds_the_speed_held_before_slowing():
    table = running((4, 3)).quarry("Duck!", "stop", 5)
    assert (table["Fox"].pool, table.speeds) == (16 - 5 - 4, (2, 3))


def test_per_speed_turns_a_card_for_each_unit():
    assert running().quarry("Drop Off", "stop", 1, 2, 4)["Fox"].pool == 16 - 7


def test_a_large_quarry_meets_the_other_card_and_leaves_the_original():
    table = running(fox={"large": True}).quarry("Large Alien", "stop")
    assert (table.speeds, table["Fox"].pool, table.trail) == ((2, 3), 16, ["Large Alien"])


def test_a_large_pursuer_keeps_the_hardening():
    table = running(hound={"large": True}).quarry("Large Alien", 14)
    assert table.sum == "Pedestrian Underfoot 3 + made harder 2 + speed 3 = 8"


def test_weather_is_checked_bare_and_hampers_a_side_without_a_bump():
    table = running().quarry("Rain", 9)
    assert table.chase.prompt.why == "Needs 5 or more on Athletics, best of 3d8"
    table.pursuers(5).quarry("Fence", 7).pursuers(8)
    checks = [facts["check"] for facts in table.told("passed")]
    assert checks == [
        f"rolled {roll}, needed {tn} or more"
        for roll, tn in [(9, 5), (5, 5), (7, 7), ("8 − 1 = 7", 7)]
    ]


def test_weather_lasts_the_chase_and_does_not_stack():
    table = running((1, 1), cards=[{"name": "Fog", "effect": "weather"}])
    table.quarry("Rain", "stop").pursuers("stop").round().quarry("Fog", 3).pursuers(3)
    table.quarry("Greenbelt", 7)
    assert table.last("passed")["check"].endswith("7 − 1 = 6, needed 6 or more")


def test_the_skill_that_a_wild_card_names_leaves_speed_out():
    table = running(fox=HANDLER).quarry("Angry Dog")
    assert table.chase.prompt.why == "Needs 3 or more on Animal Handling, best of 2d10"
    assert table.play(3).sum == "Angry Dog 3 + speed 3 = 6"


def test_the_wild_skill_can_be_tried_untrained_without_asking():
    table = running(fox={"reflexes": 6}).play("Angry Dog").do("skill", skill="Animal Handling")
    assert table.chase.prompt.why == "Needs 3 or more on Animal Handling, 1d6"


@pytest.mark.parametrize(("cards", "pool"), [([4], 16), ([CRITICAL], 16), ([5, 6], 10)])
def test_a_failed_wild_card_does_damage_only_if_its_attack_hits(cards, pool):
    table = running().quarry("Angry Dog", "stop", *cards)
    assert (table["Fox"].pool, table.trail) == (pool, ["Angry Dog"])


def test_one_bump_wins_a_wild_card_over():
    table = running(fox=HANDLER).quarry("Angry Dog", 7)
    assert (table.roles("quarry")["Angry Dog"], table.last("clear")["who"]) == ("running", "Hound")


def test_two_bumps_set_it_on_the_other_side():
    table = running(fox=HANDLER).quarry("Angry Dog", 11).play(5, 4)
    assert (table["Hound"].pool, table.roles("quarry")["Angry Dog"]) == (12, "on the flank")
    table = running(hound=HANDLER).quarry("Angry Dog", 6).pursuers(11, 5, 4)
    assert (table["Fox"].pool, table.roles("pursuers")["Angry Dog"]) == (12, "blocking")


@pytest.mark.parametrize(("card", "asked"), [("Angry Dog", "nothing"), ("Hobo", "new-primary")])
def test_only_people_can_take_the_lead(card, asked):
    assert running().quarry(card, 10).do("remove", runner="Fox").asked == asked


def test_a_door_slams_only_with_a_bump():
    assert running().quarry("Door Swinging Shut", 7).trail == ["Door Swinging Shut"]
    table = running().quarry("Door Swinging Shut", 11)
    assert table.trail == ["Locked Door/Gate"]
    assert table.sum == "Locked Door/Gate 4 + made harder 1 + speed 3 = 8"
    assert table.pursuers("stop").scene.out_of_sight()


def test_leave_puts_the_other_card_on_the_trail_hardened():
    table = running().quarry("Bystander", 10)
    assert table.sum == "Pedestrian Underfoot 3 + made harder 1 + speed 3 − time to react 2 = 5"


@pytest.mark.parametrize(("move", "side"), [(8, "quarry"), ("stop", "pursuers")])
def test_the_cop_takes_a_side_and_leaves_clear_ground(move, side):
    table = running().quarry("Cop", move)
    assert (table.roles(side)["Cop"], table.last("clear")["who"]) == ("running", "Hound")


def test_a_quarry_that_beats_the_search_vanishes_in_the_crowd():
    table = running(fox={"skills": {"Stealth": "1d12"}}).quarry("Block Party/Crowd", 6, "vanish")
    table.play(TELLTALE, CRITICAL)
    assert (table.last("vanished")["hiding"], table.last("vanished")["seeking"]) == (121, 0)
    assert table.ending == ("escaped", "shaken")


def test_a_quarry_that_only_ties_covers_its_unit_and_halts():
    table = running((3, 1)).quarry("Block Party/Crowd", 6, "vanish", 8, 8).pursuers(4)
    assert (table.chase.round, table.covered, table.hands) == (2, (1, 1), (2, 3))


def test_vanishing_takes_a_card():
    assert running(hands=(1, 4)).quarry("Block Party/Crowd", 6).asked == "face"


def test_angered_locals_join_the_other_side():
    table = running().quarry("Two Guys", "stop", 2)
    assert list(table.roles("pursuers")) == ["Hound", "Angry local", "Angry local 2"]
    assert (table["Fox"].pool, table.last("clear")["who"]) == (14, "Hound")


def test_allies_come_armed_and_count_toward_the_next_deal():
    table = running((1, 1)).quarry("Got Your Back", 8).pursuers("pass")
    ally = table["Ally 2"]
    assert (str(ally.skill), ally.pool, ally.sheet.weapon.name) == ("2d6", 12, "pistol")
    assert table.chase.prompt.why == "Needs 3 or more on Athletics, best of 3d8 + 2"


def test_pursuers_who_succeed_pick_up_what_was_dropped():
    table = running(fox={"items": ["Hat", "Map"]}).quarry("Dropped Your Hat", "stop", "2")
    table.pursuers(1)
    assert (table["Fox"].items, table["Hound"].items) == (["Hat"], ["Map"])


def test_the_master_names_what_an_empty_handed_runner_drops():
    table = running().quarry("Dropped Your Hat", "stop").do("name", item="a shoe")
    assert table.last("dropped") == {"who": "Fox", "item": "a shoe"}


def test_reinforcements_bring_back_flankers_when_drawn_and_screens_when_reached():
    table = running(quarry=[{"name": "Cub"}, {"name": "Kit"}], pursuers=[{"name": "Pup"}])
    table.play("Open Ground").do("peel", runner="Cub").do("peel", runner="Kit")
    table.do("screen", runner="Pup").play("pass")
    table.quarry("Reinforcements", "rejoin").pursuers("rejoin")
    assert table.told("rejoined") == [{"who": "Kit"}, {"who": "Pup"}]
    assert table.hands == (4, 4)


def test_flankers_may_rejoin_when_the_pursuers_draw_reinforcements():
    table = running((1, 3), quarry=[{"name": "Cub"}]).play("Open Ground").do("peel", runner="Cub")
    table.play("pass").pursuers("Reinforcements").quarry("rejoin")
    assert table.roles("quarry")["Cub"] == "running"
