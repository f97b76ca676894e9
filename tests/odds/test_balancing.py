import re

import pytest

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine.knobs import PARTS, Knob
from hotfoot.odds import balancing
from hotfoot.odds.balancing import search
from hotfoot.odds.balancing.changes import changes
from hotfoot.odds.varying import varied
from hotfoot.web.setup.form import form_fields
from tests.built_in import BUILT_IN

EXAMPLES = [path.stem for path in scenarios.examples() if path.parents[1].name in BUILT_IN]
BUT_THE_SCENE = ["place", "opposition"]


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """What is found must not depend on how busy the machine is."""
    monkeypatch.setattr(balancing, "SEARCH_SECONDS", 6000)
    monkeypatch.setattr(search, "MOST_TRIALS", 250)


def dash(rival):
    """The hero's one Rush covers 5 or, half the time, 20; then the rival moves 15."""
    hero = {"name": "Hero", "hero": True, "position": 20, "dice": "d20", "difficulty": 11}
    racers = [hero | {"plan": "rush"}, {"name": "Rival", "position": rival}]
    return scenarios.build_scenario({"rules": "stunts", "racers": racers}, "test")


def balanced(scenario, caught, **asked):
    return hotfoot.balance(scenario, caught, tactics="plain", **asked)


def odds_with(scenario, way):
    return hotfoot.simulate(varied(scenario, way.settings), seed=77, tactics="plain")


def knobs_of(scenario):
    return rulebooks.rulebook(scenario.rules).knobs(scenario)


def test_the_smallest_change_is_found_and_it_is_not_to_the_hero():
    found = balanced(dash(22), 0.5, rounds=1)
    assert found.found and found.settings == {"Rival.position": 15}
    assert found.changes == ["Position from 22 to 15 for Rival"]
    assert found.caught.p == pytest.approx(0.5, abs=0.03)


def test_a_scene_that_is_already_right_is_left_alone():
    found = balanced(dash(10), 0.5, rounds=1)
    assert found.found and not found.settings and "already" in found.message


def test_a_chase_is_not_evened_by_cutting_it_to_one_round():
    assert not balanced(dash(22), 0.5, locked=BUT_THE_SCENE).found
    found = balanced(hotfoot.load_scenario("guards"), 0.5, locked=BUT_THE_SCENE)
    assert found.found and found.mean_rounds >= 2


def test_it_gives_the_nearest_when_no_change_will_do():
    found = balanced(dash(22), 0.9, rounds=1, locked=BUT_THE_SCENE)
    assert not found.found and found.complete and "No change gives 90%" in found.message
    assert len(found.ways) == 1 and found.caught.p == pytest.approx(0.5, abs=0.03)


def test_it_says_so_when_time_runs_out(monkeypatch):
    monkeypatch.setattr(balancing, "SEARCH_SECONDS", 0)
    assert "time to try" in hotfoot.balance(dash(22), 0.5).message


def test_with_everything_locked_it_only_tells_the_odds():
    found = balanced(hotfoot.load_scenario("guards"), 0.5, locked=PARTS)
    assert (found.found, found.settings) == (False, {}) and "As it stands" in found.message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("example", "caught", "rounds"),
    [("ferry", 0.36, 4), ("guards", 0.5, 4), ("cutpurse", 0.4, 5), ("rooftops", 0.7, 4)],
)
def test_every_way_really_gives_the_odds_and_the_length(example, caught, rounds):
    scenario = hotfoot.load_scenario(example)
    found = balanced(scenario, caught, rounds=rounds)
    assert found.found and 1 < len(found.ways) <= 3
    assert len({str(way.settings) for way in found.ways}) == len(found.ways)
    for way in found.ways:
        odds = odds_with(scenario, way)
        assert odds.outcomes["caught"].p == pytest.approx(caught, abs=0.03)
        assert odds.mean_rounds == pytest.approx(rounds, abs=1.05)


@pytest.mark.slow
def test_the_scene_is_changed_first_and_its_length_is_kept():
    ferry = hotfoot.load_scenario("ferry")
    found = balanced(ferry, 0.23)
    assert found.found and found.settings.keys() <= {"range", "escape", "destination"}
    own = hotfoot.simulate(ferry, seed=1, tactics="plain").mean_rounds
    assert found.mean_rounds == pytest.approx(own, abs=1.1)


@pytest.mark.slow
def test_what_is_locked_stays_as_it_is():
    found = balanced(hotfoot.load_scenario("docks"), 0.5, locked=["scene", "place"])
    assert found.found
    assert all(key.startswith("Cultist.") for way in found.ways for key in way.settings)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("catching", "counted"), [("all", ["caught"]), ("anyone", ["caught", "split"])]
)
def test_the_master_picks_whether_a_split_counts(catching, counted):
    wolves = hotfoot.load_scenario("wolves")
    odds = odds_with(wolves, balanced(wolves, 0.4, catching=catching))
    assert odds.outcomes["split"].p > 0.06
    assert sum(odds.outcomes[one].p for one in counted) == pytest.approx(0.4, abs=0.03)


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_knob_changes_something_and_never_more_of_a_hero_than_where_they_start(example):
    def heroes(scenario):
        return [one.model_dump(exclude={"position"}) for one in scenario.characters() if one.hero]

    written = hotfoot.load_scenario(example)
    assert {"scene", "opposition"} <= {knob.part for knob in knobs_of(written)}
    for knob in knobs_of(written):
        for notch in {knob.turns[0], -1, 1, knob.turns[-1]} & set(knob.turns) - {0}:
            try:
                changed = varied(written, knob.at(notch))
            except hotfoot.BadInput as refused:  # Two distances may be the wrong way round.
                assert knob.part == "scene" and abs(notch) > 1, refused
                continue
            assert changed != written and heroes(changed) == heroes(written)


@pytest.mark.parametrize("example", EXAMPLES)
def test_changes_are_told_in_the_words_of_the_form(example):
    scenario = hotfoot.load_scenario(example)
    form = str(form_fields(type(scenario)))
    for knob in knobs_of(scenario):
        for line in changes(scenario, knob, knob.at(knob.turns[0] or 1)):
            label = re.split(r",| and | from | set | up | down | switched ", line)[0]
            assert "_" not in line and "." not in line
            assert f"'label': '{label}'" in form or f"'{label.casefold()}'" in form, line


def test_a_change_to_several_is_told_once():
    wolves = hotfoot.load_scenario("wolves")
    alike = Knob.together({"Grey wolf.speed": 40, "Lean wolf.speed": 40}, 5, 5, 99, step=5)
    unlike = Knob.together({"Dr. A.skills.stealth": 1, "Dr. A.skills.athletics": 3}, 2, 0, 9)
    assert [*changes(wolves, alike, alike.at(-1)), *changes(wolves, unlike, unlike.at(2))] == [
        "Speed from 40 to 35 for Grey wolf and Lean wolf",
        "Skills up by 2 for Dr. A",
    ]


def test_extra_difficulty_is_added_to_each_check_that_the_place_asks_for():
    def begun(example, harder):
        scenario = varied(hotfoot.load_scenario(example), {"harder": harder})
        return scenario, rulebooks.rulebook(scenario.rules).begin(scenario)

    assert [one.dc for one in begun("cutpurse", 3)[0].table()[1:3]] == [15, 13]
    usual, easy = ([one.tn for one in begun("alley", n)[1].course.deck] for n in (0, -2))
    assert easy == [tn and max(1, tn - 2) for tn in usual] and easy != usual
    usual, hard = ([one.difficulty for one in begun("docks", n)[1].route[-9:]] for n in (0, 1))
    assert hard == [grade + 1 for grade in usual]
