"""What a rulebook sees of the world. Compiled.

Rules never roll, print or wait. They put each question to a table and tell it what happened.
"""

from collections.abc import Callable, Mapping
from typing import Any, Final, Generic, TypeVar, cast, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.chance import Dice, Pile
from hotfoot.engine.parts import AnyState, Part, Subject

CAUGHT: Final = "caught"
ESCAPED: Final = "escaped"
SPLIT: Final = "split"
UNFINISHED: Final = "unfinished"

NO_CARD: Final = -1
"""In place of a card, when the table rolled dice for it."""

ROUND_LIMIT: Final = 200
"""How many rounds the program plays by itself before it calls a chase unfinished."""

SubjectT = TypeVar("SubjectT")
AnswerT = TypeVar("AnswerT")
StateT = TypeVar("StateT", bound="State")

Listing = tuple[str, Mapping[str, Any]]
"""A character as a scenario would hold them: the key of their list, and their own keys."""


@final
class Question(Generic[SubjectT, AnswerT]):
    """One kind of choice or random result. Its name goes into saves, so it never changes.

    An answer is a plain value, such as a key or an id, since copies of the state get it too.
    """

    def __init__(self, name: str, prompt: Callable[[Any, SubjectT], object] | None = None) -> None:
        self.name = name
        self.prompt = prompt
        """Words it, as a `Prompt`, from the state and the subject."""


AnyQuestion = Question[Any, Any]
AnySubject = Any


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class State(Part):
    """Everything that changes in a chase. A rulebook's subclass has its characters as `runners`."""

    def __init__(self) -> None:
        self.round = 1
        self.over = False
        self.outcome = ""
        self.reason = ""
        self.older_version: i64 = 0
        """Of the rulebook, if this round began under one. It is played out by those rules."""
        self.added: Mapping[int, Listing] | None = None
        """Those whom the Master added, by id. Replaced and never changed in place."""
        self.temperaments: list[int] | None = None
        """By id, as `temperaments.py` keeps them. Likewise only ever replaced."""
        self.through_snapshot: Callable[[State], State] | None = None

    @final
    def end(self, outcome: str, reason: str) -> None:
        """The first ending that holds is the one that counts."""
        if not self.over:
            self.over = True
            self.outcome = outcome
            self.reason = reason

    def copy(self) -> "State":
        """An independent twin, between rounds. A rulebook's own is far faster than this."""
        assert self.through_snapshot is not None
        return self.alike(self.through_snapshot(self))

    @final
    def alike(self, twin: StateT) -> StateT:
        """Give a copy what every state has."""
        twin.round = self.round
        twin.older_version = self.older_version
        twin.added = self.added
        twin.temperaments = self.temperaments
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics:
    """A way to play. It sees the state and never the generator, so it cannot see the future."""

    def choose(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        raise NotImplementedError


@final
class BothSides(Tactics):
    def __init__(self, first: Tactics, rest: Tactics) -> None:
        self.first: Final = first
        self.rest: Final = rest

    def choose(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        if cast(Subject, subject).side.first:
            return self.first.choose(state, question, subject)
        return self.rest.choose(state, question, subject)


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """Answers a rulebook's questions, each of which is about a subject.

    An aside may change the state while a question is open, so read the state after asking.
    """

    def __init__(self, listening: bool) -> None:
        self.listening = listening
        """Rules check this before they build an event, which a simulation would throw away."""

    def choose(self, question: Question[SubjectT, AnswerT], subject: SubjectT) -> AnswerT:
        raise NotImplementedError

    def draw(self, pile: Pile, question: Question[SubjectT, int], subject: SubjectT) -> i64:
        """A card that is still in the pile. The rule takes it out."""
        raise NotImplementedError

    def roll(self, dice: Dice, question: Question[SubjectT, int], subject: SubjectT) -> i64:
        raise NotImplementedError

    def if_rolled(self, total: int) -> int | None:
        """The latest roll's total, for an event; None if the players said only how it went."""
        return total

    def tell(self, kind: str, **facts: object) -> None:
        """Report an event. Facts are numbers, keys, users' own text, subjects, or lists of them.

        One that is None is left out. `who` is the subject whose figures the event may show.
        """


class RoundCutShort(Exception):
    """Raised by an aside that leaves nothing of the round to play."""
