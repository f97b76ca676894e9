"""Skills that are not among a game's usual ones."""

import pytest

import hotfoot
from hotfoot import chases, rulebooks, scenarios
from hotfoot.characters.profile import profile_of
from hotfoot.characters.sheet import Sheet
from tests.random_play import position
from tests.rulebooks.dashes import table as dashes
from tests.rulebooks.obstacles import table as obstacles
from tests.rulebooks.playing import keys, story

NAMES = ["Thieves' Tools", "Vehicles (Land)", "Piloting", "Dive", "Crawl", "Rafting", "Aerobatics"]


@pytest.mark.parametrize("rules", ["dashes", "obstacles", "locations"])
def test_a_character_may_have_any_skill(rules):
    cast = {
        "quarry": [{"name": "Q", "skills": dict.fromkeys(NAMES, 9)}],
        "pursuers": [{"name": "P"}],
    }
    built = scenarios.build_scenario({"rules": rules, **cast}, "test")
    assert built.quarry[0].skills == {name.casefold(): 9 for name in NAMES}


def test_a_complication_calls_for_an_own_skill():
    trouble = {"checks": ["Thieves' Tools", "athletics"], "dc": 15, "lose": 10}
    chase = dashes.facing(trouble, {"skills": {"thieves' tools": 7}})
    chase.answer("skill-thieves'-tools")
    assert position(chases.parse_chase(chase.record.to_bytes(), "save")) == position(chase)
    assert chase.prompt.chance == pytest.approx(0.65)
    chase.answer("die 8")
    assert "Thieves' Tools" in story(chase)


def test_an_own_skill_cannot_pass_for_an_aside():
    chase = dashes.facing({"checks": ["end", "athletics"], "lose": 10})
    assert "skill-end" in keys(chase)
    chase.answer("skill-end")
    assert chase.prompt.chance == pytest.approx(0.55)


def test_an_obstacle_calls_for_an_own_skill():
    chase = obstacles.start(1, [{"skills": {"Piloting": 7}}], [{"checks": {"piloting": 15}}] * 3)
    chase.answer(chase.prompt.options[0].key)
    assert chase.prompt.chance == pytest.approx(0.65)


@pytest.mark.parametrize(
    ("has", "warnings"),
    [
        ({"Piloting": 3}, []),
        ({}, ["Nobody has Piloting, so everyone rolls it at +0."]),
        (
            {"Pilotting": 3},
            ["Nobody has Piloting, so everyone rolls it at +0. Did you mean Pilotting?"],
        ),
    ],
)
def test_a_skill_that_nobody_has_brings_a_warning(has, warnings):
    trouble = [{"name": "Skiff", "checks": ["piloting", "arcana"]}]
    assert dashes.scenario([{"skills": has}], complications=trouble).warnings() == warnings
    course = [{"checks": {"piloting": 15, "arcana": 15}}] * 3
    assert obstacles.scenario(1, [{"skills": has}], course).warnings() == warnings


def test_a_member_improvises_with_any_skill():
    chase = obstacles.start()
    with pytest.raises(hotfoot.IllegalAnswer, match="did you mean 'athletics'"):
        chase.answer("improvise", runner="P1", skill="Atheltics")
    chase.answer("improvise", runner="P1", skill="juggling")
    assert chase.prompt.text == "P1 wants to try Juggling. How hard is it?"
    chase.answer("dc", dc=11)
    assert chase.prompt.chance == pytest.approx(0.5)
    assert position(chases.parse_chase(chase.record.to_bytes(), "save")) == position(chase)


@pytest.mark.parametrize(("rules", "game"), [("dashes", "5e"), ("obstacles", "pf2e")])
def test_a_sheets_own_skills_are_carried_over(rules, game):
    sheet = Sheet.model_validate({"name": "Mira", "game": game, "skills": {"Piloting": 6}})
    made = rulebooks.rulebook(rules).from_sheet(profile_of(sheet), {"level": 1})
    assert made["skills"]["piloting"] == 6
