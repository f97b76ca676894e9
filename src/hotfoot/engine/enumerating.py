"""The table that tries every roll, for exact odds. Compiled."""

from collections.abc import Callable
from itertools import accumulate
from math import gcd
from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.chance import Dice
from hotfoot.engine.simulating import Tally
from hotfoot.engine.table import (
    ROUND_LIMIT,
    UNFINISHED,
    AnswerT,
    AnyQuestion,
    Question,
    State,
    SubjectT,
    Table,
    Tactics,
)

Key = tuple[int, ...]

_TURNS_BETWEEN_CHECKS: Final = 100
_STATE_BYTES: Final = 400
_BYTES_A_NUMBER: Final = 70
"""Roughly what a number in a key costs, with the part of the state that it stands for."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Turns:
    """What exact odds need from a rulebook, whose only chance must be dice."""

    def play(self, state: State, table: Table) -> bool:
        """Play one turn, after which the state can be copied. Does the round go on?"""
        raise NotImplementedError

    def key(self, state: State) -> Key:
        """Two states with the same key, between turns of the same round, have the same future."""
        raise NotImplementedError

    def effect(self, state: State, question: AnyQuestion, total: int) -> int:
        """All that matters about a roll. Of neighbouring totals with one effect, one is tried."""
        return total


@final
class _Fork:
    """A roll in the turn being tried, and the run of totals that it stands for this time."""

    def __init__(self, dice: Dice, ways_under: list[int]) -> None:
        self.dice = dice
        self.ways_under = ways_under
        self.first = dice.lowest
        self.last = dice.lowest - 1


@final
class EnumeratingTable(Table):
    """Answers the same turn again and again, until its rolls have fallen in every way."""

    def __init__(self, turns: Turns, tactics: Tactics, state: State) -> None:
        super().__init__(False)
        self.state = state
        self.ways = 1
        self.out_of = 1
        """With `ways`, the chance of the rolls since `begin`."""
        self._turns = turns
        self._tactics = tactics
        self._forks: list[_Fork] = []
        self._rolled = 0
        self._ways_under: dict[Dice, list[int]] = {}

    def begin(self, start: State) -> State:
        self.state = start.copy()
        self.ways = self.out_of = 1
        self._rolled = 0
        return self.state

    def try_another(self) -> bool:
        """Move the latest roll that has totals left on to them, if any has."""
        while self._forks:
            fork = self._forks[-1]
            if fork.last < fork.dice.highest:
                fork.first = fork.last + 1
                return True
            self._forks.pop()
        return False

    def choose(self, question: Question[SubjectT, AnswerT], subject: SubjectT) -> AnswerT:
        return cast(AnswerT, self._tactics.choose(self.state, question, subject))

    def roll(self, dice: Dice, question: Question[SubjectT, int], subject: SubjectT) -> i64:
        if self._rolled == len(self._forks):
            self._forks.append(_Fork(dice, self._count(dice)))
        fork = self._forks[self._rolled]
        self._rolled += 1
        if fork.last < fork.first:
            fork.last = self._last_alike(dice, question, fork.first)
        under = fork.ways_under
        self.ways *= under[fork.last + 1 - dice.lowest] - under[fork.first - dice.lowest]
        self.out_of *= under[-1]
        return fork.first

    def _last_alike(self, dice: Dice, question: AnyQuestion, total: int) -> int:
        turns, state = self._turns, self.state
        effect = turns.effect(state, question, total)
        while total < dice.highest and turns.effect(state, question, total + 1) == effect:
            total += 1
        return total

    def _count(self, dice: Dice) -> list[int]:
        under = self._ways_under.get(dice)
        if under is None:
            under = self._ways_under[dice] = [0, *accumulate(dice.ways())]
        return under


@final
class _Branch:
    def __init__(self, state: State, weight: int) -> None:
        self.state = state
        self.weight = weight


@final
class Enumeration:
    """Every way that a chase can go, a turn at a time, with equal states merged.

    Weights are whole numbers over one denominator, so nothing is rounded. `check` is often told
    about how many bytes are held, and may raise to stop the work.
    """

    def __init__(
        self, opening: State, turns: Turns, tactics: Tactics, check: Callable[[int], None]
    ) -> None:
        self._turns = turns
        self._table = EnumeratingTable(turns, tactics, opening)
        self._check = check
        self._until_check = 0
        self._last_round = opening.round + ROUND_LIMIT - 1
        self._this_round: dict[Key, _Branch] = {}
        self._next_round = {turns.key(opening): _Branch(opening, 1)}
        self._ended: Tally = {}
        self._growth = 1
        """By how much the denominator has grown in this turn."""

    def tally(self) -> Tally:
        while self._next_round:
            self._this_round, self._next_round = self._next_round, {}
            while self._this_round:
                branches = list(self._this_round.values())
                self._this_round, self._growth = {}, 1
                for branch in branches:
                    self._play_turn(branch, len(branches))
        return self._ended

    def _play_turn(self, start: _Branch, peers: int) -> None:
        table = self._table
        while True:
            state = table.begin(start.state)
            round_goes_on = self._turns.play(state, table)
            if self._growth % table.out_of:
                self._rescale(table.out_of // gcd(self._growth, table.out_of))
            weight = start.weight * (self._growth // table.out_of * table.ways)
            self._keep(state, weight, round_goes_on)
            self._until_check -= 1
            if self._until_check < 0:
                self._take_stock(state, weight, peers)
            if not table.try_another():
                return

    def _keep(self, state: State, weight: int, round_goes_on: bool) -> None:
        if not round_goes_on and state.round == self._last_round:
            state.end(UNFINISHED, UNFINISHED)
        if state.over:
            ending = (state.outcome, state.reason, state.round)
            self._ended[ending] = self._ended.get(ending, 0) + weight
            return
        branches = self._this_round
        if not round_goes_on:
            state.round += 1
            branches = self._next_round
        key = self._turns.key(state)
        twin = branches.get(key)
        if twin is None:
            branches[key] = _Branch(state, weight)
        else:
            twin.weight += weight

    def _rescale(self, factor: int) -> None:
        self._growth *= factor
        for branches in (self._this_round, self._next_round):
            for branch in branches.values():
                branch.weight *= factor
        for ending in self._ended:
            self._ended[ending] *= factor
        self._until_check = 0  # New dice are slow to count, and long weights to multiply.

    def _take_stock(self, state: State, weight: int, peers: int) -> None:
        self._until_check = _TURNS_BETWEEN_CHECKS
        each = _STATE_BYTES + _BYTES_A_NUMBER * len(self._turns.key(state))
        held = peers + len(self._this_round) + len(self._next_round)
        self._check(held * (each + weight.bit_length() // 8))
