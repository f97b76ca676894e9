"""Initiative, complications, actions, wind and inspiration."""

import pytest

import hotfoot
from tests.random_play import told
from tests.rulebooks.dashes.table import asked, facing, fates, scenario, start
from tests.rulebooks.playing import keys, runner, say

CART = {"checks": ["athletics", "acrobatics"], "dc": 12, "lose": 10}


def movers(chase):
    return [facts["who"] for facts in told(chase, "moved")]


def test_a_tie_in_initiative_goes_to_the_quarry_and_then_by_the_scenario():
    chase = start([{}, {}], [{}, {"initiative": 5}, {}], initiative=[10, 10, 10, 6, 10])
    say(chase, "run " * 10)
    assert movers(chase) == ["P2", "Q1", "Q2", "P1", "P3"] * 2


def test_only_the_first_turn_of_the_chase_has_no_complication():
    chase = start(complications=[{"name": "Open"}])
    say(chase, "run run run")
    assert [facts["who"] for facts in told(chase, "clear")] == ["P1", "Q1", "P1"]


@pytest.mark.parametrize(("die", "name"), [(1, "A"), (3, "A"), (4, "B")])
def test_a_complication_has_a_face_of_the_die_for_each_copy(die, name):
    chase = start(complications=[{"name": "A", "copies": 3}, {"name": "B"}])
    chase.answer("run")
    assert "d4" in chase.prompt.entry.hint
    chase.answer(die)
    assert told(chase, "clear")[-1]["name"] == name


def test_a_hero_sees_each_approach_with_its_modifier_and_chance_and_the_best_first():
    chase = facing(CART, {"dexterity": 3, "strength": -1})
    shown = [(option.label, option.detail) for option in chase.prompt.options]
    assert shown == [
        ("Acrobatics", "d20 + 3 needs 12 or more · 60%"),
        ("Athletics", "d20 − 1 needs 12 or more · 40%"),
    ]


def test_the_masters_character_takes_the_likeliest_approach_unasked():
    chase = facing(CART, {"dexterity": 3, "hero": False})
    assert asked(chase) == ("d20", "Q1") and "Acrobatics" in chase.prompt.text


@pytest.mark.parametrize(
    ("typed", "feet"),
    [("12", 60), ("11", 50), ("die 9", 60), ("die 8", 50), ("31", 60), ("fail", 50)],
)
def test_a_roll_is_typed_as_a_total_a_die_or_how_it_went(typed, feet):
    chase = facing(CART, {"dexterity": 3})
    chase.answer("acrobatics")
    chase.answer(typed)
    chase.answer("dash")
    assert told(chase, "moved")[-1]["feet"] == feet


def test_a_total_that_no_spell_could_explain_is_refused():
    with pytest.raises(hotfoot.IllegalAnswer, match="from 1 to 45"):
        facing({"checks": ["athletics"]}).answer("144")


@pytest.mark.parametrize(("modifier", "die", "event"), [(11, 1, "passed"), (-9, 20, "failed")])
def test_a_natural_1_or_20_is_nothing_special(modifier, die, event):
    chase = facing({"checks": ["arcana"], "dc": 12}, {"skills": {"arcana": modifier}})
    chase.answer(f"die {die}")
    assert len(told(chase, event)) == 1


def test_a_stop_allows_no_movement_or_dash_but_another_action():
    chase = facing({"stop": True}, {"bonus_dash": True})
    assert keys(chase) == ["wait", "act"]
    chase.answer("wait")
    assert (runner(chase, "Q1").position, runner(chase, "Q1").free_dashes) == (30, 3)


def test_nobody_loses_more_than_their_move():
    chase = facing({"lose": 100})
    chase.answer("dash")
    assert runner(chase, "Q1").position == 30


def test_a_quarry_at_no_hit_points_is_caught_at_once():
    chase = facing({"damage": "2d6"}, {"hp": 7})
    chase.answer("3 4")
    assert (chase.outcome, chase.reason, fates(chase)["Q1"]) == ("caught", "felled", "caught")


@pytest.mark.parametrize(("edition", "free"), [(2024, 1), (2014, 0)])
def test_the_fewest_free_dashes(edition, free):
    assert runner(start([{"constitution": -4}], edition=edition), "Q1").free_dashes == free


@pytest.mark.parametrize(("edition", "chance"), [(2024, 0.8), (2014, 0.6)])
def test_wind_is_a_save_in_2024_and_a_check_in_2014(edition, chance):
    chase = start([{"constitution": 1, "saves": {"con": 5}}], edition=edition)
    chase.answer("set", what="Q1's free Dashes", to=0)
    chase.answer("dash")
    assert chase.prompt.chance == pytest.approx(chance)


def test_the_first_of_two_wind_rolls_tells_on_the_second():
    chase = start([{"bonus_dash": True}])
    chase.answer("set", what="Q1's free Dashes", to=0)
    say(chase, "dash-twice fail")
    assert chase.prompt.chance == pytest.approx(0.45)


@pytest.mark.parametrize(
    ("levels", "check", "save", "speed", "hp"),
    [
        (0, 0.55, 0.55, 35, 21),
        (1, 0.55**2, 0.55, 35, 21),
        (2, 0.55**2, 0.55, 17, 21),
        (3, 0.55**2, 0.55**2, 17, 21),
        (4, 0.55**2, 0.55**2, 17, 10),
    ],
)
def test_exhaustion_adds_up_in_2014(levels, check, save, speed, hp):
    tired = {"exhaustion": levels, "speed": 35, "hp": 21}
    for roll, chance in (("strength", check), ("strength save", save)):
        chase = facing({"checks": [roll]}, tired, edition=2014)
        assert chase.prompt.chance == pytest.approx(chance)
    assert (runner(chase, "Q1").speed(), runner(chase, "Q1").hp) == (speed, hp)


@pytest.mark.parametrize(
    ("edition", "speed", "levels"), [(2014, 30, 4), (2024, 60, 5), (2024, 10, 1)]
)
def test_a_pursuer_whose_speed_reaches_0_drops_out(edition, speed, levels):
    chase = start([{}], [{"exhaustion": levels, "speed": speed}], edition=edition, gap=500)
    chase.answer("set", what="P1's free Dashes", to=0)
    say(chase, "run dash fail")
    assert (chase.reason, fates(chase)) == ("spent", {"Q1": "escaped", "P1": "dropped-out"})
    assert len(told(chase, "short-rest")) == (edition == 2014)
    assert f"exhaustion {levels + 1}" in chase.board().carry_back[1].facts


def test_exhaustion_in_2024_slows_initiative_and_leaves_passive_perception_alone():
    tired = runner(start([{}], [{"exhaustion": 3}]), "P1")
    assert (tired.initiative, tired.passive_perception()) == (19 - 6, 10)


def test_inspiration_cancels_a_complication_in_2014_once():
    chase = facing({"stop": True, "cover": True}, {"inspiration": True}, edition=2014)
    chase.answer("inspiration")
    assert not runner(chase, "Q1").unseen
    say(chase, "dash wait")
    assert runner(chase, "Q1").position == 90 and keys(chase) == ["wait", "act"]


def test_inspiration_rerolls_a_failure_in_2024_and_not_in_2014():
    chase = facing(CART, {"inspiration": True})
    say(chase, "athletics 3 reroll 12 dash")
    assert (runner(chase, "Q1").position, runner(chase, "Q1").inspiration) == (90, 0)
    chase = facing(CART, {"inspiration": True}, edition=2014)
    say(chase, "athletics 3")
    assert asked(chase) == ("action", "Q1")


def test_inspiration_rolls_another_complication_in_2024():
    table = [{"name": "Wall", "stop": True}, {"name": "Open"}]
    chase = start([{}], [{"inspiration": True}], complications=table)
    say(chase, "dash 1 inspiration 2 dash")
    assert runner(chase, "P1").position == 60


@pytest.mark.parametrize(("dc", "roll"), [(12, "12"), (21, "20")])
def test_no_reroll_is_offered_when_it_could_not_matter(dc, roll):
    chase = facing(CART | {"dc": dc}, {"inspiration": True})
    say(chase, f"athletics {roll}")
    assert asked(chase) == ("action", "Q1")


def test_another_action_waits_for_the_master_and_goes_with_a_bonus_dash():
    chase = start([{"bonus_dash": True}])
    chase.answer("dash-and-act")
    assert asked(chase) == ("enter",)
    chase.answer("damage", runner="P1", damage=4)
    chase.answer("feet", runner="Q1", feet=15)
    chase.answer("speed", runner="P1", speed=10)
    say(chase, "done dash")
    assert [(one.position, one.hp) for one in chase.state.runners] == [(105, 10), (20, 6)]


def test_one_who_is_held_loses_one_turn_and_meets_no_complication():
    chase = start(complications=[{"name": "Open"}])
    chase.answer("hold", runner="P1")
    say(chase, "run run")
    assert movers(chase) == ["Q1", "Q1"] and asked(chase) == ("action", "P1")
    assert [facts["who"] for facts in told(chase, "clear")] == ["Q1", "P1"]


@pytest.mark.parametrize(
    ("edges", "chance"),
    [(["advantage"], 0.75), (["disadvantage"], 0.25), (["advantage", "disadvantage"], 0.5)],
)
def test_an_entered_advantage_lasts_for_one_roll(edges, chance):
    chase = facing(CART | {"dc": 11})
    for edge in edges:
        chase.answer("advantage", runner="Q1", edge=edge)
    chase.answer("athletics")
    assert chase.prompt.chance == pytest.approx(chance)
    say(chase, "pass dash athletics pass run athletics")
    assert asked(chase) == ("d20", "Q1") and chase.prompt.chance == pytest.approx(0.5)


def test_a_newcomer_joins_the_hindmost_of_their_side_and_has_a_turn_this_round():
    chase = start([{}], [{"position": 10}])
    chase.answer("add", name="Dog", side="pursuers", speed=40)
    say(chase, "dash 20 dash")
    assert runner(chase, "Dog").position == 90 and (chase.round, *asked(chase)) == (
        1,
        "action",
        "P1",
    )


def test_a_scenario_that_lists_no_complications_gets_the_usual_ones():
    bare = scenario().to_keys()
    del bare["complications"]
    chase = hotfoot.start(hotfoot.scenarios.build_scenario(bare, "test"), seed=1, automatic=["all"])
    assert chase.over and told(chase, "met")
