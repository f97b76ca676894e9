"""Any check can be answered with how it went, and a screen can show what a card turns up."""

import pytest

from hotfoot import chases
from hotfoot.engine.prompts import Result
from hotfoot.engine.table import NO_CARD
from tests.random_play import position
from tests.rulebooks.hazards.table import ACTION_CARDS, CRITICAL, TELLTALE, Table, running

PLACES = {card["card"]: place for place, card in enumerate(ACTION_CARDS)}
GRADES = ["critical failure", "fail", "pass", "strong success", "great success"]


def hiding():
    return running().quarry("Block Party/Crowd", 6, "vanish")


def shooting():
    return running().play("Fence").do("shoot", runner="Fox").play("snap", "hold")


def cornered():
    return running().do("end", outcome="caught")


@pytest.mark.parametrize(("said", "hand"), list(zip(GRADES, [1, 1, 2, 3, 4], strict=True)))
def test_the_deal(said, hand):
    table = Table()
    assert (table.chase.prompt.entry.is_check, table.chase.prompt.entry.samples) == (True, GRADES)
    assert (table.do(said).hands[0], table.scene.action_deck.turned()) == (hand, [])


@pytest.mark.parametrize(
    ("said", "hardening"), [("Passed", 0), ("a strong success", 1), ("great", 2)]
)
def test_an_obstacle_is_left_as_hard_as_the_success_was_good(said, hardening):
    table = running().play("Fence", "play", said)
    assert (table.scene.trail[0].hardening, table.hands[0]) == (hardening, 3)
    assert table.chase.story()[-1].figures == "needed 7 or more"
    reopened = chases.parse_chase(table.chase.record.to_bytes(), "save")
    assert position(reopened) == position(table.chase)


def test_a_stated_failure_fails_even_where_no_roll_could():
    table = running(cards=[{"name": "Ice", "tn": 0, "always_check": True, "slow": 1}])
    table.quarry("Ice", 3).pursuers("one", "failed")
    assert table.asked == "retry"


@pytest.mark.parametrize(
    ("said", "told", "wound"),
    [
        ("critical failure", "bystander", 0),
        ("fail", "missed", 0),
        ("pass", "hit", 0),
        ("strong success", "hit", 1),
        ("great success", "hit", 1),
    ],
)
def test_a_shot(said, told, wound):
    table = shooting().do(said)
    if told == "hit":
        table.play(1)
    assert (len(table.told(told)), table["Hound"].wound) == (1, wound)


@pytest.mark.parametrize(
    ("said", "result"), [("fail", "broken"), ("pass", "distraught"), ("strong success", "steady")]
)
def test_fear(said, result):
    assert cornered().do(said).last("fear")["result"] == result


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (["pass"], "vanished"),
        (["fail"], "spotted"),
        (["critical failure"], "spotted"),
        ([16, "pass"], "spotted"),
        ([1, "fail"], "vanished"),
    ],
)
def test_either_side_settles_a_try_at_hiding(moves, told):
    table = hiding().play(*moves)
    assert (len(table.told(told)), table.scene.over) == (1, told == "vanished")


def test_the_search_needs_what_the_quarry_rolled():
    prompt = hiding().play(9).chase.prompt
    assert (prompt.why, prompt.reveals) == ("Needs 9 or more on the search, best of 3d8", ["Fox"])


def test_a_check_is_put_to_whoever_is_tested():
    for table, name in [(hiding(), "Fox"), (hiding().play(9), "Hound"), (shooting(), "Fox")]:
        assert (table.chase.prompt.entry.is_check, table.chase.prompt.who) == (True, [name])


def test_draws_cuts_attacks_and_damage_test_nobody():
    attacked = running().quarry("Angry Dog", "stop")
    prompts = [Table().play(16, 16).chase.prompt, running().chase.prompt, attacked.chase.prompt]
    prompts.append(attacked.do("pass").chase.prompt)
    asked = [prompt.question for prompt in prompts if not prompt.entry.is_check]
    assert asked == ["cut-card", "pursuit-card", "attack-card", "damage-card"]


def test_a_card_is_shown_as_the_roll_that_it_stands_for():
    table = shooting()
    shown = table.chase.prompt.entry.shown
    assert shown(PLACES[TELLTALE]) == Result("82", "2d8", sum="− 4 = 78", needs="5 or more")
    assert shown(PLACES[CRITICAL]).sum == "critical failure"
    assert shown(NO_CARD).face == "?"
    assert table.do("pass").chase.prompt.entry.shown(PLACES[TELLTALE]) == Result("123", "2d6")
