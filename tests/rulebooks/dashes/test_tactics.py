import pytest

from tests.random_play import told
from tests.rulebooks.dashes.table import facing, start
from tests.rulebooks.playing import say


def choice(chase, tactics):
    """What the program answers to the open prompt."""
    chase.configure(tactics=tactics)
    steps = len(chase.history.steps)
    chase.answer("auto")
    return chase.history.steps[steps].answer.key


@pytest.mark.parametrize(("tactics", "key"), [("plain", "dash-twice"), ("smart", "run")])
def test_smart_does_not_dash_past_a_quarry_who_has_moved(tactics, key):
    chase = start([{}], [{"bonus_dash": True}], gap=0)
    chase.answer("run")
    assert choice(chase, tactics) == key


@pytest.mark.parametrize(("tactics", "key"), [("plain", "dash"), ("smart", "run")])
def test_smart_does_not_risk_the_last_of_its_speed(tactics, key):
    chase = start([{"exhaustion": 4}], edition=2014)
    chase.answer("set", what="Q1's free Dashes", to=0)
    assert choice(chase, tactics) == key


@pytest.mark.parametrize(("tactics", "key"), [("plain", "athletics"), ("smart", "dexterity-save")])
def test_plain_rolls_the_highest_modifier_and_smart_the_likeliest(tactics, key):
    tired = {"exhaustion": 1, "strength": 1}
    chase = facing({"checks": ["dexterity save", "athletics"]}, tired, edition=2014)
    assert choice(chase, tactics) == key


@pytest.mark.parametrize(("tactics", "name"), [("plain", "Q2"), ("smart", "Q1")])
def test_plain_grabs_the_hindmost_and_smart_the_foremost(tactics, name):
    chase = start([{"position": 10}, {"position": 5}], [{"position": 10, "captives": 2}])
    say(chase, "run run run")
    choice(chase, tactics)
    assert told(chase, "grabbed")[0]["quarry"] == name


@pytest.mark.parametrize(("tactics", "key"), [("plain", "keep"), ("smart", "reroll")])
def test_only_smart_spends_inspiration_to_break_free(tactics, key):
    chase = start([{"inspiration": True}], gap=0)
    say(chase, "run run grab-Q1 strength-save fail")
    assert choice(chase, tactics) == key


def test_smart_does_not_break_free_while_a_friend_runs_on():
    chase = start([{"inspiration": True}, {"position": 50}], gap=0)
    say(chase, "run run run grab-Q1 strength-save fail")
    assert choice(chase, "smart") == "keep"


def test_smart_grabs_the_hindmost_if_it_cannot_hold_them_all():
    chase = start([{"position": 10}, {"position": 5}], [{"position": 10}])
    say(chase, "run run run")
    choice(chase, "smart")
    assert told(chase, "grabbed")[0]["quarry"] == "Q2"
