"""In a race, every party is a side of its own, however teams split and form."""

import pytest

from hotfoot import chases
from hotfoot.odds.forecast import Forecast
from tests.random_play import answer_at_random
from tests.rulebooks.stunts.table import cast, play, positions, pursuit, race, scenario
from tests.rulebooks.test_conformance import random_chases

PAIR = ({"name": "A", "team": "T"}, {"name": "B", "team": "T"})


def sides(chase):
    return {role.name: role.side for role in chase.cast}


def test_one_who_leaves_a_team_races_against_it():
    chase = race(*({**one, "position": 30} for one in PAIR))
    chase.answer("leave", member="B")
    assert sides(chase) == {"A": "T", "B": "B"}
    forecast = Forecast(chase)
    forecast.advise()
    while not forecast.advice:
        forecast.sharpen()
    assert min(advice.wins for advice in forecast.advice) < 0.5


def test_automatic_does_not_play_the_one_who_left():
    chase = race(*PAIR)
    chase.answer("leave", member="B")
    chase.configure(automatic=["T"], typed=[])
    assert (chase.round, chase.prompt.who) == (1, ["B"])


@pytest.mark.parametrize(("helps", "side"), [("T", "T"), ("A", "T"), ("B", "B")])
def test_a_supporter_stays_with_whomever_they_help(helps, side):
    chase = race(*PAIR, supporters=[{"name": "S", "helps": helps}])
    chase.answer("leave", member="B")
    assert sides(chase)["S"] == side
    assert sides(chases.parse_chase(chase.record.to_bytes(), "save"))["S"] == side


@pytest.mark.parametrize(("leavers", "side"), [("A", "T"), ("AB", "C")])
def test_a_teams_supporter_follows_only_the_last_of_it_to_another_team(leavers, side):
    chase = race(*PAIR, "C", supporters=[{"name": "S", "helps": "T"}])
    for name in leavers:
        chase.answer("join", member=name, team="C")
    assert sides(chase)["S"] == side


def test_no_two_parties_in_a_race_ever_share_a_side():
    racers = cast(*PAIR, "C", {"name": "D", "team": "D"}, {"name": "E", "team": "D"})
    for chase, rng in random_chases(scenario(racers=racers), range(20), answers=20):
        answer_at_random(chase, rng, asides=0.7)
        racing = [token.side for token in chase.board().track.tokens]
        assert len(racing) == len(set(racing))


def test_nobody_is_offered_their_own_team():
    who, _ = race("A", "B", {"name": "C", "position": 5}).prompt.find("join").fields
    assert {name: list(teams.choices) for name, teams in who.then.items()} == {
        "A": ["B"],
        "B": ["A"],
    }


def test_one_who_teams_up_on_their_turn_names_who_goes_next():
    chase = race("A", "B", "C")
    chase.answer("join", member="A", team="B")
    assert (chase.prompt.question, chase.prompt.who) == ("next", ["B", "A"])
    assert positions(play(chase, "C", "move"))["C"] == 45


def test_an_ending_that_waits_for_the_rounds_end_says_so():
    chase = play(pursuit(), "move")
    assert chase.board().endings[0].distance == "if the round ends now"


def test_a_risk_tells_its_roll_and_that_it_was_halved():
    chase = play(race({"name": "A", "risk": "2d6", "health": 9}), "rush", "partial", "3 4")
    assert "A rolls for damage. (rolled 7 on 2d6, halved to 3)" in map(str, chase.story())


def test_changing_a_number_offers_its_present_value():
    which, _ = pursuit().prompt.find("set").fields
    assert which.then["Hound's position"].default == 10
