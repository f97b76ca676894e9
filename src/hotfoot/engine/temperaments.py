"""Tactics under which each character plays by their temperament. Compiled."""

from collections.abc import Sequence
from typing import Final, Literal

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.parts import Actor, AnyState
from hotfoot.engine.table import AnyQuestion, AnySubject, State, Tactics

Temperament = Literal["panicked", "bold", "cunning"]
TEMPERAMENTS: Final[tuple[Temperament, ...]] = ("panicked", "bold", "cunning")
# The state holds each by its place above, since it is looked up at every simulated choice.
_BOLD: Final = 1
_CUNNING: Final = 2


def _number(state: State, actor: Actor) -> i64:
    known = state.temperaments
    if known is not None and actor.id < len(known):
        return known[actor.id]
    return _CUNNING if actor.hero else _BOLD


def temperament_of(state: State, actor: Actor) -> Temperament:
    return TEMPERAMENTS[_number(state, actor)]


def set_temperaments(state: State, actors: Sequence[Actor], given: dict[str, Temperament]) -> None:
    """`given` is by name. Everyone else keeps what they have."""
    state.temperaments = [
        TEMPERAMENTS.index(given.get(one.name) or temperament_of(state, one)) for one in actors
    ]


@mypyc_attr(allow_interpreted_subclasses=True)
class ByTemperament(Tactics):
    """A rulebook's subclass says where the panicked and the bold differ from the cunning."""

    def __init__(self, cunning: Tactics, for_first: bool, for_rest: bool) -> None:
        self.cunning = cunning
        """The `smart` tactics. They also hold those of a side that ignores its temperaments."""
        self._for_both = for_first and for_rest
        self._for_first = for_first

    def decider(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> Actor | None:
        """Whose temperament counts, or None if every temperament answers alike."""
        return subject if isinstance(subject, Actor) else None

    def panicked(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        return self.bold(state, question, subject)

    def bold(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        return self.cunning.choose(state, question, subject)

    def choose(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        actor = self.decider(state, question, subject)
        if actor is not None:
            temperament = _number(state, actor)
            if temperament != _CUNNING and self._applies_to(state, actor):
                if temperament == _BOLD:
                    return self.bold(state, question, subject)
                return self.panicked(state, question, subject)
        return self.cunning.choose(state, question, subject)

    def _applies_to(self, state: AnyState, actor: Actor) -> bool:
        return self._for_both or actor.side_now(state).first == self._for_first
