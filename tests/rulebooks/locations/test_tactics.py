import pytest

import hotfoot
from hotfoot.odds.varying import varied
from tests.rulebooks.locations.table import CAR, barrier, hazard, start
from tests.rulebooks.playing import say


def choice(chase, tactics="smart"):
    chase.configure(tactics=tactics)
    steps = len(chase.history.steps)
    chase.answer("auto")
    return chase.history.steps[steps].answer.key


def test_plain_grabs_the_first_to_act_and_then_ends_its_turn():
    chase = start([{}, {"dex": 55}], [{"dex": 60, "move": 10}], lead=0)
    assert choice(chase, "plain") == "grab#1"
    chase.answer(99)
    assert choice(chase, "plain") == "wait"


def test_smart_grabs_the_first_to_act_and_after_a_miss_heads_them_off():
    chase = start([{}, {"dex": 55}], [{"dex": 60, "move": 11}], lead=0)
    assert choice(chase) == "grab#1"
    chase.answer(99)
    assert [choice(chase), choice(chase)] == ["go", "wait"]


@pytest.mark.parametrize(("climb", "key"), [(10, "break"), (70, "go#0")])
def test_a_smart_pursuer_breaks_what_would_take_longer_to_pass(climb, key):
    pursuer = {"dex": 60, "location": 0, "skills": {"climb": climb}}
    assert choice(start([{"location": 1}], [pursuer], [barrier("climb", hp=4), {}])) == key


@pytest.mark.parametrize(("climb", "key"), [(5, "go#0"), (90, "break")])
def test_a_smart_quarry_leaves_standing_what_will_hold_up_the_pursuers(climb, key):
    sides = [{"skills": {"climb": 10}}], [{"skills": {"climb": climb}}]
    assert choice(start(*sides, [barrier("climb", hp=2), {}])) == key


@pytest.mark.parametrize(("hp", "key"), [(2, "care"), (10, "go#0")])
def test_smart_takes_care_when_a_fall_could_put_it_out(hp, key):
    assert choice(start([{"move": 9, "hp": hp}], route=[hazard(damage="d6"), {}])) == key


def test_a_smart_driver_goes_flat_out_only_up_to_a_danger():
    route = [{}, {}, {}, hazard("drive", damage="10d10"), {}]
    assert choice(start([CAR], [CAR], route)) == "flat-out-3"


def test_a_smart_driver_takes_no_penalty_die_into_what_will_most_likely_wreck_them():
    frail = {"vehicle": {"move": 14, "build": 2}, "skills": {"drive": 30}}
    route = [{}, {}, hazard("drive", difficulty="hard", damage="5d10"), {}]
    assert choice(start([frail], [CAR], route)) == "flat-out-2"


@pytest.mark.parametrize(("damage", "key"), [("d3", "flat-out-3"), ("10d10", "go")])
def test_a_smart_pursuer_lets_the_quarry_be_the_first_to_crash(damage, key):
    route = [{}, hazard("drive", difficulty="extreme", damage=damage), {}]
    assert choice(start([CAR], [CAR | {"dex": 60}], route, lead=3)) == key


@pytest.mark.parametrize(("build", "key"), [(5, "flat-out-3"), (1, "go")])
def test_a_smart_pursuer_is_in_no_hurry_if_the_road_will_wreck_the_quarry(build, key):
    quarry = CAR | {"vehicle": {"move": 14, "build": build}}
    route = [*[{}] * 6, hazard("drive", difficulty="extreme", damage="4d10"), {}]
    assert choice(start([quarry], [CAR | {"dex": 60}], route, lead=3)) == key


@pytest.mark.parametrize(("climb", "key"), [(30, "break"), (35, "go#0")])
def test_a_smart_quarry_with_a_fair_chance_leaves_a_harmful_barrier_standing(climb, key):
    quarry, pursuer = {"hp": 4, "skills": {"climb": climb}}, {"dex": 40, "skills": {"climb": 90}}
    assert choice(start([quarry], [pursuer], [barrier("climb", hp=1, damage="d10"), {}])) == key


@pytest.mark.parametrize(("captives", "key"), [(1, "wait"), (2, "go")])
def test_smart_pursuers_who_cannot_hold_everyone_play_plainly_while_one_may_fall(captives, key):
    sides = [{}, {"dex": 55}], [{"dex": 60, "move": 11, "captives": captives}]
    chase = start(*sides, [{}, hazard(damage="d10"), {}], lead=0)
    chase.answer("grab Q2")
    chase.answer(99)
    assert choice(chase) == key


def test_a_smart_pursuer_does_not_head_off_one_quarry_with_another_further_on():
    chase = start([{}, {"location": 4}], [{"dex": 60, "move": 11}], lead=0)
    say(chase, "grab 99")
    assert choice(chase) == "wait"


@pytest.mark.parametrize(("roll", "key"), [(60, "luck"), (90, "keep")])
def test_smart_spends_only_a_little_luck_on_a_hazard(roll, key):
    chase = start([{"hero": True, "luck": 60}], route=[hazard(), {}])
    say(chase, f"go-dex {roll}")
    assert choice(chase) == key


@pytest.mark.parametrize("name", ["docks", "marsh"])
def test_every_notch_of_every_knob_is_a_scenario_and_spares_the_heroes(name):
    written = hotfoot.load_scenario(name)
    knobs = hotfoot.rulebooks.rulebook("locations").knobs(written)
    changed = [varied(written, knob.at(notch)) for knob in knobs for notch in knob.turns if notch]
    heroes = [one for one in written.characters() if one.hero]
    assert len(changed) > 15 and written not in changed
    assert all([one for one in each.characters() if one.hero] == heroes for each in changed)
