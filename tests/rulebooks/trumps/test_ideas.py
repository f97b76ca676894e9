import pytest

from tests.rulebooks.trumps.table import minute, start

DIAMOND = "Their highest"


def grant(chase, runner, gain):
    chase.answer("ruling", runner=runner, gain=gain)
    return chase


def play(chase, *answers):
    for answer in answers:
        chase.answer(answer)
    return chase


def positions(chase):
    return [token.at for token in chase.board().track.tokens[1:]]


def hand(chase, row):
    return [face.title + face.suit for face in chase.board().rows[row].faces]


@pytest.mark.parametrize(
    ("who", "gain", "after"),
    [
        ("L1", "They gain a step", [5, 4]),
        ("L1", "They gain 2 steps", [5, 5]),
        ("F1", "They gain a step", [3, 3]),
        ("F2", "They gain 2 steps", [4, 2]),
    ],
)
def test_steps_stop_short_of_either_ending(who, gain, after):
    assert positions(grant(start([{}], [{}, {"position": 3}]), who, gain)) == after


def test_nobody_gains_a_step_before_the_opening_card():
    chase = grant(start(position=None), "F1", "They gain a step")
    assert positions(play(chase, "2c")) == [4]


def test_a_step_gained_with_cards_in_hand_does_not_cost_the_conversions():
    chase = grant(play(start(position=3), "9c", "keep", "2s"), "F1", "They gain a step")
    assert play(chase, "keep", "stop", "all", "pass").outcome == "caught"


def test_the_next_minute_is_played_from_where_the_idea_left_them():
    chase = grant(play(start(position=4), "9c", "keep", "ks"), "F1", "They gain a step")
    minute(chase, "")
    assert positions(chase) == [2]
    assert play(chase, "9c", "keep", "2s", "keep", "stop").round == 3


def test_the_highest_card_of_another_suit_becomes_a_diamond():
    chase = grant(start([{"ap": 3}]), "L1", DIAMOND)
    assert not chase.board().rows
    assert hand(grant(play(chase, "3c", "ad", "qh"), "L1", DIAMOND), 0) == ["3♣", "A♦", "Q♦"]


def test_a_card_that_an_idea_converts_is_not_rolled_for():
    chase = play(start(), "ac", "keep", "2s", "keep", "all")
    assert chase.prompt.question == "conversion-test"
    grant(chase, "L1", DIAMOND)
    assert (hand(chase, 0), chase.prompt.question) == (["A♦"], "convert")


@pytest.mark.parametrize(("difficulty", "needs"), [("easy", 10), ("severe", 25)])
def test_the_difficulties_are_the_four_grades(difficulty, needs):
    chase = start([{"gymnast": 7}])
    chase.answer("ruling", runner="L1", check="Gymnast", difficulty=difficulty)
    assert chase.prompt.why.startswith(f"Needs {needs} or more on d20 + Gymnast 7")


def test_health_stays_between_one_and_full():
    chase, seen = start([{"health": 5}]), []
    for result in ("fail", "fail", "fail", "pass", "pass"):
        effects = {"gain": "They get back", "cost": "They lose 3 health"}
        chase.answer("ruling", runner="L1", check="Gymnast", **effects)
        seen.append(play(chase, result).board().panels[0].gauges[0].value)
    assert seen == [2, 1, 1, 4, 5]
