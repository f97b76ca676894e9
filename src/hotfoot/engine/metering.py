"""Bounding a simulation by its choices, which unlike time are the same on any machine. Compiled."""

from typing import final

from mypy_extensions import i64

from hotfoot.engine.parts import AnyState
from hotfoot.engine.table import AnyQuestion, AnySubject, Tactics


class OutOfChoices(Exception):
    pass


@final
class Metered(Tactics):
    def __init__(self, tactics: Tactics) -> None:
        self._tactics = tactics
        self.left: i64 = 0

    def choose(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        if self.left <= 0:
            raise OutOfChoices
        self.left -= 1
        return self._tactics.choose(state, question, subject)
