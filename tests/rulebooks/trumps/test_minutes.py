import pytest

import hotfoot
from tests.rulebooks.playing import keys, runner, say
from tests.rulebooks.trumps.table import minute, scenario, start


@pytest.mark.parametrize(
    ("card", "position"), [("2d", 2), ("Q♥", 3), ("10 of clubs", 4), ("as", 5)]
)
def test_the_opening_card_places_those_who_have_no_position(card, position):
    chase = start([{}], [{}, {"position": 3}, {}], position=None)
    chase.answer(card)
    assert [one.position for one in chase.state.runners[1:]] == [position, 3, position]
    chase.answer(card)  # The deck is shuffled for the first minute.


def test_strength_five_runs_two_minutes_free_and_then_tests_harder_each_minute():
    chase = start([{"strength": 5}])
    asked = {}
    for cards in ["2d 3d", "3d 2d"] * 4:
        if chase.prompt.question == "fatigue-test":
            asked[chase.round] = chase.prompt.why.split()[1]
            chase.answer(99)
        minute(chase, cards)
    assert asked == {3: "10", 4: "15", 5: "20", 6: "25", 7: "30", 8: "35"}


def test_a_total_of_11_against_15_costs_4_damage():
    chase = start([{"strength": 3}], apprentice=15)
    say(chase, "11 run")
    assert runner(chase, "L1").health == 16


def test_nobody_pays_down_to_no_health():
    chase = start([{}], [{"strength": 0, "health": 4}])
    chase.answer(6)
    assert (chase.outcome, chase.reason) == ("escaped", "spent")
    chase = start([{"health": 2}])
    say(chase, "2c buy 3c")
    assert (runner(chase, "L1").health, chase.prompt.who) == (1, ["F1"])


def test_only_the_slowest_leads_draw_and_follows_cluster_by_ap_and_position():
    chase = start([{"ap": 2}, {}, {}], [{}, {"ap": 2}, {}, {"position": 3}])
    minute(chase, "5d 6d 2d 3d 4d")
    assert [row.label for row in chase.board().rows] == ["L2 and L3", "F1 and F3", "F2", "F4"]


def test_a_bought_card_costs_every_member():
    chase = start([{"ap": 3}], [{}, {}])
    say(chase, "2d 3d 4d keep 5d match 6d 7d keep")
    assert [(one.health, one.position) for one in chase.state.runners[1:]] == [(18, 3)] * 2


@pytest.mark.parametrize(("health", "left"), [(3, [18, 1]), (2, [20, 2])])
def test_plain_follows_buy_the_whole_difference_or_nothing(health, left):
    cast = scenario([{"ap": 3}], [{}, {"health": health}], position=5)
    chase = hotfoot.start(cast, seed=1, automatic=["pursuers"], tactics="plain")
    chase.answer("keep")
    assert [one.health for one in chase.state.runners[1:]] == left


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("6c", "10 or more on d20 + Constitution 3"),
        ("7s", "15 or more on d20 + Gymnast 8"),
        ("jh", "15 or more on d20 + Understanding 3"),
        ("qc", "20 or more on d20"),
        ("kc", "20 or more on d20"),
        ("ac", "25 or more on d20"),
    ],
)
def test_the_best_member_converts_by_suit_and_rank(card, why):
    chase = start([{}, {"gymnast": 8}])
    say(chase, f"{card} keep 2d keep all")
    assert why in chase.prompt.why


def test_each_card_is_tried_once():
    chase = start([{"ap": 3}])
    say(chase, "2c 3h 4d keep 5d keep 2c 1")
    assert keys(chase) == ["all", "3h", "stop"]


def test_follows_on_their_heels_may_buy_but_not_convert():
    chase = start(position=2)
    say(chase, "2d keep 3c buy 4c keep")
    assert (chase.round, runner(chase, "F1").position) == (2, 3)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("joker", "no jokers"), ("Q♥", "already been drawn"), ("1x", "not a card")],
)
def test_an_impossible_card_is_refused_with_the_reason(typed, reason):
    chase = start([{"ap": 2}])
    chase.answer("qh")
    with pytest.raises(hotfoot.IllegalAnswer, match=reason):
        chase.answer(typed)


@pytest.mark.parametrize(("typed", "passed"), [("10", 1), ("9", 0), ("die 7", 1), ("Die6", 0)])
def test_a_test_takes_the_total_or_the_die(typed, passed):
    chase = start([{"strength": 3}])
    assert chase.prompt.chance == 0.7
    with pytest.raises(hotfoot.IllegalAnswer, match="from 1 to 20"):
        chase.answer("die 21")
    chase.answer(typed)
    assert chase.prompt.question == ("card" if passed else "push-on")


def test_a_fresh_deck_is_opened_when_one_runs_out():
    chase = hotfoot.start(scenario([{"ap": 30}], [{"ap": 30}]), seed=1)
    chase.answer("keep")
    assert [len(row.faces) for row in chase.board().rows] == [30, 30]
    assert any("fresh one" in sentence.text for sentence in chase.story())
