"""A question as people see it: who answers, what is legal, and why the numbers are as they are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from hotfoot.engine.fields import Field, Many, Number, Saved, Value, from_saved, keys_of, to_saved
from hotfoot.engine.parts import Actor
from hotfoot.engine.simulating import Aside, Tape
from hotfoot.errors import IllegalAnswer, quoted

MASTER: Final = "*master"
"""The side of a question that concerns no runner."""
AUTO: Final = "auto"
"""An answer to any prompt: the program chooses, draws or rolls this once."""

ROLLED: Final = "rolled"

Arguments = dict[str, Value]


SavedArguments = dict[str, Saved]


@dataclass(frozen=True)
class Option:
    """A legal answer, or an aside."""

    key: str
    label: str
    value: object = None
    """What the rule receives, or a function from the fields to it.

    If None, that is the option's first field if it is a Number or a Many, and otherwise its key.
    """
    detail: str = ""
    fields: Sequence[Field] = ()
    act: Callable[..., None] | None = None
    """Called as act(state, table, **fields), with choices as keys. It may raise IllegalAnswer."""
    who: Sequence[str] = ()
    """The characters whose players may take it. The Master always may.

    An aside with none is the Master's. An option with none is open to all who are asked.
    """
    unlisted: bool = False
    """For tactics alone, which cannot take asides. People get the aside instead."""
    saved_as: str = ""
    """What a save holds in place of a key that is a name."""

    @classmethod
    def naming(cls, actor: Actor, detail: str = "") -> "Option":
        """The rule receives their id."""
        return cls(actor.name, actor.name, actor.id, detail, saved_as=f"#{actor.id}")

    @property
    def saved_key(self) -> str:
        return self.saved_as or self.key

    @property
    def is_ready(self) -> bool:
        """Can it be given as it stands, with no blank to fill?"""
        return all(field.default is not None for field in self.fields)

    @property
    def value_field(self) -> Number | Many | None:
        first = self.fields[0] if self.fields and self.value is None else None
        return first if isinstance(first, Number | Many) else None

    def read(self, given: Mapping[str, Value]) -> Arguments:
        if unknown := set(given) - {field.name for field in self.fields}:
            raise IllegalAnswer(f"{self.key!r} takes no {quoted(min(unknown))}.")
        arguments: Arguments = {}
        for field in self.fields:
            value = given.get(field.name, field.default)
            if value is None:
                raise IllegalAnswer(f"{self.key!r} needs {field.name!r} ({field.label}).")
            arguments[field.name] = field.read(value)
        return arguments

    def to_saved(self, given: Mapping[str, Value]) -> SavedArguments:
        arguments = self.read(given)
        return {field.name: to_saved(field, arguments[field.name]) for field in self.fields}

    def still_allows(self, saved: SavedArguments) -> SavedArguments:
        """The same arguments, checked as they were when they were given."""
        fields = {field.name: field for field in self.fields}
        return self.to_saved({name: from_saved(fields[name], one) for name, one in saved.items()})

    def as_tape(self) -> Tape:
        """This answer, as it stands, for a simulating table."""
        arguments = self.to_saved({})
        action: Tape = [Aside(partial(self.act, **arguments))] if self.act else []
        return [*action, self.value_of(arguments)]

    def value_of(self, arguments: SavedArguments) -> object:
        field = self.value_field
        if field is None:
            value = self.key if self.value is None else self.value
            return value(**arguments) if callable(value) else value
        given = arguments[field.name]
        if isinstance(field, Many) and isinstance(given, list):
            return [
                bit for bit, key in zip(field.bits, keys_of(field), strict=True) if key in given
            ]
        return given

    def arguments_for(self, value: object) -> SavedArguments | None:
        """How to fill this option in so that the rule receives `value`, if that can be done."""
        field = self.value_field
        if isinstance(field, Many) and isinstance(value, list):
            picked = [
                one for one, bit in zip(field.choices, field.bits, strict=True) if bit in value
            ]
            return self.to_saved({field.name: picked})
        if isinstance(field, Number) and isinstance(value, int):
            return self.to_saved({field.name: value}) if field.low <= value <= field.high else None
        is_it = (self.key if self.value is None else self.value) == value
        return self.to_saved({}) if is_it else None


@dataclass(frozen=True)
class Reply:
    """What a person said, not yet checked."""

    key: str
    fields: Mapping[str, Value]


@dataclass(frozen=True)
class Result:
    """A roll or a card, as a screen shows it landing."""

    face: str
    """What the dice or the card show, as in "14" or "Q"."""
    dice: str = ""
    """As in "2d12". A card has none."""
    suit: str = ""
    sum: str = ""
    """As in "+ 5 = 19"."""
    needs: str = ""
    """As in "15 or more"."""


@dataclass(frozen=True)
class Entry:
    """How a real card or roll is typed in."""

    hint: str
    read: Callable[[str], int | Reply]
    """Raises IllegalAnswer, with the reason, for a result that cannot have come up."""
    samples: Sequence[str] = ()
    """Things that could be typed, for a front end to complete from."""
    instead: Sequence[Option] = ()
    """What `read` may reply with in place of a result, such as only how the roll went."""
    dice_hint: str = ""
    """Set if dice can stand in for the card. What they show is typed after ROLLED."""
    is_check: bool = False
    """A test of the character, which their player taps to roll. `samples` are then its grades."""
    shown: Callable[[int], Result] | None = None
    """If the result is worth watching."""


@dataclass(frozen=True)
class Prompt:
    text: str
    """Everyone reads it, so it holds no character's figures."""
    side: str = ""
    """Whose question it is. If it is left out, it, `who` and `about` come from the subject."""
    who: Sequence[str] = ()
    """The characters whose players may answer. The Master always may."""
    options: Sequence[Option] = ()
    """For a choice. The first is the usual one."""
    entry: Entry | None = None
    """For a random result."""
    why: str = ""
    """The arithmetic, as in "Fence 4 + speed 3 = 7"."""
    chance: float | None = None
    """Of passing, if there is something to pass."""
    stakes: str = ""
    rule: str = ""
    routine: bool = False
    """Not worth stopping for: the first option is taken, or the result drawn, unless paused."""
    about: Sequence[str] | None = None
    """Whose turn or roll it is, if not all of `who`. Once they have all left, nobody is asked."""
    reveals: Sequence[str] = ()
    """Anyone else whose figures are in the arithmetic, the chance, the stakes or the details."""
    asides: Sequence[Option] = ()
    question: str = ""
    """Filled in by the table, as the asides are."""

    @property
    def subjects(self) -> Sequence[str]:
        return self.who if self.about is None else self.about

    @property
    def answers(self) -> list[Option]:
        return [*self.options, *(self.entry.instead if self.entry else ())]

    def find(self, key: str) -> Option | None:
        return find(key, [*self.options, *self.asides])


def find(key: str, options: Sequence[Option]) -> Option | None:
    wanted = key.strip().casefold()
    return next((option for option in options if option.key.casefold() == wanted), None)
