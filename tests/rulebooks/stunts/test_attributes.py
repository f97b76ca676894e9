"""A character with attributes picks the one that a stunt uses."""

import pytest

import hotfoot
from hotfoot import chases
from tests.random_play import position, told
from tests.rulebooks.playing import keys
from tests.rulebooks.stunts.table import play, positions, race, scenario

ANN = {"name": "Ann", "attributes": {"Wits": "2d4", "Agility": "2d12"}}
STEADY_OR_WILD = {"Steady": "d4+9", "Wild": "d20"}


def details(chase):
    return {option.label: option.detail for option in chase.prompt.options}


def test_the_player_is_asked_with_the_best_first():
    chase = play(race(ANN, "Bo"), "rush")
    assert chase.prompt.text == "What does Ann rely on for the Rush?"
    assert (chase.prompt.who, keys(chase)) == (["Ann"], ["Agility", "Wits"])
    assert details(chase) == {"Agility": "2d12 · 75% to succeed", "Wits": "2d4 · 0% to succeed"}


def test_real_dice_are_those_of_the_chosen_attribute():
    chase = play(race(ANN, "Bo"), "rush", "wits")
    with pytest.raises(hotfoot.IllegalAnswer, match="totals 2 to 8"):
        chase.answer("20")
    assert positions(play(chase, "4 4"))["Ann"] == 55
    assert "Ann, relying on Wits, fails." in [sentence.text for sentence in chase.story()]


@pytest.mark.parametrize("keys", [{}, {"attributes": {}}, {"attributes": {"Wits": "2d4"}}])
def test_nobody_is_asked_who_has_no_choice(keys):
    assert play(race({"name": "Ann", **keys}, "Bo"), "rush").prompt.question == "test"


def test_an_attribute_may_share_its_name_with_another_answer():
    chase = play(race({"name": "Ann", "attributes": {"End": "2d4", "Auto": "2d6"}}, "Bo"), "rush")
    assert play(chase, "End").prompt.text == "Ann rolls for the Rush with End."


def test_the_best_follows_the_masters_difficulty():
    chase = play(race({"name": "Ann", "attributes": STEADY_OR_WILD}, "Bo"), "rush")
    assert keys(chase) == ["Steady", "Wild"]
    chase.answer("difficulty", difficulty=15)
    assert keys(chase) == ["Wild", "Steady"]
    assert play(chase, "auto").prompt.text == "Ann rolls for the Rush with Wild."


def test_a_team_adds_its_dice_to_the_testers_attribute():
    mate = {"name": "Cy", "team": "T", "attributes": {"Grit": "2d6", "Luck": "d10"}}
    chase = play(race(ANN | {"team": "T", "team_die": "d8"}, mate, "Bo"), "rush")
    assert details(chase)["Agility"].startswith("2d12+d10 ")
    chase.undo()
    chase.configure(paused=["all"])
    play(chase, "rush", "Cy")
    assert chase.prompt.who == ["Cy"] and details(chase)["Grit"].startswith("2d6+d8 ")


def test_undo_allows_another_attribute():
    chase = play(race(ANN, "Bo"), "rush", "Wits")
    chase.undo()
    assert positions(play(chase, "Agility", "20"))["Ann"] == 30
    assert told(chase, "full")[0]["attribute"] == "Agility"


def test_a_save_keeps_the_choice():
    chase = play(race(ANN, "Bo"), "rush", "Wits")
    resumed = chases.parse_chase(chase.record.to_bytes(), "save")
    assert resumed.prompt.text == "Ann rolls for the Rush with Wits."
    assert position(resumed) == position(chase)


def test_a_secret_characters_dice_are_left_out():
    chase = play(race(ANN, "Bo"), "rush")
    assert chase.prompt.reveals == ["Ann"]
    play(chase, "Agility", "20")

    def shown(hidden):
        return repr(chase.board(hidden).panels[0]), " ".join(map(str, chase.story(hidden)))

    assert all("2d12" in text for text in shown([]))
    assert not any("2d12" in text or "2d4" in text for text in shown(["Ann"]))


def test_a_newcomer_brings_attributes_and_keeps_them_in_a_rematch():
    chase = race("Bo")
    chase.answer("add", name="Dee", dice="Wits 2d4, Sleight of hand: d20+1")
    for one in (chase, chases.rematch(chase, [1])):
        assert keys(play(one, "move", "rush")) == ["Sleight of hand", "Wits"]


@pytest.mark.parametrize("dice", ["Wits 2d4, wits d6", "2d4, 2d6", "Wits", "Wits 2d1"])
def test_a_newcomers_faulty_attributes_are_refused(dice):
    chase = race("Bo")
    with pytest.raises(hotfoot.IllegalAnswer):
        chase.answer("add", name="Dee", dice=dice)
    assert len(chase.cast) == 1


@pytest.mark.parametrize(
    ("attributes", "message"),
    [({"Wits": "2d4", " wits": "d6"}, "given twice"), ({"Wits": "lots"}, "'lots' is not dice")],
)
def test_a_faulty_attribute_is_named(attributes, message):
    with pytest.raises(hotfoot.BadInput, match=message):
        scenario(racers=[{"name": "Ann", "attributes": attributes}])


@pytest.mark.parametrize("tactics", ["plain", "smart"])
def test_the_odds_are_those_of_the_best_attribute_alone(tactics):
    def odds(**keys):
        racers = [{"name": "Ann", **keys}, {"name": "Bo"}]
        return scenario(racers=[one | {"plan": "rush", "position": 40} for one in racers])

    picking, best = odds(**ANN, dice="d4"), odds(dice="2d12")
    exact = hotfoot.exact_odds(picking, tactics=tactics).outcomes["Ann"].p
    assert 0.1 < exact == hotfoot.exact_odds(best, tactics=tactics).outcomes["Ann"].p
    simulated = hotfoot.simulate(picking, runs=1000, seed=1, tactics=tactics)
    assert simulated.outcomes["Ann"].p == pytest.approx(exact, abs=0.05)
