import pytest

from tests.rulebooks.obstacles.table import ending, roll, start

SLOW = [{"delay": 9}] * 8


def fates(chase):
    return {panel.name: panel.role for panel in chase.board().carry_back}


def test_pursuers_catch_at_once_before_the_rest_have_acted():
    chase = start(1, 4, SLOW)
    roll(chase, 20, 11)
    assert ending(chase) == ("caught", "overtaken", 1)
    assert (fates(chase)["Q1"], fates(chase)["P4"]) == ("caught", "made a catch")


def test_a_quarry_escapes_at_once_on_clearing_the_last_stage():
    chase = start(2, 1, 1, rolling="quarry")
    roll(chase, 11)
    assert ending(chase) == ("escaped", "finished", 1)


def test_a_steady_quarry_can_escape_before_anyone_rolls():
    assert ending(start(1, 1, 2)) == ("escaped", "finished", 1)


def test_the_lead_that_shakes_pursuers_off_is_counted_when_the_round_ends():
    chase = start(2, 1, rolling="quarry")
    roll(chase, 11, 11)
    assert not chase.over and chase.state.quarry.stage - chase.state.pursuers.stage == 2
    roll(chase, 11, 11)
    assert ending(chase) == ("escaped", "shaken", 2) and fates(chase)["P1"] == "left behind"


def test_rolling_pursuers_are_shaken_off_only_if_the_scenario_says_so():
    for keys, over in (({}, False), ({"shake": 3}, True)):
        chase = start(1, 1, **keys)
        roll(chase, 5, 5)
        assert chase.over == over


@pytest.mark.parametrize(("shake", "outcome"), [(3, "escaped"), (4, "caught")])
def test_the_last_round_catches_a_quarry_who_has_not_just_escaped(shake, outcome):
    chase = start(1, 1, rounds=2, shake=shake)
    roll(chase, 5, 5)
    assert (chase.outcome, chase.round) == (outcome, 2)


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [((5, 5), "caught"), ((5, 11), "caught"), ((11, 11), "caught"), ((11, 5), None)],
)
def test_sides_that_start_level(dice, outcome):
    chase = start(1, 1, rolling="both", lead=0)
    chase.answer("set", what="Q1's hero points", to=0)
    roll(chase, *dice)
    assert chase.outcome == outcome


def test_a_race_against_the_clock_has_no_pursuers_to_shake_off():
    chase = start(2, 0, rolling="quarry", rounds=3)
    roll(chase, *[11] * 6)
    assert ending(chase) == ("caught", "time", 3)
    chase = start(2, 0, 6, rolling="quarry", rounds=3)
    roll(chase, *[11] * 6)
    assert ending(chase) == ("escaped", "finished", 3)


def test_in_a_race_nobody_is_caught_and_the_first_to_the_end_wins():
    chase = start(1, [{"team": "Blues"}, {}], 3, race=True)
    roll(chase, 5, 11, 11, 11, 11)
    assert ending(chase) == ("Blues", "finished", 2)
    assert chase.story()[-2].text == "Blues clears Wall 3."
    assert chase.story()[-1].text == "P1 and P2 win the race!"
    assert fates(chase) == {"Q1": "lost", "P1": "won", "P2": "won"}
    assert [chase.rulebook.wins(chase.state, side, "Blues") for side in chase.sides] == [0, 1]


def test_nobody_wins_a_race_that_runs_out_of_rounds():
    chase = start(1, 1, race=True, rounds=1)
    roll(chase, 11, 5)
    assert ending(chase) == ("nobody", "time", 1)


@pytest.mark.parametrize(
    ("who", "keys", "outcome"),
    [
        ("Q1", {}, "caught"),
        ("P1", {}, "escaped"),
        ("Q1", {"race": True}, "P1"),
        ("P1", {"race": True}, "Q1"),
    ],
)
def test_a_side_whose_last_member_gives_up_loses(who, keys, outcome):
    chase = start(1, 1, **keys)
    chase.answer("give-up", runner=who)
    assert ending(chase) == (outcome, "gave-up", 1)


def test_one_of_the_quarry_who_gives_up_is_caught_and_the_rest_run_on():
    chase = start(2, 0, 1, rolling="quarry", rounds=2)
    chase.answer("give-up", runner="Q1")
    roll(chase, 11)
    assert chase.outcome == "split" and fates(chase) == {"Q1": "caught", "Q2": "escaped"}
