"""The table that plays by itself, and builds no prompts, events or text. Compiled."""

from collections.abc import Callable
from typing import Final, cast, final

from mypy_extensions import i64

from hotfoot.engine.chance import Dice, Generator, Pile
from hotfoot.engine.table import (
    ROUND_LIMIT,
    UNFINISHED,
    AnswerT,
    Question,
    RoundCutShort,
    State,
    SubjectT,
    Table,
    Tactics,
)

Action = Callable[[State, Table], None]


@final
class Aside:
    """On a tape, what a person did to the state while a question was open."""

    def __init__(self, act: Action) -> None:
        self.act = act


Tape = list[object]
"""A round so far, stripped of its words: the values that were answered and the asides between."""

Tally = dict[tuple[str, str, int], int]
"""How many chases ended with each outcome and reason, in each round."""


@final
class SimulatingTable(Table):
    """Answers from the tape while it lasts, then from tactics and the generator."""

    def __init__(self, opening: State, tape: Tape, tactics: Tactics, generator: Generator) -> None:
        super().__init__(False)
        self.opening = opening
        self.state = opening
        self._tape = tape
        self._untold: i64 = 0
        self._tactics: Final = tactics
        self._generator: Final = generator

    def begin(self, run: i64) -> State:
        self._generator.restart(run)
        self._untold = len(self._tape)
        self.state = self.opening.copy()
        return self.state

    def choose(self, question: Question[SubjectT, AnswerT], subject: SubjectT) -> AnswerT:
        if self._untold and self._reach_value():
            return cast(AnswerT, self._recall())
        return cast(AnswerT, self._tactics.choose(self.state, question, subject))

    def draw(self, pile: Pile, question: Question[SubjectT, int], subject: SubjectT) -> i64:
        if self._untold and self._reach_value():
            return cast(i64, self._recall())
        return pile.pick(self._generator)

    def roll(self, dice: Dice, question: Question[SubjectT, int], subject: SubjectT) -> i64:
        if self._untold and self._reach_value():
            return cast(i64, self._recall())
        return dice.roll(self._generator)

    def _reach_value(self) -> bool:
        """Act out the asides that come next on the tape. Is there a value behind them?"""
        while self._untold:
            item = self._tape[-self._untold]
            if not isinstance(item, Aside):
                return True
            self._untold -= 1
            item.act(self.state, self)
            if self.state.over:
                raise RoundCutShort
        return False

    def _recall(self) -> object:
        self._untold -= 1
        return self._tape[-1 - self._untold]


def play_out(table: SimulatingTable, play_round: Action, run: i64) -> State:
    """Play one chase to its end."""
    state = table.begin(run)
    last_round = state.round + ROUND_LIMIT - 1
    while True:
        try:  # noqa: SIM105 - a context manager would cost more than the round
            play_round(state, table)
        except RoundCutShort:
            pass
        if state.round == last_round:
            state.end(UNFINISHED, UNFINISHED)
        if state.over:
            return state
        state.round += 1


@final
class _Ending:
    """How many chases ended in one way and round. A dict would cost a tenth of a short chase."""

    def __init__(self, state: State) -> None:
        self.outcome = state.outcome
        self.reason = state.reason
        self.round = state.round
        self.chases: i64 = 0


def _ending_of(state: State, endings: list[_Ending]) -> _Ending:
    for ending in endings:
        if ending.reason == state.reason and ending.outcome == state.outcome:
            return ending
    endings.append(_Ending(state))
    return endings[-1]


def tally(table: SimulatingTable, play_round: Action, first_run: int, runs: int) -> Tally:
    by_length: list[list[_Ending]] = []
    first_round = table.opening.round
    for run in range(first_run, first_run + runs):
        state = play_out(table, play_round, run)
        while len(by_length) <= state.round - first_round:
            by_length.append([])
        _ending_of(state, by_length[state.round - first_round]).chases += 1
    return {
        (ending.outcome, ending.reason, ending.round): ending.chases
        for endings in by_length
        for ending in endings
    }
