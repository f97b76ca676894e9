"""The examples of play that come with the original game."""

from tests.rulebooks.hazards.table import CRITICAL, EXTRA_3, EXTRA_4, running


def test_a_fence_slows_the_quarry_and_takes_both_the_pursuers_cards():
    table = running((4, 3), (2, 2), range=6, escape=12).quarry("Course Change", 2, 7)
    assert table.last("breezed") == {"who": "Hound", "card": "Course Change"}
    table.quarry("Fence")
    assert (table.speeds, table.hands) == ((2, 3), (0, 2))
    assert table.sum == "Fence 4 + speed 3 = 7"
    table.pursuers(6, 7).clear()
    assert (table.covered, table.hands, table.scene.range) == ((2, 3), (0, 0), 5)


def test_one_bump_hardens_an_obstacle_and_halves_the_distance_bonus():
    table = running().quarry("Obstacle", 10)
    assert table.sum == "Obstacle 3 + made harder 1 + speed 3 − time to react 2 = 5"


def test_two_bumps_remove_the_distance_bonus():
    table = running().quarry("Obstacle", 14)
    assert table.sum == "Obstacle 3 + made harder 2 + speed 3 = 8"


def test_extra_damage_cards_chain():
    table = running(hands=(0, 4)).quarry("Obstacle", EXTRA_3, EXTRA_4, 4)
    assert table.last("drained") == {"who": "Fox", "damage": 11, "pool": "stamina", "left": 5}


def test_a_lead_won_by_speed_is_lost_at_a_locked_door():
    table = running((5, 3)).clear(5)
    assert table.scene.range == 7
    table.round((5, 5)).quarry("Locked Door/Gate", "stop").pursuers(10).clear(4)
    assert (table.covered, table.scene.range) == ((5, 8), 2)


def test_a_steady_shot_lands_first_and_the_reply_hits_a_bystander():
    table = running((1, 1)).play("Obstacle").do("shoot", runner="Fox")
    table.quarry("snap").pursuers("steady", 9, 3).quarry(CRITICAL)
    assert table.last("pace-wound") == {"who": "Fox", "damage": 3, "left": 9}
    assert table.last("bystander")["who"] == "Fox"
    table.quarry(4)
    assert table.chase.prompt.why == "Needs 3 or more on Athletics, best of 3d8 − 1"


def test_an_accomplice_helps_the_deal_peels_off_snipes_and_is_shot_down():
    again = {"name": "Backup", "effect": "reinforcements"}
    table = running(quarry=[{"name": "Cub"}], cards=[again])
    assert "16 + 1 = 17" in table.told("dealt")[0]["check"]
    table.play("Open Ground").do("peel", runner="Cub").play("pass")
    table.quarry("Reinforcements", "snipe", "hold").pursuers("snap", "Cub")
    table.quarry(9, 2).pursuers(9, 12)
    assert (table["Hound"].wound, table.hands) == (1, (4, 4))
    assert "9 − 4 = 5" in table.last("hit")["check"]
    assert table.roles("quarry")["Cub"] == "down"
    table.quarry("Backup")
    assert (table.chase.round, table.told("rejoined")) == (2, [])


def test_a_second_scene_change_comes_too_late():
    table = running((3, 3), (4, 0), range=2).clear(2).quarry("Fire Escape", 8)
    assert (table.scene.range, table.trail) == (3, ["Fire Escape"])
    table.round((2, 3)).quarry("Obstacle", 5).pursuers(5)
    table.quarry("Door Swinging Shut", 6)
    assert table.sum == "Obstacle 3 + speed 3 − time to react 3 = 3"
    table.pursuers(3, 4)
    assert (table.chase.round, table.trail, table.scene.range) == (3, [], 2)


def test_a_lone_hero_runs_down_a_quarry_who_spent_the_last_card_shooting():
    table = running((3, 5), (1, 4), range=3, hound={"hero": True}, paused=["Fox"])
    table.do("shoot", runner="Fox").quarry("steady", "Hound").pursuers("hold").quarry(2)
    table.chase.configure(paused=[])
    table.quarry("Obstacle", 1).pursuers(5).play("run").clear(4)
    assert (table.ending, table.covered) == (("caught", "range"), (2, 5))
    table.quarry(5)
    assert table.last("fear")["result"] == "distraught"
    assert table.told("own-chip") == [{"who": ["Hound"]}]
