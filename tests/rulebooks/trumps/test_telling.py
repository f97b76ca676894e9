"""The story and the board give true positions."""

import pytest

from tests.rulebooks.playing import say
from tests.rulebooks.trumps.table import minute, start


def test_each_member_of_a_cluster_is_told_their_own_position():
    chase = start([{}], [{}, {}])
    say(chase, "2c keep")
    chase.answer("set", what="F1's position", to=3)
    minute(chase, "9d")
    assert [line.text.partition(". ")[2] for line in chase.story() if "behind" in line.text] == [
        "F1 closes in on L1, now 1 step behind.",
        "F2 gains ground on L1, now 2 steps behind.",
    ]


def test_follows_who_give_up_are_charted_where_they_stopped():
    chase = start(position=3)
    chase.answer("give-up", runner="F1")
    assert (chase.outcome, chase.board().gap) == ("escaped", 3)


def test_follows_who_lose_the_leads_are_charted_at_six():
    chase = start(position=5)
    minute(chase, "ad 2c")
    assert (chase.outcome, chase.board().gap) == ("escaped", 6)


def test_a_removed_runner_is_not_asked_even_at_every_step_and_draws_no_card():
    chase = start([{}], [{"ap": 3}, {}], paused=["all"])
    say(chase, "2c keep 9d")
    chase.answer("remove", runner="F1")
    assert (chase.prompt.who, len(chase.state.deck.turned())) == (["F2"], 2)


@pytest.mark.parametrize(("constitution", "short"), [(3, 6), (13, 1), (-20, 24)])
def test_a_stated_failure_against_fatigue_is_the_middle_one(constitution, short):
    chase = start([{"strength": 0, "constitution": constitution, "health": 50}], apprentice=15)
    assert chase.prompt.entry.is_check
    chase.answer("fail")
    assert chase.prompt.why == f"The roll fell {short} short."
    assert chase.story()[-1].figures == "needed 15 or more"


def test_hiding_may_be_stated():
    chase = start(position=5, search=True)
    minute(chase, "ad 2c")
    chase.answer("12")
    assert chase.prompt.entry.samples == ["fail", "pass"]
    chase.answer("fail")
    assert "L1 is spotted! The pursuers are back, 4 steps behind." in map(str, chase.story())


def test_a_card_is_shown_as_it_lands_and_is_no_check():
    entry = start().prompt.entry
    shown = entry.shown(entry.read("qh"))
    assert (entry.is_check, shown.face, shown.suit) == (False, "Q", "♥")


def test_each_hand_says_who_holds_it():
    chase = start([{}], [{}, {}, {"ap": 2}])
    minute(chase, "9c 2s 3s 4s")
    assert [row.who for row in chase.board().rows] == [["L1"], ["F1", "F2"], ["F3"]]


def test_the_choice_of_cards_says_what_this_minute_decides():
    chase = start([{"ap": 3}], position=5)
    for answer in ("2c", "3c", "4c", "keep", "ks"):
        chase.answer(answer)
    assert chase.prompt.why == "Your cards: K♠. To beat: 2♣ 3♣ 4♣. You are 2 cards short."
    assert "Otherwise you lose the trail." in chase.prompt.stakes
    assert [option.detail for option in chase.prompt.options] == [
        "costs nothing",
        "costs 1 health; still too few",
        "costs 2 health; enough to have a chance",
    ]
