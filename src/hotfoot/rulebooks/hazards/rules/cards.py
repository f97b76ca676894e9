"""The cards of both decks, and the skills that read them."""

import struct
from typing import Any, Final, Literal, final

from mypy_extensions import i64

from hotfoot.engine.chance import HIGHEST, Dice
from hotfoot.engine.table import NO_CARD

DIE_SIZES: Final = (4, 6, 8, 10, 12)
TOP_SPEED: Final = 5
FAILED: Final = -1
"""A check gives its number of bumps, or this."""
TRAITS: Final = ("strength", "fortitude", "reflexes", "acuity", "knowledge", "essence")
MODES: Final = {
    # The chase skill, the pool, and the traits that add up to it.
    "foot": ("athletics", "stamina", ("fortitude", "strength")),
    "car": ("driving", "handling", ("reflexes", "acuity")),
    "ride": ("riding", "handling", ("reflexes", "acuity")),
    "air": ("piloting", "nerve", ("knowledge", "essence")),
}

Effect = Literal[
    "",
    "concussion",
    "plus-speed",
    "per-speed",
    "large",
    "weather",
    "wild",
    "slam",
    "leave",
    "takes-side",
    "crowd",
    "angers",
    "allies",
    "drop",
    "reinforcements",
    "clear",
]


_SLOTS: Final = 25
"""Five columns of five values."""


def slot(column: int, values: int) -> int:
    """Where an action card keeps its reading of the first `values` of a column, both from 1."""
    return (column - 1) * 5 + values - 1


@final
class Skill:
    def __init__(self, rank: int, die: int) -> None:
        self.rank = rank
        self.die = die
        self.slot: i64 = slot(DIE_SIZES.index(die) + 1, rank)

    def dice(self) -> Dice:
        """What the action deck's values stand for."""
        return Dice([self.die] * self.rank, keep=HIGHEST, explode=True)

    def __str__(self) -> str:
        return f"{self.rank}d{self.die}"


@final
class Damage:
    def __init__(self, column: int, values: int) -> None:
        self.column = column
        self.values = values
        self.slot: i64 = slot(column, values)
        self.die = DIE_SIZES[column - 1]

    def as_dice(self) -> str:
        return f"{self.values}d{self.die}"

    def __str__(self) -> str:
        return f"{self.column}({self.values})"


@final
class ActionCard:
    """Every reading is worked out once, so that a check is one look-up."""

    def __init__(self, impulse: int, columns: list[list[int]], mark: str) -> None:
        self.impulse: i64 = impulse
        self.columns = columns
        self.best = [max(column[:n]) for column in columns for n in range(1, 6)]
        self.total = [sum(column[:n]) for column in columns for n in range(1, 6)]
        # The same again in two bytes each, since a list's numbers lie scattered in memory.
        self._packed: Final = struct.pack(f"<{2 * _SLOTS}H", *self.best, *self.total)
        self.critical = mark == "cf"
        self.extra = mark == "extra"
        self.stated: i64 | None = None
        """If the table said only how a check went: its bumps, or FAILED."""

    def best_for(self, skill: Skill) -> i64:
        return self._reading(skill.slot)

    def total_for(self, damage: Damage) -> i64:
        return self._reading(_SLOTS + damage.slot)

    def _reading(self, place: i64) -> i64:
        low: i64 = self._packed[2 * place]
        high: i64 = self._packed[2 * place + 1]
        return low + 256 * high


def rolled_card(result: int, critical: bool) -> ActionCard:
    """What real dice showed, as a card that gives that result however it is read."""
    return ActionCard(NO_CARD, [[result, 0, 0, 0, 0]] * len(DIE_SIZES), "cf" if critical else "")


@final
class Card:
    """A pursuit card. As made here it is harmless; a deck sets the rest."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.key = name.casefold()
        self.in_events = name
        """For a card that is ours and not the deck's, its key."""
        self.text = ""
        self.tn: i64 = 0
        self.is_break = False
        self.optional = False
        self.slow: i64 = 0
        self.cap: i64 = TOP_SPEED
        self.damage: Damage | None = None
        self.distance = True
        self.scene = False
        self.always_check = False
        self.effect: Effect = ""
        self.other = self
        """The card that `large`, `slam` or `leave` names."""
        self.skill = ""
        """The skill that `wild` names, as written; `skill_key` is how a runner files it."""
        self.skill_key = ""
        self.newcomers = 0
        self.newcomer = ""
        """What those who join are called."""
        self.has_effect = self.is_clear = self.is_reinforcements = False
        self.is_large = self.is_weather = self.is_wild = False
        self.written: Any = None
        """The row of a deck that it was made from."""

    def set_effect(self, effect: Effect) -> None:
        """Those that the rules look for on every card have a flag, which is quicker than text."""
        self.effect, self.has_effect = effect, effect != ""
        self.is_clear, self.is_reinforcements = effect == "clear", effect == "reinforcements"
        self.is_large, self.is_weather = effect == "large", effect == "weather"
        self.is_wild = effect == "wild"

    def has_consequences(self) -> bool:
        return not (self.is_break and self.optional)

    def speed_after_failing(self, speed: i64) -> i64:
        return min(max(speed - self.slow, 0), self.cap)

    def of_our_own(self, key: str) -> "Card":
        self.key = self.in_events = key
        return self


CLEAR: Final = Card("Clear ground").of_our_own("")
CLEAR.is_clear = True


@final
class Course:
    """A mode of travel and its pursuit deck."""

    def __init__(
        self, mode: str, deck: list[Card], numbers: list[int], cards: dict[str, Card]
    ) -> None:
        self.mode = mode
        self.on_foot = mode == "foot"
        self.skill, self.pool, _ = MODES[mode]
        self.deck: Final = deck
        """One item for each copy."""
        self.numbers = numbers
        """What is printed on each copy."""
        self.cards = cards
        """Every card that can appear, by key."""
