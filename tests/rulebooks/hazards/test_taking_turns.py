"""The house rule by which the lead passes round a side."""

from collections import Counter

import pytest

import hotfoot
from hotfoot import chases
from hotfoot.engine.controls import Controls, Whom
from hotfoot.rulebooks.hazards.rulebook import RULEBOOK
from hotfoot.rulebooks.hazards.rules.dealing import SPEED
from hotfoot.rulebooks.hazards.tactics.smart import Smart
from hotfoot.scenarios import build_scenario
from tests.random_play import position
from tests.rulebooks.hazards.table import Table, running

CUB, KIT, PUP = {"name": "Cub"}, {"name": "Kit"}, {"name": "Pup"}
HEROES = {"Ash": "3d8", "Birch": "4d8", "Cedar": "2d8", "Dogwood": "3d8"}


def leads(table):
    return table.scene.quarry.primary.name, table.scene.pursuers.primary.name


def next_round(table):
    return table.round((1, 1), (1, 1)).clear()


def test_the_lead_goes_round_each_side_and_the_target_stays():
    table = Table(take_turns=True, quarry=[CUB, KIT | {"primary": True}], pursuers=[PUP])
    seen = [leads(table)] + [leads(next_round(table)) for _ in range(3)]
    assert seen == [("Kit", "Hound"), ("Fox", "Pup"), ("Cub", "Hound"), ("Kit", "Pup")]
    assert (table.chase.prompt.who, table.scene.target.name) == (["Kit"], "Fox")


def test_it_is_off_unless_it_is_asked_for():
    table = next_round(Table(quarry=[CUB]))
    assert (leads(table), table.told("new-primary")) == (("Fox", "Hound"), [])


def test_a_runner_alone_keeps_the_lead_and_nothing_is_told():
    assert next_round(Table(take_turns=True)).told("new-primary") == []


def test_each_has_their_own_pool_and_the_hand_is_cut_to_their_limit():
    table = running((1, 1), take_turns=True, quarry=[CUB | {"skill": "1d6", "pool": 9}])
    table.quarry("Obstacle", "stop", 5)
    gauges = {one.name: [g.value for g in one.gauges] for one in table.chase.board().panels}
    assert (gauges["Cub"], gauges["Fox"]) == ([9, 2], [11])


@pytest.mark.parametrize(
    ("aside", "fields"),
    [
        ("peel", {"runner": "Cub"}),
        ("remove", {"runner": "Cub"}),
        ("set", {"what": "Cub's Stamina", "to": 0}),
        ("set", {"what": "Cub's health", "to": 0}),
    ],
)
def test_whoever_cannot_lead_is_passed_over(aside, fields):
    table = running((1, 1), take_turns=True, quarry=[CUB, KIT]).play("Open Ground")
    assert leads(table.do(aside, **fields).play("pass")) == ("Kit", "Hound")


def test_one_whom_the_master_adds_gets_a_turn_and_one_whom_a_card_brings_does_not():
    table = running((1, 1), take_turns=True).quarry("Cop", 6)
    assert (table["Cop"].side.name, leads(table)) == ("quarry", ("Fox", "Hound"))
    assert leads(next_round(table.do("add", name="Cub", side="quarry"))) == ("Cub", "Hound")


def test_the_passing_of_the_lead_is_saved_and_undone():
    table = running((1, 1), take_turns=True, quarry=[CUB]).play("Open Ground")
    before = position(table.chase)
    after = position(table.play("pass").chase)
    reopened = chases.parse_chase(table.chase.record.to_bytes(), "save")
    assert (reopened.notice, position(reopened)) == (table.chase.notice, after)
    table.chase.undo()
    assert (position(table.chase), leads(table)) == (before, ("Fox", "Hound"))


def test_smart_tactics_plan_for_whoever_leads_and_not_for_who_led_before():
    others = [CUB | {"skill": "1d4"}, KIT | {"skill": "5d12"}]
    table = Table(take_turns=True, destination=12, quarry=others)
    seasoned, speeds = Smart(), []
    for _ in range(4):
        scene = table.scene.copy()
        scene.quarry.hand = scene.quarry.hand_limit()
        speeds.append(seasoned.choose(scene, SPEED, scene.quarry))
        assert speeds[-1] == Smart().choose(scene, SPEED, scene.quarry)
        next_round(table)
    assert speeds[1] < speeds[2]


@pytest.mark.parametrize(("heroes", "keys"), [(1, {}), (2, {"take_turns": True})])
def test_the_quick_start_turns_it_on_for_a_party(heroes, keys):
    scene = {"quarry": [CUB, KIT], "pursuers": [PUP] * heroes}
    assert RULEBOOK.quick_scene(scene, "pursuers") == keys
    assert RULEBOOK.quick_scene({}, "pursuers") == {}


def questions(monkeypatch, mode, side, seeds):
    """How many go to each of four seated heroes, who tap to roll and play as the program would."""
    other = "quarry" if side == "pursuers" else "pursuers"
    keys = {
        "rules": "hazards",
        "mode": mode,
        side: [{"name": name, "skill": skill, "hero": True} for name, skill in HEROES.items()],
        other: [{"name": "Villain", "skill": "4d8"}],
    }
    party = build_scenario(keys | RULEBOOK.quick_scene(keys, side), "test")
    seated = Controls(type="controls", automatic=Whom(sides={other}), tapped=Whom(sides={side}))
    asked, waits_for = Counter(), Controls.waits_for

    def count_and_play_on(controls, prompt, cast):
        if waits_for(seated, prompt, cast) and prompt.who:
            asked[" or ".join(prompt.who)] += 1
        return False

    monkeypatch.setattr(Controls, "waits_for", count_and_play_on)
    rounds = sum(hotfoot.start(party, seed=seed, automatic=["all"]).round for seed in seeds)
    return asked, rounds


@pytest.mark.parametrize("side", ["quarry", "pursuers"])
@pytest.mark.parametrize("mode", ["foot", "car", "ride", "air"])
def test_each_of_four_heroes_gets_at_least_an_eighth_of_the_questions(monkeypatch, mode, side):
    asked, _ = questions(monkeypatch, mode, side, range(40))
    assert min(asked[name] for name in HEROES) >= asked.total() / 8, asked
