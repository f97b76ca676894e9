"""Playing by temperament, in every rulebook."""

import pytest

import hotfoot
from hotfoot import chases, scenarios
from hotfoot.engine.temperaments import TEMPERAMENTS
from tests.random_play import told
from tests.rulebooks.test_conformance import SCENARIOS

NAMED = {path.stem: path for path in SCENARIOS}
WITH_CHOICES = ["alley", "tomb", "market", "dashes-2014", "locations-motors", "rooftops"]


def scene(name, temperament=None, **keys):
    """Every character has that temperament, and those keys."""
    scenario = hotfoot.load_scenario(NAMED[name])
    written = scenario.to_keys()
    for among in scenario.character_lists():
        written[among] = [one | {"temperament": temperament} | keys for one in written[among]]
    return scenarios.stored_scenario(written, name)


def odds(scenario, tactics="temperament", runs=40):
    return hotfoot.simulate(scenario, runs=runs, seed=1, tactics=tactics)


def played(scenario, seed, tactics="temperament"):
    return hotfoot.start(scenario, seed=seed, automatic=["all"], tactics=tactics)


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_the_three_differ_and_the_cunning_are_smart(name):
    panicked, bold, cunning = (odds(scene(name, one)) for one in TEMPERAMENTS)
    assert panicked != bold != cunning != panicked
    assert cunning == odds(scene(name, "panicked"), "smart")


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_with_none_a_hero_is_cunning_and_anyone_else_bold(name):
    assert odds(scene(name, hero=True)) == odds(scene(name, "cunning", hero=True))
    assert odds(scene(name, hero=False)) == odds(scene(name, "bold", hero=False))


@pytest.mark.parametrize("name", NAMED)
@pytest.mark.parametrize("temperament", ["panicked", "bold"])
def test_every_answer_is_legal_at_a_live_table(name, temperament):
    assert all(played(scene(name, temperament), seed).over for seed in range(2))


def speeds(chase, name):
    return {one["speed"] for one in told(chase, "declared") if one["who"] == name}


def test_a_pair_gives_temperaments_to_one_side():
    chase = played(scene("alley", "panicked"), 1, "plain/temperament")
    assert speeds(chase, "Marshal") == {5} and len(speeds(chase, "Saboteur") - {5}) == 1
    assert "Marshal" in chase.temperaments and "Saboteur" not in chase.temperaments


def test_a_bold_quarry_never_dawdles():
    every = [speeds(played(scene("alley", "bold"), seed), "Saboteur") for seed in range(5)]
    assert min(set().union(*every)) == 3


def test_a_misspelt_temperament_is_refused_and_its_case_does_not_matter():
    assert scene("alley", " Bold").quarry[0].temperament == "bold"
    with pytest.raises(hotfoot.BadInput, match=r"temperament.*'panicked', 'bold' or 'cunning'"):
        scene("alley", "brave")


@pytest.mark.parametrize("name", ["alley", "guards", "market", "cutpurse", "docks", "rooftops"])
def test_a_newcomers_temperament_outlasts_a_save_an_undo_and_a_rematch(name):
    chase = hotfoot.start(scene(name, "cunning"), seed=2, paused=["all"], tactics="temperament")
    while not (adding := chase.prompt.find("add")):
        chase.answer("auto")
    side = {
        one.name: one.choices[0]
        for one in adding.fields
        if one.default is None and one.kind == "one"
    }
    chase.answer("add", name="Cub", hero="yes", temperament="panicked", **side)
    chase.answer("add", name="Pup", **side)
    assert (chase.temperaments["Cub"], chase.temperaments["Pup"]) == ("panicked", "bold")
    # From the cast, since the rematch's own dice may leave Cub behind at once.
    assert {role.name: role.temperament for role in chases.rematch(chase).cast}["Cub"] == "panicked"

    chase.undo(), chase.undo()
    chase.answer("add", name="Owl", **side)
    chase.answer("add", name="Cub", temperament="cunning", **side)
    while chase.round == 1 and not chase.over:
        chase.answer("auto")
    again = chases.parse_chase(chase.record.to_bytes(), "save")
    known = {role.name: role.temperament for role in again.cast}
    assert (known["Owl"], known["Cub"]) == ("bold", "cunning")
