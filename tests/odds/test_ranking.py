from random import Random

import pytest

import hotfoot
from hotfoot import scenarios
from hotfoot.decks.places.place import Place
from hotfoot.odds import ranking
from hotfoot.odds.varying import varied
from tests.odds.test_cards import WITH_CARDS, played, scene


def ranked(scenario, runs=200):
    return ranking.rank(ranking.cards_to_rank(scenario), runs=runs, seed=1, tactics="plain")


def test_the_card_that_decides_a_chase_comes_first_and_one_that_is_never_reached_last():
    route = [
        {"name": "Wall", "kind": "barrier", "checks": ["climb"]},
        {"name": "Lane"},
        {"name": "Square"},
    ]
    behind = {"name": "Puddle", "kind": "hazard", "checks": ["jump"]}
    keys = {
        "rules": "locations",
        "everyone": True,
        "route": [behind, {"name": "Yard"}, {"name": "Court"}, *route],
        "quarry": [{"name": "Thief", "location": 3, "skills": {"climb": 1}}],
        "pursuers": [{"name": "Guard", "location": 1, "skills": {"brawl": 90}}],
    }
    found = ranked(scenarios.build_scenario(keys, "test"))
    wall, puddle = found.cards
    assert (wall.name, wall.too_close) == ("Wall", False) and wall.shift > 0.5
    # Its chases are the very same ones, so only the least margin is left.
    assert (puddle.name, puddle.too_close, puddle.margin) == ("Puddle", True, 3 / 200)
    assert puddle.shift == pytest.approx(0) == puddle.rounds


@pytest.mark.parametrize("example", WITH_CARDS)
def test_a_places_own_entries_are_ranked_and_nothing_that_a_rulebook_adds(example):
    entries = [
        {"name": "Lock", "kind": "barrier", "copies": 2},
        {"name": "Barge", "harm": "heavy"},
        {"name": "barge", "harm": "heavy"},
        {"name": "Weir", "copies": 0},
    ]
    found = ranked(scene(example, Place.model_validate({"cards": entries})), runs=100)
    assert {card.name: card.copies for card in found.cards} == {"Lock": 2, "Barge": 2}


@pytest.mark.parametrize("example", WITH_CARDS)
def test_each_card_of_an_example_can_be_taken_out_alone(example):
    cards = ranking.cards_to_rank(scene(example))
    before = played(cards.scenario)
    for name in cards.copies():
        after = played(cards.without(name))
        assert [one for one in before if before[one] != after.get(one)] == [name]


def test_a_shift_agrees_with_a_sweep_of_the_copies():
    cutpurse = scene("cutpurse")
    first = ranked(cutpurse, runs=400).cards[0]
    none, some = hotfoot.sweep(
        cutpurse, {f"{first.name}.copies": [0, first.copies]}, runs=600, seed=2, tactics="plain"
    ).values()
    shift = some.outcomes["caught"].p - none.outcomes["caught"].p
    assert not first.too_close and abs(first.shift - shift) < first.margin + none.margin


@pytest.mark.parametrize("shared", [0, 0.5, 0.95])
def test_the_margin_holds_the_truth_19_times_in_20_however_much_luck_is_shared(shared):
    rng, held = Random(1), 0
    for _ in range(400):
        with_it = [rng.gauss(0.6, 0.05) for _ in range(300)]
        without = [0.55 + shared * (one - 0.6) + rng.gauss(0, 0.02) for one in with_it[:100]]
        shift, margin = ranking._compared(with_it, without)
        held += abs(shift - 0.05) <= margin
    assert 0.92 <= held / 400 <= 0.98


def test_there_must_be_something_to_rank():
    for example, rules in (("guards", "stunts"), ("market", "trumps")):
        with pytest.raises(hotfoot.BadInput, match=f"{rules} has no cards to rank"):
            ranked(scene(example, "bazaar"))
    with pytest.raises(hotfoot.BadInput, match="fewer than two complications"):
        ranked(varied(scene("cutpurse"), {"complications": [{"name": "Crate"}]}))
