import pytest

import hotfoot
from hotfoot.errors import IllegalAnswer
from tests.rulebooks.hazards.table import running, scenario


def typing(*answers):
    chase = hotfoot.start(scenario(hound={"skill": "5d12"}), seed=1, typed=["all"])
    for answer in answers:
        chase.answer(answer)
    return chase


def at_the_first_draw():
    return typing(10, 11, 3, 3)


@pytest.mark.parametrize(
    ("typed", "number"),
    [("17", 17), (" #0 ", 0), ("2c", 0), ("Q♥", 36), ("ace of diamonds", 51), ("red joker", 53)],
)
def test_an_action_card_is_typed_as_its_number_or_a_playing_card(typed, number):
    assert typing(typed).state.action_deck.turned() == [number]


def test_joker_means_whichever_is_left():
    assert typing("joker", "Joker").state.action_deck.turned() == [52, 53]


@pytest.mark.parametrize(
    ("typed", "cause"), [("2c", "turned this round"), ("54", "0 to 53"), ("Fence", "neither")]
)
def test_an_impossible_action_card_is_refused_with_the_cause(typed, cause):
    chase = typing(0)
    with pytest.raises(IllegalAnswer, match=cause):
        chase.answer(typed)
    assert chase.state.action_deck.turned() == [0]


@pytest.mark.parametrize("typed", ["11", "kc", "fence", " FENCE ", "fen"])
def test_a_pursuit_card_is_typed_as_its_number_a_playing_card_or_its_name(typed):
    chase = at_the_first_draw()
    chase.answer(typed)
    assert chase.state.facing.card.name == "Fence"


@pytest.mark.parametrize(("typed", "cause"), [("Pedestrian", "could be"), ("Fense", "Fence")])
def test_an_unclear_name_is_refused_with_what_it_could_be(typed, cause):
    with pytest.raises(IllegalAnswer, match=cause):
        at_the_first_draw().answer(typed)


@pytest.mark.parametrize("typed", ["Hit and Run", "0"])
def test_a_pursuit_card_stays_drawn_in_later_rounds(typed):
    table = running((1, 1)).quarry("Hit and Run", 6).pursuers(1).round()
    with pytest.raises(IllegalAnswer, match="drawn already"):
        table.play(typed)


def test_the_action_deck_is_whole_again_each_round():
    assert running((1, 1)).quarry("Obstacle", 4).scene.action_deck.turned() == []


def test_an_empty_pursuit_deck_is_shuffled_anew():
    one_card = scenario(deck={"cards": [{"name": "Puddle"}]}, destination=3)
    chase = hotfoot.start(one_card, seed=1, automatic=["all"], tactics="plain")
    assert sum(line.meets == "Puddle" for line in chase.story()) == 3
