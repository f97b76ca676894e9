import pytest

import hotfoot
from hotfoot.odds.varying import varied
from hotfoot.rulebooks.hazards.rulebook import RULEBOOK
from hotfoot.rulebooks.hazards.rules.rounds import STEP
from tests.rulebooks.hazards.table import running, scenario

RUNS = 4000
UNARMED = {"weapon": "none"}


def decision(table, tactics="smart"):
    """The key of the answer that smart tactics give to the open prompt."""
    table.chase.configure(tactics=tactics)
    answered = len(table.chase.history.steps)
    table.chase.answer("auto")
    return table.chase.history.steps[answered].answer.key


def quarry_step(table):
    """Asked of the tactics themselves, since "auto" runs on at a routine step."""
    return RULEBOOK.tactics_named("smart").choose(table.scene, STEP, table.scene.quarry)


def wins(chase, side, tactics):
    odds = hotfoot.simulate(chase, runs=RUNS, seed=1, tactics=tactics)
    return odds.chance_of("escaped" if side == "quarry" else "caught").p


def margin(chase, side):
    fixed = [wins(varied(chase, {f"{side}.speed": speed}), side, "plain") for speed in range(1, 6)]
    return wins(chase, side, "smart/plain" if side == "quarry" else "plain/smart") - max(fixed)


@pytest.mark.slow
@pytest.mark.parametrize("side", ["quarry", "pursuers"])
def test_it_beats_the_best_fixed_speed_by_five_points_without_a_shot(side):
    assert margin(scenario(fox=UNARMED, hound=UNARMED, newcomer_weapon="none"), side) >= 0.05


@pytest.mark.slow
@pytest.mark.parametrize("side", ["quarry", "pursuers"])
@pytest.mark.parametrize("keys", [{"range": 2}, {"range": 3, "destination": 8}], ids=str)
def test_it_beats_the_best_fixed_speed_in_other_scenes(keys, side):
    assert margin(scenario(**keys), side) > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "fox", "hound"),
    [
        ({"range": 7}, {}, {"skill": "3d10", "speed": 2}),
        ({"range": 4, "destination": 17}, {"pool": 12}, {"skill": "4d12"}),
    ],
    ids=["a pursuer who never tires", "a pursuer who never slips"],
)
def test_an_outmatched_quarry_does_no_worse_than_plain(keys, fox, hound):
    chase = scenario(fox=fox, hound=hound, **keys)
    assert wins(chase, "quarry", "smart/plain") > wins(chase, "quarry", "plain") - 0.02


@pytest.mark.slow
def test_few_chases_between_armed_sides_end_in_a_shooting():
    odds = hotfoot.simulate(scenario(), runs=RUNS, seed=1, tactics="smart")
    assert odds.reasons["incapacitated"] < 0.1
    assert "unfinished" not in odds.reasons


def test_the_last_card_is_kept_from_a_hazard_that_does_no_harm():
    assert decision(running(hands=(1, 4)).play("Dropped Your Hat")) == "stop"


def test_the_last_card_is_spent_on_a_hazard_that_hurts():
    assert decision(running(hands=(1, 4)).play("Hit and Run")) == "one"


def test_a_break_that_wins_nothing_is_passed_by():
    assert decision(running().play("Open Ground")) == "pass"


def test_a_scene_change_is_tried():
    assert decision(running().play("Greenbelt")) == "one"


def test_the_quarry_tries_to_vanish_in_a_crowd():
    assert decision(running().play("Block Party/Crowd", 6)) == "vanish"


def test_a_winded_runner_with_no_cards_halts():
    table = running(hands=(0, 4), speeds=(3, 1), fox={"pool": 2}, paused=["all"])
    table.play("run", "Open Ground", "pass", "run")
    assert (table.asked, decision(table, "smart/plain")) == ("step", "halt")


def test_a_side_with_a_fair_chance_holds_its_fire():
    assert quarry_step(running(paused=["all"])) == "run"


def test_a_side_that_is_about_to_be_run_down_opens_fire():
    assert quarry_step(running((1, 5), (0, 4), range=2, paused=["all"])) == "open-fire"


def test_fire_is_returned():
    table = running().play("Obstacle").do("shoot", runner="Fox").do("snap")
    assert (table.chase.prompt.side, decision(table)) == ("pursuers", "steady")


def test_the_fittest_companion_takes_over():
    friends = [{"name": "Cub", "skill": "1d4"}, {"name": "Vixen", "skill": "4d10"}]
    table = running(hands=(0, 4), fox={"ct": 1}, quarry=friends).play("Hit and Run", 1)
    assert decision(table) == f"#{table['Vixen'].id}"


def test_balancing_turns_the_range_then_the_escape_then_the_destination():
    knobs = RULEBOOK.knobs(scenario(destination=12))[:3]
    assert [knob.at(1) for knob in knobs] == [{"range": 6}, {"escape": 11}, {"destination": 13}]


def test_balancing_adds_a_far_destination_before_a_near_one():
    knob = RULEBOOK.knobs(scenario())[2]
    assert (knob.at(-1), knob.at(-2)) == ({"destination": 40}, {"destination": 35})
