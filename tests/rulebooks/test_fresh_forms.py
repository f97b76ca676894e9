"""What the set-up form of each rulebook holds before anyone has touched it."""

import pytest

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.web.setup.form import form_fields
from tests.built_in import BUILT_IN

SWITCHES = {
    "dashes": [{"edition": 2014}],
    "hazards": [{"mode": mode} for mode in ("car", "ride", "air")],
    "locations": [{"everyone": False}],
    "obstacles": [{"rolling": "quarry"}, {"rolling": "both"}, {"race": True}],
    "trumps": [{"follow_suit": True}, {"search": True}],
}
"""The other ways of playing that are one click away."""


def fields(rules):
    return form_fields(rulebooks.rulebook(rules).scenario)


def ways_of_playing():
    for rules in BUILT_IN:
        for kind in sorted({field["kind"] for field in fields(rules) if "kind" in field}) or [""]:
            for switch in [{}, *SWITCHES.get(rules, ())]:
                words = [rules, kind, *(f"{key}={value}" for key, value in switch.items())]
                yield pytest.param(rules, kind, switch, id="-".join(filter(None, words)))


def fresh(rules, kind):
    keys = {"rules": rules}
    for field in fields(rules):
        if field.get("kind", kind) != kind:
            continue
        if field["widget"] == "cast":
            further = dict(enumerate(field.get("starting", ())))
            keys[field["key"]] = [
                {"name": name, "hero": "heroes" in field and not place, **further.get(place, {})}
                for place, name in enumerate(field["names"][: field["starters"]])
            ]
        elif "starting" in field:
            keys[field["key"]] = field["starting"]
    return keys


@pytest.mark.parametrize("tactics", ["smart", "plain"])
@pytest.mark.parametrize(("rules", "kind", "switch"), list(ways_of_playing()))
def test_a_fresh_form_is_no_foregone_conclusion(rules, kind, switch, tactics):
    scenario = scenarios.build_scenario(fresh(rules, kind) | switch, "test")
    odds = hotfoot.simulate(scenario, runs=400, seed=1, tactics=tactics)
    assert max(outcome.p for outcome in odds.outcomes.values()) <= 0.8
    assert not rulebooks.rulebook(rules).warnings(scenario)


@pytest.mark.parametrize(
    ("rules", "among", "up_front"),
    [
        ("dashes", "quarry", "speed hp strength dexterity constitution skills"),
        ("hazards", "pursuers", "skill primary"),
        ("locations", "quarry", "move con dex skills"),
        ("obstacles", "pursuers", "skills hero_points"),
        ("stunts", "racers", "move dice attributes difficulty position"),
        ("stunts", "supporters", "dice attributes difficulty helps"),
        ("trumps", "quarry", "ap health"),
    ],
)
def test_a_character_shows_first_what_decides_the_chase(rules, among, up_front):
    (cast,) = [field for field in fields(rules) if field["key"] == among]
    shown = [field["key"] for field in cast["each"]["fields"] if field["main"]]
    assert shown == ["name", *up_front.split(), "temperament"]
