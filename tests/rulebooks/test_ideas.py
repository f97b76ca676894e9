"""“I try something…”, in every rulebook."""

import random
from itertools import product

import pytest

import hotfoot
from hotfoot import chases, rulebooks, scenarios
from hotfoot.engine.cues import waiting_ideas
from hotfoot.odds.batches import Job, play_batch, position
from hotfoot.odds.forecast import share_won
from tests.built_in import BUILT_IN
from tests.random_play import answer_at_random
from tests.random_play import position as standing

pytestmark = pytest.mark.parametrize("rules", BUILT_IN)


def start(rules, **controls):
    keys = {
        "rules": rules,
        "quarry": [{"name": "Ana", "hero": True}],
        "pursuers": [{"name": "Guard"}],
        "place": "bazaar",
    } | ({"pursuit": {}} if rules == "stunts" else {})
    chase = hotfoot.start(scenarios.build_scenario(keys, "test"), seed=3, **controls)
    while not (chase.prompt.options and chase.prompt.who and chase.prompt.find("ruling")):
        chase.answer("auto")
    return chase


def choices(chase):
    return {one.name: getattr(one, "choices", ()) for one in chase.prompt.find("ruling").fields}


def test_an_idea_waits_for_a_ruling_and_holds_nobody_up(rules):
    chase = start(rules)
    asked = chase.prompt.text
    chase.answer("idea", runner="Ana", idea="I tip the {cart} over")
    assert chase.story()[-1].text == "Ana has an idea: I tip the {cart} over"
    assert (chase.prompt.text, waiting_ideas(chase)) == (asked, {"Ana": "I tip the {cart} over"})
    chase.answer("ruling", runner="Ana", check="No roll: it cannot work")
    assert (chase.prompt.text, waiting_ideas(chase)) == (asked, {})
    chase.undo()
    assert list(waiting_ideas(chase)) == ["Ana"]


def test_an_idea_does_not_play_on_from_a_choice_that_was_stepped_back_to(rules):
    chase = start(rules)
    chase.configure(automatic=["all"], tactics="plain")
    while not (chase.prompt and chase.prompt.find("idea")):
        chase.undo(single=True)
    asked = chase.prompt.text
    chase.answer("idea", runner=chase.prompt.find("idea").who[0])
    assert chase.prompt.text == asked


def test_a_check_is_harder_at_each_difficulty_and_can_be_passed_or_failed_by_word(rules):
    chase = start(rules, typed=["all"])
    before, skill = standing(chase), choices(chase)["check"][2]
    chances = list(chase.rulebook.ideas.chances(chase.state, 0)[skill].values())
    assert chances == sorted(chances, reverse=True) and chances[0] > chances[-1]
    followed = set()
    for said, cost in product((0, -1), choices(chase)["cost"]):
        chase.answer("ruling", runner="Ana", check=skill, cost=cost)
        assert chase.prompt.who == ["Ana"] and chase.prompt.chance == chances[1]
        assert not chases.parse_chase(chase.record.to_bytes(), "save").notice
        place = len(chase.history.steps)
        chase.answer(chase.prompt.entry.samples[said])
        verdict, *effect = chase.history.steps[place].events
        followed |= {(said, verdict.kind)} if effect else set()
        chase.undo(), chase.undo()
        assert standing(chase) == before
    assert followed == {(0, "idea-failed"), (-1, "idea-worked")}


def test_no_gain_shares_a_key_or_a_label_with_a_cost(rules):
    chase = start(rules)
    effects = chase.rulebook.ideas.effects(chase.state)
    assert len({one.key for one in effects}) == len({one.label for one in effects}) == len(effects)


def test_every_effect_can_be_given_to_anyone_at_any_point(rules):
    rng, given = random.Random(4), 0
    chase = start(rules, typed=["all"])
    for _ in range(8):
        if chase.prompt and chase.prompt.find("ruling"):
            offered = choices(chase)
            for runner, gain in product(offered["runner"], offered["gain"]):
                chase.answer("ruling", runner=runner, gain=gain)
                chase.undo()
                given += 1
        if chase.prompt:
            answer_at_random(chase, rng, asides=0)
    assert given >= 8 and not chase.notice


@pytest.mark.slow
def test_the_usual_gain_raises_a_heros_odds(rules):
    example = min(rulebooks.rulebook(rules).examples.glob("*.toml"))
    chase = hotfoot.start(hotfoot.load_scenario(example), seed=3)
    gain = chase.rulebook.ideas.gains(chase.state)[0].key
    id, hero = next((id, role) for id, role in enumerate(chase.cast) if role.hero)

    def wins(effect):
        counts = play_batch(Job(position(chase), "smart", effect=(id, effect)), 0, 1500)
        return share_won(chase.rulebook, chase.state, hero.side, counts)

    assert wins(gain) > wins("nothing")
