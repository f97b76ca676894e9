import random

import pytest

import hotfoot
from hotfoot import rulebooks
from hotfoot.odds.batches import Job, opening, play_batch
from hotfoot.odds.exact import exact_odds
from hotfoot.odds.varying import varied
from hotfoot.rulebooks.stunts.rules.actions import ACTION, Action
from hotfoot.rulebooks.stunts.rules.rolling import TESTER
from hotfoot.rulebooks.stunts.rules.rounds import NEXT
from hotfoot.rulebooks.stunts.tactics.weighing import watched
from tests.rulebooks.stunts.table import cast, play, pursuit, race, scenario

STUNTS = rulebooks.rulebook("stunts")


def smart(chase, question=ACTION):
    return STUNTS.tactics_named("smart").choose(chase.state, question, chase.state.active)


def test_a_racer_who_can_walk_home_takes_no_gamble():
    assert smart(race({"name": "Hare", "position": 15}, {"name": "Fox", "position": 5})) == Action(
        "move", 15
    )


def test_a_racer_about_to_lose_rushes():
    chase = race({"name": "Hare", "position": 30}, {"name": "Fox", "position": 1})
    assert smart(chase) == Action("rush", 3)


def test_a_frail_racer_in_the_lead_does_not_rush():
    hare = {"name": "Hare", "position": 45, "risk": "d6", "health": 1}
    assert smart(race(hare, "Fox")) == Action("move", 15)


def test_the_quarry_gambles_when_time_is_running_out():
    answer = smart(pursuit(time_limit=1))
    assert answer.ability == "rush"


def test_a_pursuer_who_can_reach_the_quarry_just_moves():
    chase = pursuit(pursuers=[{"name": "Hound", "position": 0}], at_time_limit="escaped")
    assert smart(play(chase, "move")) == Action("move", 15)


def test_the_best_member_of_a_team_makes_the_test():
    chase = pursuit(quarry=[{"name": "Cub", "dice": "d4"}, {"name": "Fox", "dice": "3d12"}])
    assert smart(chase, TESTER) == 1


def test_a_racer_hands_the_turn_to_their_own_supporter():
    chase = play(race("Hare", "Fox", supporters=[{"name": "Crow", "helps": "Hare"}]), "move")
    assert smart(chase, NEXT) == 2


def test_a_racer_in_a_crowd_minds_only_the_leaders():
    scene = race(*[{"name": f"Racer {n}", "position": 99 - n} for n in range(40)]).state
    assert [party.index for party in watched(scene, scene.active)] == [39, 38, 37, 36]


def gain(outcome, **keys):
    """For the first side, against a plain opponent."""
    plain, smart = (exact_odds(scenario(**keys), tactics=one) for one in ("plain", "smart/plain"))
    return smart.chance_of(outcome).p - plain.chance_of(outcome).p


def test_a_frail_quarry_does_no_worse_than_by_only_moving():
    runner = {"name": "Runner", "difficulty": 12, "risk": "2d6", "health": 7}
    near = {"name": "Near", "move": 4, "dice": "3d12", "difficulty": 16, "position": 11}
    far = {"name": "Far", "move": 6, "difficulty": 9, "plan": "rush", "position": 13}
    ends = {"time_limit": 3, "at_time_limit": "escaped", "shake": 25}
    assert gain("escaped", pursuit=ends, quarry=[runner], pursuers=[near, far]) >= 0


def test_a_racer_counts_on_what_their_supporter_is_planning():
    hare = {"name": "Hare", "position": 75, "dice": "d8+d6", "difficulty": 11}
    crow = {"name": "Crow", "helps": "Hare", "dice": "2d8", "difficulty": 14, "plan": "obstruct"}
    assert gain("Hare", racers=cast(hare, "Fox"), supporters=[crow]) >= 0


@pytest.mark.parametrize(("cubs_health", "tester"), [({}, "Fox"), ({"health": 1}, "Cub")])
def test_a_tester_is_passed_over_for_their_risk_only_if_it_could_stop_the_team(cubs_health, tester):
    fox = {"name": "Fox", "difficulty": 12, "risk": "2d6", "health": 1}
    cub = {"name": "Cub", "difficulty": 16, **cubs_health}
    chase = pursuit(quarry=[fox, cub], time_limit=3)
    scene = chase.state.copy()
    scene.stunt, scene.spent = "rush", 3
    place = STUNTS.tactics_named("smart").choose(scene, TESTER, scene.active)
    assert scene.active.crew.members[place].name == tester


@pytest.mark.parametrize("guard", ["Captain", "Guard"])
def test_a_guard_rushes_once_the_crew_has_moved_30(guard):
    chase = hotfoot.start(hotfoot.load_scenario("guards"), seed=1, typed=["all"])
    play(chase, "rush", "27", guard)
    assert [party.position for party in chase.state.parties] == [0, 35, 40]
    assert smart(chase).ability == "rush"


@pytest.mark.parametrize(("tactics", "ability"), [("smart/plain", "move"), ("smart", "rush")])
def test_only_a_plain_rival_is_trusted_to_keep_to_their_plan(tactics, ability):
    scene = pursuit(pursuers=[{"name": "Hound", "position": 20}], time_limit=1).state
    assert STUNTS.tactics_named(tactics).choose(scene, ACTION, None).ability == ability


@pytest.mark.parametrize("seed", range(3))
def test_what_smart_remembers_of_a_crowd_changes_no_choice(seed):
    rng = random.Random(seed)
    kinds = [{}, {}, {"dice": "3d12"}, {"risk": "d6", "health": 4}, {"plan": "obstruct"}]
    racers = [{"name": f"Racer {n}", "position": 30, **rng.choice(kinds)} for n in range(7)]
    crowd = opening(scenario(racers=racers, supporters=[{"name": "Crow", "helps": "Racer 3"}]))
    for run in range(15):
        # An option that the prompt does not have changes nothing, but makes the job a new one.
        afresh = Job(crowd, "smart", option=f"run {run}")
        assert play_batch(Job(crowd, "smart"), run, 1) == play_batch(afresh, run, 1)


def test_a_shared_win_is_divided_even_if_a_name_has_an_and_in_it():
    state = race("Salt and Pepper", "Salt", "Fox").state
    assert STUNTS.wins(state, "Fox", "Salt and Pepper and Fox") == 0.5
    assert STUNTS.wins(state, "Salt", "Salt and Pepper and Fox") == 0
    assert STUNTS.wins(state, "Salt", "Salt") == 1
    assert STUNTS.wins(state, "Salt", "nobody") == 0


def test_the_first_knob_shifts_the_pursuers_together():
    guards = hotfoot.load_scenario("guards")
    positions = STUNTS.knobs(guards)[0]
    nearest = varied(guards, positions.at(positions.turns[0]))
    assert [pursuer.position for pursuer in nearest.pursuers] == [0, 5]


def test_a_race_is_balanced_without_moving_its_heroes():
    knob, *_ = STUNTS.knobs(scenario(racers=cast("Fox", {"name": "Hare", "hero": True})))
    assert knob.at(3) == {"Fox.position": 63}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("example", "tactics", "runner", "outcome", "margin"),
    [
        ("tomb", "smart/plain", "Archaeologist", "Archaeologist", 0.1),
        ("tomb", "plain/smart", "Looter", "Looter", 0),
        ("guards", "smart/plain", "Burglar", "escaped", 0.02),
    ],
)
def test_smart_beats_every_plain_plan(example, tactics, runner, outcome, margin):
    def chance(chase, tactics):
        return hotfoot.simulate(chase, runs=4000, seed=1, tactics=tactics).outcomes[outcome].p

    chase = hotfoot.load_scenario(example)
    plans = [
        chance(varied(chase, {f"{runner}.plan": plan}), "plain")
        for plan in ("move", "rush", "obstruct", "shortcut")
    ]
    assert chance(chase, tactics) > max(plans) + margin
