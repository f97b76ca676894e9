"""An ordinary pack, as people write its cards. Card n is rank n % 13 of suit n // 13."""

import re
from typing import Final

from hotfoot.engine.chance import Pile
from hotfoot.engine.prompts import Entry, Result
from hotfoot.errors import IllegalAnswer, UnreadableAnswer, quoted

SUITS: Final = ("♣", "♠", "♥", "♦")
RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
PACK: Final = 52
JOKERS: Final = (52, 53)

_SUIT_WORDS = (
    "c ♣ ♧ club clubs",
    "s ♠ ♤ spade spades",
    "h ♥ ♡ heart hearts",
    "d ♦ ♢ diamond diamonds",
)
_RANK_WORDS = (
    *("2 two deuce", "3 three", "4 four", "5 five", "6 six", "7 seven", "8 eight", "9 nine"),
    *("10 t ten", "j jack knave", "q queen", "k king", "a ace"),
)
_SPELLINGS = {
    spelling: suit * 13 + rank
    for suit, suit_words in enumerate(_SUIT_WORDS)
    for rank, rank_words in enumerate(_RANK_WORDS)
    for s in suit_words.split()
    for r in rank_words.split()
    for spelling in (r + s, r + "of" + s, s + r)
}
_JOKERS = {"joker": JOKERS, "jk": JOKERS, "blackjoker": JOKERS[:1], "redjoker": JOKERS[1:]}


def card_name(card: int) -> str:
    if card in JOKERS:
        return "black joker" if card == JOKERS[0] else "red joker"
    return RANKS[card % 13] + SUITS[card // 13]


def card_result(card: int) -> Result:
    """For `Entry.shown`."""
    if card not in range(PACK):
        return Result("Joker" if card in JOKERS else "?")
    return Result(RANKS[card % 13], suit=SUITS[card // 13])


def cards_meant(text: str) -> tuple[int, ...]:
    """One card for `qh`, `Q♥` or `queen of hearts`; both for `joker`; none for anything else."""
    # Phones follow a suit with a variation selector, to show it as an emoji.
    spelling = re.sub(r"^the\b|[\s\ufe0e\ufe0f-]", "", text.strip().casefold())
    return (_SPELLINGS[spelling],) if spelling in _SPELLINGS else _JOKERS.get(spelling, ())


def card_entry(deck: Pile, since: str) -> Entry:
    """For a real pack with no jokers. `since` says when it was last shuffled."""
    hint = "Type the card, as in qh, Q♥ or 10 of clubs."

    def read(text: str) -> int:
        meant = cards_meant(text)
        if not meant:
            raise UnreadableAnswer(f"{quoted(text)} is not a card. {hint}")
        if meant[0] in JOKERS:
            raise IllegalAnswer("This deck has no jokers. Put it aside and draw again.")
        if not deck.has(meant[0]):
            raise IllegalAnswer(f"{card_name(meant[0])} has already been drawn {since}.")
        return meant[0]

    left = [card_name(card) for card in range(PACK) if deck.has(card)]
    return Entry(hint, read, left, shown=card_result)
