"""What could be seen of a step besides its events, for screens that play it back. None is saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from hotfoot.engine.board import Board
from hotfoot.engine.prompts import Prompt, Result
from hotfoot.engine.record import Answer, Step
from hotfoot.engine.table import State

KEPT: Final = 300
"""Steps. Of a longer stretch that needs no person, the first ones are kept."""


@dataclass
class Moment:
    result: Result | None = None
    reveals: Sequence[str] = ()
    """Those whose figures are in the result."""
    board: Board | None = None
    """As the step left it."""

    @classmethod
    def of(cls, prompt: Prompt, answer: Answer) -> "Moment":
        entry = prompt.entry
        if entry is None or entry.shown is None or answer.result is None:
            return cls()
        result = entry.shown(answer.result)
        is_face_up = bool(result.suit) and not (result.dice or result.needs)
        return cls(result, () if is_face_up else [*prompt.subjects, *prompt.reveals])


class Moments:
    """Those of the latest steps."""

    def __init__(self) -> None:
        self.draw: Callable[[State], Board] | None = None
        """Boards are drawn only once someone has set this."""
        self._by_step: dict[int, Moment] = {}  # The log keeps every step, so no id is used again.

    def add(self, step: Step, moment: Moment) -> None:
        self._by_step[id(step)] = moment
        if len(self._by_step) > KEPT:
            del self._by_step[next(iter(self._by_step))]

    def of(self, step: Step) -> Moment:
        return self._by_step.get(id(step)) or Moment()

    def forget_boards(self) -> None:
        for moment in self._by_step.values():
            moment.board = None
