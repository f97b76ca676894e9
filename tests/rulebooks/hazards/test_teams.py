from tests.rulebooks.hazards.table import running

CUB, KIT, PUP = {"name": "Cub"}, {"name": "Kit"}, {"name": "Pup"}


def at_a_card(**keys):
    return running((1, 1), **keys).play("Open Ground")


def test_a_lone_runner_has_no_one_to_leave():
    assert not {"peel", "screen", "bail"} & set(at_a_card().asides)


def test_flankers_and_screens_neither_help_nor_slow_the_deal():
    table = at_a_card(quarry=[CUB], pursuers=[PUP]).do("set", what="Cub's pace wound", to=3)
    table.do("peel", runner="Cub").do("screen", runner="Pup").play("pass")
    assert (
        table.chase.prompt.why
        == table.play(3).chase.prompt.why
        == "Needs 3 or more on Athletics, best of 3d8"
    )


def test_a_screen_cancels_the_flanker_of_its_choice_in_later_rounds_too():
    table = at_a_card(quarry=[CUB, KIT], pursuers=[PUP])
    table.do("peel", runner="Cub").do("peel", runner="Kit")
    table.do("screen", runner="Pup", against="Kit").play("pass").round()
    table.quarry("Reinforcements", "rejoin").pursuers("stay")
    assert table.told("rejoined") == [{"who": "Cub"}]


def test_a_target_who_is_followed_leads_with_their_own_pool_and_hand_limit():
    table = at_a_card(quarry=[CUB | {"target": True, "skill": "1d6", "pool": 7}, KIT])
    table.do("peel", runner="Cub").pursuers("follow")
    assert table.roles("quarry") == {
        "Cub": "in the lead",
        "Fox": "on the flank",
        "Kit": "on the flank",
    }
    assert (table.hands, table.scene.quarry.primary.pool) == ((2, 4), 7)


def test_a_primary_who_is_let_go_is_replaced():
    table = at_a_card(quarry=[CUB]).do("peel", runner="Fox").pursuers("stay").quarry("Cub")
    assert table.roles("quarry") == {"Cub": "in the lead", "Fox": "on the flank"}
    assert table.scene.target.name == "Cub"


def test_a_fallen_quarry_member_is_captured_by_a_screen_who_stays():
    table = at_a_card(quarry=[CUB], pursuers=[PUP]).do("set", what="Cub's health", to=0)
    table.do("screen", runner="Pup", against="Cub").play("pass").round().quarry("Reinforcements")
    assert (table.roles("quarry")["Cub"], table.roles("pursuers")["Pup"]) == (
        "captured",
        "guarding a captive",
    )
    assert table.asked == "pursuit-card"


def test_a_side_shares_a_car_but_riders_have_a_mount_each():
    assert "peel" not in at_a_card(mode="car", quarry=[CUB]).asides
    table = at_a_card(mode="ride", quarry=[CUB]).do("peel", runner="Cub")
    assert table.roles("quarry")["Cub's mount"] == "on the flank"


def test_one_screen_cancels_a_whole_vehicle():
    van, bike = {"vehicle": "Van"}, {"vehicle": "Bike"}
    table = at_a_card(mode="car", quarry=[CUB | van, KIT | van], pursuers=[PUP | bike])
    table.do("peel", runner="Cub").do("screen", runner="Pup").play("pass").round()
    assert table.roles("quarry")["Kit"] == "on the flank"
    assert table.quarry("Reinforcements").chase.prompt.who == ["Pup"]


def test_a_side_with_no_vehicle_left_loses():
    table = at_a_card(mode="car", pursuers=[PUP]).do("set", what="Hound's car's health", to=0)
    assert table.ending == ("escaped", "incapacitated")


def test_someone_who_bails_out_never_reinforces():
    table = at_a_card(mode="car", quarry=[CUB]).do("bail", runner="Cub").play("pass").round()
    assert table.quarry("Reinforcements").asked == "pursuit-card"
    assert table.roles("quarry")["Cub"] == "out"


def test_a_mount_whose_rider_is_gone_leaves_the_chase():
    table = at_a_card(mode="ride", quarry=[CUB]).do("set", what="Cub's mount's pace wound", to=1)
    table.do("bail", runner="Cub").play("pass")
    assert table.chase.prompt.why == "Needs 3 or more on Riding, best of 3d8"
    assert "Cub's mount" not in table.roles("quarry")


def test_following_a_target_who_bails_out_begins_a_round_on_foot():
    fox = {"skills": {"Athletics": "2d10"}, "strength": 12}
    table = at_a_card(mode="car", fox=fox, quarry=[CUB], hound={"reflexes": 6})
    table.do("bail", runner="Fox").pursuers("follow")
    assert (table.chase.round, table.scene.range, table.scene.course.mode) == (2, 5, "foot")
    assert (str(table["Fox"].skill), str(table["Hound"].skill)) == ("2d10", "1d6")
    assert (table["Fox"].pool, table.hands, table.roles("quarry")["Cub"]) == (20, (3, 2), "out")
    table.round((1, 1), (3, 2)).quarry("Obstacle", 4)
    assert (table.chase.round, table.scene.course.mode) == (3, "foot")


def test_a_runner_added_after_the_cars_were_left_has_the_skill_they_were_given():
    table = at_a_card(mode="car").do("bail", runner="Fox").pursuers("follow")
    table.do("add", name="Cub", side="quarry", skill="4d10").do("lead", runner="Cub")
    table.round(hands=(2, 2)).play("Fence").do("skill", skill="Athletics")
    assert table.chase.prompt.why.endswith("on Athletics, best of 4d10")


def test_letting_the_last_of_the_quarry_bail_out_is_giving_up():
    table = at_a_card(mode="car").do("bail", runner="Fox").pursuers("stay")
    assert table.ending == ("escaped", "gave-up")
