"""Sweeping the place, the deck and one card."""

import re

import pytest

import hotfoot
from hotfoot import deck_library, scenarios
from hotfoot.odds import sweeping
from hotfoot.odds.cards import Cards
from hotfoot.odds.varying import varied

WITH_CARDS = ["alley", "cutpurse", "rooftops", "docks"]
QUICK = {"runs": 30, "seed": 1, "tactics": "plain"}


def scene(example, place=None):
    scenario = hotfoot.load_scenario(example)
    return varied(scenario, {"place": place}) if place else scenario


def played(scenario):
    return {card.name: card.model_dump() for card in reversed(Cards.of(scenario).listed.played)}


@pytest.mark.parametrize("example", WITH_CARDS)
def test_a_place_is_swept_by_name_and_by_path(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "canals.csv").write_text("name,kind,grade\nLock,barrier,severe\nBarge,hazard,easy")
    swept = hotfoot.sweep(scene(example), {"place": ["castle", tmp_path / "canals.csv"]}, **QUICK)
    canals = deck_library.place_from(deck_library.load_deck("canals.csv").deck)
    assert list(swept.values()) == [
        hotfoot.simulate(scene(example, place), **QUICK) for place in ("castle", canals)
    ]
    assert not list(sweeping.without_effect(["place"], swept))


def test_a_card_is_changed_in_each_deck_that_is_swept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("name,tn,damage\nFence,2,2(1)\nDitch,3,")
    swept = hotfoot.sweep(scene("alley"), {"Fence.tn": [9], "deck": ["foot", "mine.csv"]}, **QUICK)
    (tmp_path / "mine.csv").write_text("name,tn,damage\nFence,9,2(1)\nDitch,3,")
    edited = hotfoot.sweep(scene("alley"), {"deck": ["mine.csv"]}, **QUICK)
    assert swept[9, "mine.csv"] == edited["mine.csv",] != swept[9, "foot"]


@pytest.mark.parametrize(
    ("example", "place", "name", "figures"),
    [
        ("alley", None, "Busy Street", {"tn": 6, "copies": 0}),
        ("alley", "foot", "Fence", {"tn": 6, "damage": "2(1)"}),
        ("alley", "bazaar", "Pepper grinders", {"tn": 6, "distance": False, "copies": 7}),
        ("cutpurse", None, "Guard dog", {"dc": 19, "copies": 5}),
        ("cutpurse", "bazaar", "Pepper grinders", {"dc": 19, "lose": 25, "stop": True}),
        ("rooftops", None, "Loose tiles", {"points": 9}),
        ("rooftops", "bazaar", "Pepper grinders", {"points": 9, "delay": 3}),
        ("docks", None, "Yard fence", {"difficulty": "extreme"}),
        ("docks", "bazaar", "Pepper grinders", {"difficulty": "extreme", "damage": "d8"}),
    ],
)
def test_only_the_figures_that_are_named_change(example, place, name, figures):
    before = scene(example, place)
    owner = name.upper().replace(" ", "_")
    after = varied(before, {f"{owner}.{figure}": value for figure, value in figures.items()})
    expected = played(before)
    expected[name] |= figures
    assert played(after) == expected != played(before)


@pytest.mark.parametrize(
    ("example", "figure", "value"),
    [("alley", "tn", 6), ("cutpurse", "dc", 18), ("docks", "difficulty", "extreme")],
)
def test_a_rulebooks_figures_follow_from_a_places_grade(example, figure, value):
    changed = varied(scene(example, "bazaar"), {"Pepper grinders.grade": "severe"})
    assert played(changed)["Pepper grinders"][figure] == value


def test_a_figure_wins_over_a_grade_whichever_comes_first():
    settings = {"Pepper grinders.tn": 1, "Pepper grinders.grade": "severe"}
    card = played(varied(scene("alley", "bazaar"), settings))["Pepper grinders"]
    assert (card["tn"], card["slow"]) == (1, 2)


@pytest.mark.parametrize("example", WITH_CARDS)
def test_the_copies_of_a_places_entry_can_be_varied(example):
    for copies in (0, 9):
        changed = varied(scene(example, "bazaar"), {"Silent auction.copies": copies})
        assert Cards.of(changed).copies().get("Silent auction", 0) == copies


def test_a_complication_with_no_copies_leaves_the_table():
    assert "Handcart" not in played(varied(scene("cutpurse"), {"Handcart.copies": 0}))


def test_a_card_can_be_told_from_a_character_of_the_same_name():
    keys = {"rules": "hazards", "quarry": [{"name": "Thief"}], "pursuers": [{"name": "Cop"}]}
    changed = varied(scenarios.build_scenario(keys, "test"), {"Cop.speed": 5, "card.Cop.tn": 9})
    assert (changed.pursuers[0].speed, played(changed)["Cop"]["tn"]) == (5, 9)


@pytest.mark.parametrize(
    ("example", "settings", "message"),
    [
        ("alley", {"Fense.tn": [3]}, "did you mean 'Fence'?"),
        ("alley", {"Fence.tm": [3]}, "unknown key 'tm'"),
        ("alley", {"Fence.tn": [100]}, "tn: must be less than or equal to 99"),
        ("alley", {"Fence.tn": [3], "fence.TN": [4]}, "Fence.tn: has no effect"),
        (
            "alley",
            {"deck": ["foot", "car"], "Stairs.tn": [3]},
            "deck=car, Stairs.tn=3: 'Stairs' is",
        ),
        ("alley", {"deck": ["gone.csv"]}, "deck: gone.csv: "),
        ("alley", {"deck": ["action"]}, "not a pursuit deck"),
        ("alley", {"deck": ["bazaar"]}, "'bazaar' is a place"),
        ("alley", {"place": ["bazar"]}, "did you mean 'bazaar'?"),
        ("cutpurse", {"deck": ["foot"]}, "dashes has none"),
        ("docks", {"Yard fence.copies": [2]}, "is met once"),
        (
            "docks",
            {"place": ["bazaar"], "Silent auction.difficulty": ["easy"]},
            "'regular', 'hard'",
        ),
        ("docks", {"place": ["bazaar"], "Silent auction.dificulty": [1]}, "mean 'difficulty'?"),
        ("guards", {"place": ["bazaar"], "Silent auction.grade": ["hard"]}, "stunts has no cards"),
    ],
)
def test_what_cannot_be_swept_is_refused_with_the_cause(example, settings, message):
    with pytest.raises(hotfoot.BadInput, match=re.escape(message)):
        hotfoot.sweep(scene(example), settings, **QUICK)


def test_a_setting_that_changes_nothing_is_pointed_out():
    settings = {"place": ["bazaar", "castle"], "pursuit.time_limit": [1, 5]}
    swept = hotfoot.sweep(scene("guards"), settings, **QUICK)
    assert list(sweeping.without_effect(list(settings), swept)) == ["place"]
