"""What a chase's state is made of. Compiled.

A field that is annotated in the body of a part's class is kept from round to round: `saving.py`
derives the snapshot from it, and `edits.py` the Master's edits. Whatever is only set in `__init__`
is fixed by the scenario, or lasts no longer than a round.
"""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Final, final

from mypy_extensions import i64, mypyc_attr

NOBODY: Final = -1
"""In place of a character's id."""

AnyState = Any
"""Each rulebook has its own class of state."""

Limit = int | Callable[[Any, Any], int]
"""A number, or a function of the state and the part."""


@final
class Between:
    """Annotates a number that is outside these limits only in a damaged save."""

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high


Count = Annotated[int, Between(0, 10**9)]
Count64 = Annotated[i64, Between(0, 10**9)]
"""Quicker to add and compare when compiled."""


@final
class Editable:
    """Annotates a number that the Master may set, or a list with a number for each character.

    The label is worded as an event is, from `who`, `side` and whatever `facts` gives for the state.
    """

    def __init__(
        self,
        label: str,
        low: Limit,
        high: Limit,
        when: Callable[[Any, Any], object] | None = None,
        facts: Callable[[Any], dict[str, str]] | None = None,
    ) -> None:
        self.label = label
        self.low = low
        self.high = high
        self.when = when
        self.facts = facts


@final
class Side:
    """The quarry or the pursuers; in a race, each racer or team."""

    def __init__(self, name: str, first: bool) -> None:
        self.name = name
        self.first = first
        """Whether it plays by the first of two tactics, as in `smart/plain`."""


QUARRY: Final = Side("quarry", True)
PURSUERS: Final = Side("pursuers", False)
SIDES: Final = {"quarry": QUARRY, "pursuers": PURSUERS}


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Part:
    """A piece of the state.

    A compiled part that is made for every simulated chase is marked `acyclic`, which spares it the
    garbage collector. It must then hold nothing that leads back to it.
    """


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Subject(Part):
    """Whom a question or an event is about: one character, or several who act as one."""

    def __init__(self, side: Side) -> None:
        self.side = side

    def members(self, state: AnyState) -> Sequence["Actor"]:
        raise NotImplementedError

    def voices(self, state: AnyState) -> Sequence["Actor"]:
        """The characters whose players answer for them."""
        return self.members(state)

    def is_present(self, state: AnyState) -> bool:
        """False once they have left for good."""
        return True

    def in_events(self, state: AnyState) -> object:
        """What stands for them among an event's facts."""
        return self.members(state)

    def key(self, state: AnyState) -> int | str:
        """What stands for them in a saved answer."""
        return self.side.name


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Actor(Subject):
    """A character in play. Their id is their place in the state's `runners`, which only grows."""

    def __init__(self, id: int, name: str, side: Side, hero: bool) -> None:
        super().__init__(side)
        self.id = id
        self.name = name
        self.hero = hero

    def members(self, state: AnyState) -> Sequence["Actor"]:
        return [self]

    def in_events(self, state: AnyState) -> object:
        return self

    def key(self, state: AnyState) -> int | str:
        return self.id

    def side_now(self, state: AnyState) -> Side:
        return self.side

    def riders(self) -> list[str]:
        """For a vehicle, the names of those who set out in it."""
        return []


@final
class TeamOf:
    """Among an event's facts, a team that goes by the name of one of its members."""

    def __init__(self, leader: Actor) -> None:
        self.leader = leader
