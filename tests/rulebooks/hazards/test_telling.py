"""Prompts and the story say what really happens."""

import pytest

from hotfoot.errors import IllegalAnswer
from tests.random_play import answer_at_random
from tests.rulebooks.hazards.table import EXTRA_3, Table, running, scenario
from tests.rulebooks.test_conformance import random_chases

CUB, KIT, PUP = {"name": "Cub"}, {"name": "Kit"}, {"name": "Pup"}
STEPS = {"name": "Steps", "damage": "1(1)", "effect": "per-speed"}


def story(table, hidden=()):
    return [str(line) for line in table.chase.story(hidden)]


def test_a_shot_on_the_run_is_asked_with_its_penalty():
    table = running().play("Fence").do("shoot", runner="Fox").play("snap", "hold")
    assert table.chase.prompt.why == "Needs 5 or more on Shooting, best of 2d8 − 4"


def test_damage_shows_its_dice_and_its_sum():
    table = running(hands=(1, 4)).quarry("Obstacle", 2)
    assert table.chase.prompt.why == "1d4 damage"
    assert table.play(EXTRA_3).chase.prompt.why.endswith("on top of 3 so far")
    assert "It takes its toll. (rolled 4 on 1d4, 7 in all)" in story(table.play(4))


def test_damage_for_each_unit_of_speed_is_counted_off():
    table = running(hands=(1, 4), cards=[STEPS]).quarry("Steps", 1)
    asked = [table.chase.prompt.text] + [table.play(1).chase.prompt.text for _ in range(2)]
    assert asked == [f"Roll the damage to Fox, {n} of 3." for n in (1, 2, 3)]


def test_a_cut_of_the_deck_and_a_cut_in_the_hand_are_told():
    table = running(quarry=[CUB | {"skill": "1d6"}]).do("lead", runner="Cub")
    assert "Fox and Hound cut the deck for who picks a speed first: 1 and 2." in story(table)
    assert story(table)[-1] == "Cub cannot keep so many tries. (down to 2)"


def test_a_slammed_door_has_one_name():
    table = running((1, 1)).quarry("Door Swinging Shut", 11)
    (row,) = table.chase.board().rows
    name = row.faces[0].title
    assert name != "Door Swinging Shut"
    assert name in table.chase.prompt.text and table.sum.startswith(name)
    assert table.play(16).last("passed")["card"] == name


def test_a_large_runner_is_shown_the_card_that_they_face():
    table = running(fox={"large": True}).play("Large Alien")
    assert table.sum.startswith(table.chase.board().rows[0].faces[0].title + " ")


def test_failing_without_a_try_keeps_an_empty_hand_secret():
    tried = running(hands=(1, 4)).quarry("Fence", 1)
    untried = running(hands=(0, 4)).quarry("Fence")
    for table in (tried, untried):
        assert "Fox fails at Fence." in story(table, hidden=["Fox"])


@pytest.mark.parametrize("name", ["Jump!", "Who goes there?", "Mind the gap…", "Smith Jr."])
def test_a_name_that_ends_a_sentence_gains_no_full_stop(name):
    table = running(cards=[{"name": name, "slow": 1}]).play(name)
    assert table.chase.prompt.text == f"Fox faces {name}"
    assert story(table)[-1] == f"Ahead of Fox: {name}"


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("2 7 5", 7),
        ("2, 8+3, 5", 11),
        ("rolled 7", 7),
        ("Dice 2 17 5", 17),
        ("rolled 8 + 8 + 1", 17),
    ],
)
def test_a_check_takes_dice_as_well_as_a_card(typed, best):
    table = running().play("Fence", "play")
    turned = table.scene.action_deck.turned()
    assert f"(rolled {best}, needed 7 or more)" in story(table.do(typed))[-1]
    assert (table.hands[0], table.scene.action_deck.turned()) == (3, turned)


def test_dice_can_fail_critically_and_deal_damage():
    table = running(hands=(1, 4)).play("Obstacle", "play", "critical", "rolled 4+2")
    assert "Fox falls short at Obstacle. (a critical failure)" in story(table)
    assert table.last("drained")["damage"] == 6


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("2 7", "needs 3 faces"), ("8 2 5", "again"), ("0 1 2", "cannot show"), ("rolled", "not a")],
)
def test_impossible_dice_are_refused_with_the_cause(typed, cause):
    with pytest.raises(IllegalAnswer, match=cause):
        running().play("Fence", "play", typed)


@pytest.mark.parametrize("answers", [[], ["snap"], ["snap", "Hound"], ["snap", "Hound", "hold"]])
def test_a_runner_who_is_removed_is_asked_nothing_and_wounds_nobody(answers):
    table = running(quarry=[CUB], pursuers=[PUP | {"weapon": "none"}], fox={"weapon": "none"})
    table.play("Fence").do("shoot", runner="Cub").play(*answers).do("remove", runner="Cub")
    turned = table.scene.action_deck.turned()
    while table.asked == "combat":
        assert table.chase.prompt.who == ["Hound"]
        table.play("hold")
    assert (table.asked, table["Hound"].health) == ("face", 12)
    assert table.scene.action_deck.turned() == turned and len(turned) == 2


def test_a_victim_who_is_removed_is_not_asked_for_the_damage():
    table = Table(quarry=[CUB]).round(hands=(1, 4)).quarry("Obstacle", 2)
    table.do("remove", runner="Fox").play("Cub")
    assert (table["Cub"].pool, table.told("drained"), table.chase.prompt.who) == (16, [], ["Hound"])


@pytest.mark.parametrize("mode", ["car", "ride"])
def test_whoever_changes_their_part_in_the_chase_is_named_in_the_story(mode):
    van = {"vehicle": "Van"}
    keys = {"quarry": [CUB | van, KIT | van, {"name": "Vixen"}], "pursuers": [PUP, {"name": "Cur"}]}

    def parts(chase):
        people = {role.name for role in chase.cast if not role.riders}
        return {one.name: one.role for one in chase.board().panels if one.name in people}

    changes = 0
    for chase, rng in random_chases(scenario(mode=mode, **keys), range(25), answers=30):
        before = parts(chase)
        if chase.prompt.question != "follow":  # Which is asked after the leaving has been told.
            steps = len(chase.history.steps)
        answer_at_random(chase, rng, asides=0.5)
        told = " ".join(line.text for line in chase.tell(chase.history.steps[steps:]))
        for name, part in parts(chase).items():
            lost_the_lead = before.get(name) == "in the lead" and part in (
                "running",
                "in the chase",
            )
            if before.get(name) != part and not lost_the_lead:
                changes += 1
                assert name in told, (before.get(name), part, told)
    assert changes > 20
