"""What a runner may meet in a scenario, for a designer to vary and to rank."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from hotfoot.engine.scenario import Keys


@dataclass(frozen=True)
class CardList:
    noun: str
    """What the rulebook calls one of them."""
    key: str
    """The scenario's key that lists them, or that holds their deck."""
    played: Sequence[Any]
    """Each with a `name` and the rulebook's own figures, wherever it was written."""
    from_place: bool
    cleared: Callable[[Keys], Keys] | None = None
    """For a course that is written out, and keeps its length: a card that hinders nobody."""
