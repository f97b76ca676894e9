"""A cunning character's second thoughts at a live table."""

import runpy
from dataclasses import replace
from pathlib import Path

import pytest

import hotfoot
from hotfoot import chases, rulebooks, scenarios
from hotfoot.engine import rollouts
from hotfoot.engine.chase import Chase
from hotfoot.engine.record import FORMAT, Record
from tests.built_in import BUILT_IN

FIRST_TAG = Path(__file__).parents[1] / "released" / "tag-1" / "hotfoot_tag.py"


def begin(rulebook, keys, seed=1, **controls):
    scenario = rulebook.scenario.model_validate(keys)
    chase = Chase(rulebook, scenario, Record(hotfoot=FORMAT, seed=seed, scenario=keys, log=[]))
    chase.configure(**{"rollouts": True} | controls)
    return chase


def answers(chase, question):
    given = [step.answer for step in chase.history.steps if step.answer]
    return [one.key for one in given if one.question == question]


def the_guards_turn(temperament=None, automatic=("Guard",), **controls):
    """The crew has gone 30, so only a Rush can keep it in sight, and the quick tactics Move."""
    stunts, keys = rulebooks.rulebook("stunts"), hotfoot.load_scenario("guards").to_keys()
    keys["pursuers"][1]["temperament"] = temperament
    by_plan = replace(
        stunts, tactics=lambda *_: stunts.tactics("plain", "plain"), temperaments=None
    )
    chase = begin(by_plan, keys, typed=["all"], automatic=automatic, **controls)
    for key in ["rush", "full", "go-2", "move"]:
        chase.answer(key)
    if len(answers(chase, "action")) == 2:
        chase.answer("auto")
    return answers(chase, "action")[2]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_clearly_better_option_overrules_the_tactics(seed):
    assert the_guards_turn(seed=seed) == "rush"
    assert the_guards_turn(seed=seed, tactics="plain/smart") == "rush"
    assert the_guards_turn("cunning", seed=seed, tactics="temperament") == "rush"


@pytest.mark.parametrize(
    "controls",
    [
        {"rollouts": False},
        {"tactics": "smart/plain"},
        {"tactics": "temperament"},
        {"automatic": []},
    ],
    ids=["switched off", "plain", "bold", "played by a person"],
)
def test_nobody_else_has_second_thoughts(controls):
    assert the_guards_turn(**controls) == "move"


def test_the_runs_know_nothing_of_the_seed():
    """With real dice the seed decides nothing, unless the rollouts were to use it."""
    keys = hotfoot.load_scenario("market").to_keys()

    def purchases(seed):
        trumps = replace(rulebooks.rulebook("trumps"), rollout_choices=lambda scene: 2000)
        chase = begin(trumps, keys | {"position": 2}, seed, automatic=["all"], typed=["all"])
        for card in [rank + suit for suit in "cshd" for rank in "2583"]:
            if chase.prompt and chase.prompt.question == "card":
                chase.answer(card)
        return answers(chase, "buy")

    assert purchases(1) and purchases(1) == purchases(2) == purchases(3)


def test_it_shoots_when_that_wins_but_never_for_a_persons_character():
    keys = {
        "rules": "hazards",
        "health": 1,
        "shooting": "5d12",
        "quarry": [{"name": "Fox", "skill": "5d12", "weapon": "none"}],
        "pursuers": [{"name": "Hound", "skill": "1d4"}, {"name": "Gunman"}],
    }
    scenario = scenarios.build_scenario(keys, "test")

    def shooters(automatic):
        chase = hotfoot.start(scenario, seed=1, automatic=automatic, rollouts=True)
        while chase.round == 1 and not chase.over:
            chase.answer("auto")
        steps = [step.answer for step in chase.history.steps[1:]]
        return {chase.cast[one.arguments["runner"]].name for one in steps if one.key == "shoot"}

    assert shooters(["pursuers"])
    assert shooters(["Hound"]) == {"Hound"}


@pytest.mark.slow
@pytest.mark.parametrize("rules", BUILT_IN)
def test_a_seed_gives_one_chase_which_reopens_and_undoes(rules):
    scenario = hotfoot.load_scenario(min(rulebooks.rulebook(rules).examples.glob("*.toml")))
    chase, twin = (
        hotfoot.start(scenario, seed=5, automatic=["pursuers"], rollouts=True) for _ in "12"
    )
    for _ in range(4):
        if not chase.over:
            chase.answer("auto"), twin.answer("auto")
            twin = chases.parse_chase(twin.record.to_bytes(), "save")
    twin.undo()
    twin.answer("auto")
    assert twin.history.steps == chase.history.steps
    assert chases.rematch(chase).history.controls.rollouts


@pytest.mark.parametrize("plug_in", ["declared", "first release"])
def test_a_plug_in_gets_them_for_nothing(plug_in):
    """Its tactics always sprint. If it wanted to be caught, a jog would be sure to win."""
    tag = rulebooks.rulebook("tag")
    if plug_in == "first release":
        tag = runpy.run_path(FIRST_TAG)["RULEBOOK"]
    wants_a_jog = replace(tag, wins=lambda game, side, outcome: float(outcome == "caught"))
    keys = {
        "rules": "tag",
        "lead": 1,
        "quarry": [{"name": "A", "hero": True}],
        "pursuers": [{"name": "B"}],
    }
    for tactics in ("smart", "temperament"):
        assert answers(begin(wants_a_jog, keys, automatic=["all"], tactics=tactics), "pace") == [
            "jog"
        ]
    assert answers(begin(tag, keys, automatic=["all"]), "pace")[0] == "sprint"


def choices_simulated(monkeypatch, pursuers):
    spent, reconsider = [], rollouts.Rollouts._best

    def counted(self, *arguments):
        before, best = self._tactics.left, reconsider(self, *arguments)
        spent.append(before - self._tactics.left)
        return best

    monkeypatch.setattr(rollouts.Rollouts, "_best", counted)
    keys = {
        "rules": "dashes",
        "quarry": [{"name": "Fox"}],
        "pursuers": [{"name": f"Hound {n}"} for n in range(pursuers)],
    }
    dashes = replace(rulebooks.rulebook("dashes"), rollout_choices=lambda scene: 500)
    begin(dashes, keys, automatic=["pursuers"]).answer("auto")
    return sum(spent)


def test_the_work_is_bounded_and_a_crowd_gets_none(monkeypatch):
    assert 0 < choices_simulated(monkeypatch, 5) < 2 * 3 * 500
    assert choices_simulated(monkeypatch, rollouts.MOST_CHARACTERS) == 0
