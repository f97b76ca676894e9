import pytest

from hotfoot.odds import balancing
from hotfoot.odds.balancing import search, trials
from tests.built_in import BUILT_IN
from tests.web.party import cast, keep, keep_four
from tests.web.seat import start


@pytest.fixture
def ask(host, master, monkeypatch):
    async def here(task, *arguments):
        return task(*arguments)

    # Runs are counted, not timed, so that the scene is the same on any machine.
    monkeypatch.setattr(host.odds_workers, "work", here)
    monkeypatch.setattr(balancing, "SEARCH_SECONDS", 1e9)
    monkeypatch.setattr(search, "MOST_TRIALS", 60)
    monkeypatch.setattr(trials, "MOST_RUNS", 2000)
    usual = {
        "rules": "dashes",
        "heroes": [one["id"] for one in keep_four(master)],
        "opposition": [{"foe": "cutpurse"}],
        "place": "sewers",
    }
    return lambda **choices: master.post("/api/quick", json=usual | choices)


@pytest.mark.parametrize("rules", BUILT_IN)
def test_it_gives_a_chase_in_that_place_and_never_changes_a_hero(master, ask, rules):
    guards = [{"foe": "guard", "count": 3}]
    found = ask(rules=rules, heroes_are="quarry", opposition=guards).raise_for_status().json()
    chase = start(master, scenario=found["scenario"], automatic=["pursuers"]).chase
    assert chase.title == "The sewers: Guard ×3 chase Brannoch Vale and 3 others"

    picks = [{"id": one["id"]} for one in master.get("/api/roster").json()]
    heroes = {one["name"]: one for one in cast(master, rules, "quarry", picks)["characters"]}
    for hero in chase.scenario.quarry:
        assert hero.hero and hero == type(hero).model_validate(heroes[hero.name])


def test_easy_is_easier_than_desperate(ask):
    easy, desperate = (ask(difficulty=one).json()["heroes_win"] for one in ("easy", "desperate"))
    assert easy > 0.55 and desperate < 0.45


def test_a_lone_foe_has_a_chance_against_four_heroes_with_a_turn_each_for_stunts(ask):
    found = ask(rules="stunts").json()
    assert 0.35 < found["heroes_win"] < 0.65
    assert found["scenario"]["pursuit"]["time_limit"] > 1


def test_the_masters_own_villain_can_be_the_opposition(master, ask):
    villain = keep(master, {"sheet": {"name": "The Baron", "abilities": {"speed": "great"}}})
    [baron] = ask(opposition=[{"id": villain["id"]}]).json()["scenario"]["quarry"]
    assert (baron["name"], baron["speed"], baron.get("hero")) == ("The Baron", 40, None)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"heroes": []}, "at least one hero"),
        ({"opposition": []}, "the opposition"),
        ({"opposition": [{"foe": "gaurd"}]}, "guard"),
        ({"opposition": [{"foe": "guard", "count": 99}]}, "at most 100"),
        ({"heroes": ["gone"]}, "deleted"),
        ({"place": "moon"}, "moon"),
    ],
)
def test_a_faulty_choice_is_named(ask, choices, cause):
    reply = ask(**choices)
    assert reply.is_client_error and cause in reply.json()["detail"]
