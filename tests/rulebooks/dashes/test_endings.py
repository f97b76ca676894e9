"""Safety, grabs, slipping away and the end."""

import pytest

from tests.random_play import told
from tests.rulebooks.dashes.table import asked, facing, fates, start
from tests.rulebooks.playing import keys, runner, say


def test_a_pursuer_who_passes_a_quarry_yet_to_move_has_no_grab():
    chase = start(initiative=[1, 20])
    say(chase, "dash dash")
    assert (chase.round, *asked(chase)) == (2, "action", "P1")


def test_safety_comes_before_a_grab():
    chase = start(gap=0, destination=60)
    say(chase, "dash dash")
    assert (chase.outcome, chase.reason) == ("escaped", "destination")


@pytest.mark.parametrize(("total", "outcome"), [(13, "caught"), (14, None)])
def test_a_grab_in_2024_is_a_save_against_8_and_strength_and_proficiency(total, outcome):
    chase = start([{}], [{"strength": 3, "proficiency": 3}], gap=0)
    say(chase, "run run")
    assert chase.prompt.options[0].detail == "65% to catch them"
    chase.answer("grab-Q1")
    assert keys(chase) == ["strength-save", "dexterity-save"]
    say(chase, f"dexterity-save {total}")
    assert chase.outcome == outcome


@pytest.mark.parametrize(("total", "outcome"), [(11, "caught"), (12, None)])
def test_a_grab_in_2014_must_beat_the_quarrys_check(total, outcome):
    chase = start(gap=0, edition=2014)
    say(chase, "run run")
    assert chase.prompt.options[0].detail.startswith(f"{190 / 400:.0%}")
    say(chase, "grab-Q1 12")
    assert keys(chase) == ["athletics", "acrobatics"]
    say(chase, f"acrobatics {total}")
    assert chase.outcome == outcome


def test_a_captor_stays_with_their_captives_and_the_rest_escape():
    chase = start([{}, {}, {}], [{"captives": 2}], gap=0)
    for name in ("Q2", "Q1"):
        assert not chase.over
        while chase.prompt.question == "action":
            chase.answer("run")
        say(chase, f"grab-{name} strength-save fail")
    assert (chase.outcome, chase.reason) == ("split", "hands-full")
    assert fates(chase) == {"Q1": "caught", "Q2": "caught", "Q3": "escaped", "P1": "captor"}


def test_only_those_level_or_behind_can_be_grabbed_and_the_hindmost_comes_first():
    chase = start([{"position": 10}, {"position": 5}, {"position": 11}], [{"position": 10}])
    say(chase, "run run run run")
    assert keys(chase) == ["grab-Q2", "grab-Q1", "attack", "let-go"]


def test_an_attack_is_entered_in_place_of_a_grab():
    chase = start(gap=0)
    say(chase, "run run attack")
    chase.answer("damage", runner="Q1", damage=10)
    assert (chase.outcome, chase.reason) == ("caught", "felled")


def test_a_pursuer_is_moved_back_level_with_the_foremost_quarry():
    chase = start([{}, {"position": 0}], [{"speed": 100}])
    say(chase, "run run dash let-go")
    assert runner(chase, "P1").position == 60


@pytest.mark.parametrize(("escape", "outcome"), [(60, "escaped"), (61, None)])
def test_a_quarry_far_enough_ahead_of_the_lead_pursuer_escapes(escape, outcome):
    chase = start([{}], [{"speed": 5}, {}], escape=escape)
    say(chase, "dash run run")
    assert chase.outcome == outcome


@pytest.mark.parametrize(
    ("hiding", "trackers", "chance"),
    [
        ("some", (False, False), 0.5),
        ("good", (False, False), 0.75),
        ("poor", (False, False), 0.25),
        ("poor", (True, False), 0.25),
        ("some", (True, False), 0.25),
        ("some", (False, True), 0.5),
        ("good", (True, False), 0.5),
    ],
)
def test_hiding_places_and_a_tracker_in_the_lead_bear_on_stealth(hiding, trackers, chance):
    chase = start([{}], [{"tracker": one} for one in trackers], sight=30, hiding=hiding)
    say(chase, "run run run")
    assert chase.prompt.chance == pytest.approx(chance)


@pytest.mark.parametrize(
    ("checks", "answers", "hides"),
    [
        (["stealth"], "pass run", True),
        (["stealth"], "fail run", False),
        ([], "run", True),
    ],
)
def test_cover_lets_a_quarry_who_did_not_fail_hide_this_round(checks, answers, hides):
    chase = facing({"checks": checks, "cover": True})
    say(chase, answers)
    assert (chase.round == 1) == hides
    if hides:
        chase.answer("fail")
    assert not runner(chase, "Q1").unseen


def test_an_unseen_quarry_must_be_ahead_to_hide():
    chase = facing({"cover": True}, gap=0)
    say(chase, "run let-go")
    assert chase.round == 2 and not told(chase, "failed")


@pytest.mark.parametrize(
    ("key", "who", "outcome", "fate"),
    [
        ("give-up", "Q1", "caught", "caught"),
        ("give-up", "P1", "escaped", "dropped-out"),
        ("caught", "Q1", "caught", "caught"),
        ("gone", "Q1", "escaped", "escaped"),
        ("gone", "P1", "escaped", "left-behind"),
        ("remove", "P1", "escaped", "removed"),
    ],
)
def test_the_chase_ends_the_moment_that_a_side_has_nobody(key, who, outcome, fate):
    chase = start()
    chase.answer(key, runner=who)
    assert (chase.outcome, fates(chase)[who]) == (outcome, fate)


@pytest.mark.parametrize(
    ("first", "outcome", "fate"),
    [
        ("caught", "caught", "caught"),
        ("caught", "split", "escaped"),
        ("gone", "split", "caught"),
        ("gone", "escaped", "escaped"),
    ],
)
def test_the_masters_ending_decides_for_the_quarry_still_running(first, outcome, fate):
    chase = start([{}, {}])
    chase.answer(first, runner="Q1")
    chase.answer("end", outcome=outcome)
    assert fates(chase)["Q2"] == fate


def test_the_masters_numbers_take_effect_at_once():
    chase = start([{"hp": 21}], edition=2014)
    chase.answer("set", what="Q1's exhaustion", to=4)
    chase.answer("set", what="P1's hit points", to=0)
    carried = [(one.name, one.role, *one.facts) for one in chase.board().carry_back]
    assert carried == [
        ("Q1", "escaped", "10 of 21 hit points", "exhaustion 4", "a short rest ends 4 levels"),
        ("P1", "dropped out", "0 of 10 hit points", "no exhaustion"),
    ]


@pytest.mark.parametrize("edition", [2024, 2014])
def test_a_roll_against_a_rival_is_hidden_with_the_rivals_figures(edition):
    chase = start([{}], [{"hero": False}], gap=0, edition=edition)
    say(chase, "run run grab-Q1" + " 10" * (edition == 2014))
    for answer in (keys(chase)[0], "15"):
        assert chase.prompt.reveals == ["P1"]
        chase.answer(answer)
    assert "rolled 15, needed 10" in str(chase.story()) and "needed" not in str(chase.story(["P1"]))
