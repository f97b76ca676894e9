import pytest

import hotfoot
from tests.rulebooks.dashes.table import scenario


def test_what_people_type_is_accepted():
    typed = {
        "DEX": "+2",
        "Str": "−1",
        "speed": "35 ft.",
        "skills": {"Sleight of Hand": "+6", "animal_handling": 1},
        "saves": {"CON": 4, "Wisdom save": "+3"},
    }
    table = [
        {"name": "A", "checks": "Athletics or DEX saving throw"},
        {"name": "B", "checks": ["STR check", "Sleight-of-hand"], "lose": "10 feet"},
    ]
    read = scenario([typed], edition="2014", hiding="Good", complications=table)
    rolls = [
        "stealth",
        "athletics",
        "sleight of hand",
        "constitution save",
        "wisdom save",
        "wisdom",
    ]
    assert [read.quarry[0].modifier(roll) for roll in rolls] == [2, -1, 6, 4, 3, 0]
    assert (read.edition, read.hiding, read.quarry[0].speed) == (2014, "good", 35)
    assert [one.checks for one in read.complications] == [
        ["athletics", "dexterity save"],
        ["strength", "sleight of hand"],
    ]


@pytest.mark.parametrize(
    ("quarry", "keys", "message"),
    [
        (
            {"skills": {"stelth": 3}},
            {},
            "skills: there is no skill 'stelth'; did you mean 'stealth'",
        ),
        ({"skills": {"stealth": "55%"}}, {}, "stealth: '55%' is a percentage"),
        ({"saves": {"reflex": 3}}, {}, "saves: there is no save 'reflex'"),
        ({"strength": 16}, {}, r"strength: 16 is a score; write its modifier, \+3"),
        ({"dex": 1, "dexterity": 2}, {}, "given twice"),
        ({"speed": "9 m"}, {}, "speed: must be a number of feet"),
        ({"exhaustion": 2, "speed": 10}, {}, "exhaustion: 2 levels leave no speed"),
        ({}, {"edition": 5}, "edition: must be 2024 or 2014"),
        ({}, {"destination": 30}, "destination: 30 is not ahead of Q1"),
        (
            {},
            {"complications": [{"name": "A", "checks": ["atheltics"]}]},
            "checks 1: there is no skill, ability or save 'atheltics'; did you mean 'athletics'",
        ),
        ({}, {"complications": [{"name": "A", "damage": "lots"}]}, "damage: 'lots' is not dice"),
    ],
)
def test_a_fault_is_named_with_its_key(quarry, keys, message):
    with pytest.raises(hotfoot.BadInput, match=message):
        scenario([quarry], **keys)
