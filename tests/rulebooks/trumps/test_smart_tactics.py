import pytest

import hotfoot
from hotfoot import rulebooks
from hotfoot.odds.varying import varied
from hotfoot.rulebooks.trumps.rules.drawing import BUY
from hotfoot.rulebooks.trumps.rules.state import CLUSTERS
from tests.rulebooks.playing import say
from tests.rulebooks.trumps.table import scenario, start

TRUMPS = rulebooks.rulebook("trumps")


def smart_answer(answers, question, cluster, *sides, **keys):
    chase = start(*sides, **keys)
    say(chase, answers)
    assert chase.prompt.question == question.name
    return TRUMPS.tactics_named("smart").choose(chase.state, question, CLUSTERS[cluster])


def test_leads_buy_to_a_poor_hand_but_not_to_a_good_diamond():
    assert smart_answer("3c", BUY, 0) == 1
    assert smart_answer("kd", BUY, 0) == 0


def test_leads_spend_their_reserve_only_with_follows_on_their_heels():
    assert smart_answer("3c", BUY, 0, [{"health": 3}]) == 0
    assert smart_answer("3c", BUY, 0, [{"health": 3}], position=2) == 1


def test_follows_buy_nothing_against_the_ace_of_diamonds():
    assert smart_answer("ad keep 3c", BUY, 1, position=5) == 0


def test_follows_pay_more_for_a_capture_than_for_a_step():
    assert smart_answer("qd keep 3c", BUY, 1, position=2) == 1
    assert smart_answer("qd keep 3c", BUY, 1, position=4) == 0


@pytest.mark.parametrize(("strength", "cards"), [(5, 1), (30, 0)])
@pytest.mark.parametrize(("answers", "cluster"), [("3c", 0), ("7d keep 3c", 1)])
def test_nobody_pays_over_a_capture_if_the_follows_will_outlast_the_faster_leads(
    answers, cluster, strength, cards
):
    sides = [{}, {"ap": 2, "strength": 10}], [{"strength": strength, "health": 40}]
    assert smart_answer(answers, BUY, cluster, *sides, position=2) == cards


@pytest.mark.parametrize(("strength", "cards"), [(4, 0), (30, 1)])
def test_leads_with_four_cards_keep_their_health_if_they_may_tire_too_soon(strength, cards):
    sides = [{"ap": 4, "strength": strength, "health": 12}], [{"ap": 5, "strength": 30}]
    assert smart_answer("3c 4c 5c 6c", BUY, 0, *sides, position=2) == cards


@pytest.mark.parametrize(("strength", "cards"), [(4, 0), (30, 1)])
def test_follows_do_not_pay_to_catch_leads_who_will_soon_be_spent(strength, cards):
    sides = [{"strength": strength, "health": 5}], [{"strength": 30}]
    assert smart_answer("qd keep 3c", BUY, 1, *sides, position=2) == cards


def test_a_split_is_worth_half_to_each_side():
    state = start().state
    assert [TRUMPS.wins(state, side, "split") for side in ("quarry", "pursuers")] == [0.5, 0.5]
    assert [TRUMPS.wins(state, side, "caught") for side in ("quarry", "pursuers")] == [0, 1]


def test_the_knobs_place_follows_who_would_start_by_card():
    by_card = scenario(follows=[{}, {}], position=None)
    opening, second, *_ = TRUMPS.knobs(by_card)
    assert [varied(by_card, opening.at(n)).position for n in opening.turns] == [2, 3, None, 4, 5]
    assert varied(by_card, second.at(2)).pursuers[1].position == 5


def escapes(chase, tactics):
    odds = hotfoot.simulate(chase, runs=3000, seed=1, tactics=tactics).outcomes
    return odds["escaped"].p + (odds["split"].p / 2 if "split" in odds else 0)


@pytest.mark.slow
@pytest.mark.parametrize("example", ["market", "smugglers"])
def test_each_side_does_better_than_plain(example):
    chase = hotfoot.load_scenario(example)
    plain = escapes(chase, "plain")
    assert escapes(chase, "smart/plain") > plain + 0.03
    assert escapes(chase, "plain/smart") < plain - 0.03
