import random
from itertools import permutations

import pytest

from hotfoot.rulebooks.trumps.rules.cards import ALL_CANCELLED, CONVERTED, TRIED, Hand
from tests.rulebooks.playing import runner, say
from tests.rulebooks.trumps.table import minute, start


@pytest.mark.parametrize(
    ("leads", "follows", "follow_suit", "cancelled"),
    [
        ("A♠", "2♦", False, True),
        ("5♦", "A♠", False, False),
        ("5♦", "6♦", False, True),
        ("9♣", "9♥", False, False),
        ("9♣", "10♥", False, True),
        ("9♣", "10♥", True, False),
        ("9♣", "10♣", True, True),
        ("3♣ K♥", "2♦ 4♠", False, True),
        ("3♣ 4♣ 5♣", "A♦ K♦", False, False),
    ],
)
def test_follows_close_only_by_cancelling_every_card(leads, follows, follow_suit, cancelled):
    sides = ([{"ap": len(cards.split())}] for cards in (leads, follows))
    chase = start(*sides, follow_suit=follow_suit)
    minute(chase, f"{leads} {follows}")
    assert runner(chase, "F1").position == (3 if cancelled else 5)


def test_a_converted_ace_does_not_beat_the_ace_of_diamonds():
    chase = start()
    say(chase, "ad keep as keep all 25")
    assert chase.board().rows[1].faces[0].detail == "was ♠"
    assert runner(chase, "F1").position == 5


def hand(cards):
    made = Hand()
    for suit, rank, converted in cards:
        made.add(suit * 13 + rank + (TRIED + CONVERTED) * converted)
    return made


def wins(card, lead, follow_suit):
    diamond, lead_diamond = (suit == 3 or converted for suit, _, converted in (card, lead))
    if diamond != lead_diamond:
        return diamond
    return card[1] > lead[1] and (diamond or not follow_suit or card[0] == lead[0])


@pytest.mark.parametrize("follow_suit", [False, True])
def test_the_pairing_agrees_with_brute_force(follow_suit):
    rng = random.Random(1)

    def cards(most):
        size = rng.randint(1, most)
        return [(rng.randrange(4), rng.randrange(13), rng.random() < 0.2) for _ in range(size)]

    def all_win(order, leads):
        return all(wins(card, lead, follow_suit) for card, lead in zip(order, leads, strict=False))

    for _ in range(3000):
        leads, follows = cards(4), cards(6)
        possible = any(all_win(order, leads) for order in permutations(follows, len(leads)))
        held = hand(follows)
        meaning = dict(zip(held.held(), follows, strict=True))
        assert (held.line_up(hand(leads), follow_suit) == ALL_CANCELLED) == possible
        shown = [meaning[card] for card in held.held()]
        assert sorted(shown) == sorted(follows)
        assert not possible or all_win(shown, leads)


def test_the_pairing_stays_on_the_board_until_the_next_card():
    chase = start([{"ap": 2}], [{"ap": 2}, {"ap": 1}])
    minute(chase, "3c kh 2d 4s 5s")
    _, first, second = chase.board().rows
    pairs = [(one.title, lead.title) for one, lead in zip(first.faces, first.against, strict=True)]
    assert (chase.round, pairs, second.note) == (
        2,
        [("4", "3"), ("2", "K")],
        "has nothing left to beat K♥",
    )
    chase.answer("3c")
    assert len(chase.board().rows) == 1
