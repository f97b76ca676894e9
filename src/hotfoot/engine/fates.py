"""Chases in which each runner meets a fate of their own. Compiled.

The chase ends the moment that a side has nobody running. Each rule here takes the `reason` for
which it would then have ended, and does nothing to one who is no longer running.
"""

from typing import Final, Literal, final

from mypy_extensions import mypyc_attr

from hotfoot.engine.parts import PURSUERS, QUARRY, Actor, AnyState, Count, Side
from hotfoot.engine.table import CAUGHT, ESCAPED, SPLIT, State, Table

Fate = Literal["running", "caught", "escaped", "captor", "dropped-out", "left-behind", "removed"]

CAPTURED: Final = "captured"
HANDS_FULL: Final = "hands-full"
GAVE_UP: Final = "gave-up"


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Fated(Actor):
    fate: Fate = "running"
    left_in: Count = 0
    """The round in which they stopped running."""
    holding: Count = 0
    """How many they have caught."""

    @final
    def is_running(self) -> bool:
        return self.left_in == 0

    def is_present(self, state: AnyState) -> bool:
        return self.left_in == 0

    @final
    def runs_for(self, side: Side) -> bool:
        return self.left_in == 0 and self.side is side

    def leave(self, state: State, fate: Fate) -> None:
        self.fate = fate
        self.left_in = state.round

    @final
    def copy_fate_to(self, twin: "Fated") -> None:
        """For a subclass's `copy`."""
        twin.fate, twin.left_in, twin.holding = self.fate, self.left_in, self.holding


def capture(state: State, table: Table, captor: Fated, quarry: Fated, captives: int) -> None:
    """A captor who then holds `captives` stays with them."""
    if not (captor.is_running() and quarry.is_running()):
        return
    quarry.leave(state, "caught")
    captor.holding += 1
    if table.listening:
        table.tell("seized", who=captor, quarry=quarry)
    take_stock(state, CAPTURED)
    if captor.holding >= captives or state.over:
        captor.leave(state, "captor")
        if table.listening and not state.over:
            table.tell("stayed-behind", who=captor)
        take_stock(state, HANDS_FULL)


def depart(state: State, table: Table, runner: Fated, fate: Fate, event: str, reason: str) -> None:
    """They meet this fate, and an event of that kind tells it."""
    if runner.is_running():
        runner.leave(state, fate)
        if table.listening:
            table.tell(event, who=runner)
        take_stock(state, reason)


def drop_out(state: State, table: Table, runner: Fated, reason: str) -> None:
    if runner.side is QUARRY:
        depart(state, table, runner, "caught", "overtaken", reason)
    else:
        depart(state, table, runner, "dropped-out", "dropped-out", reason)


def give_up(state: State, table: Table, runner: Fated) -> None:
    if runner.side is QUARRY:
        depart(state, table, runner, "caught", "gave-in", GAVE_UP)
    else:
        depart(state, table, runner, "dropped-out", "gave-up", GAVE_UP)


def remove(state: State, table: Table, runner: Fated) -> None:
    """For `Edits.remove`, whose `settle` must then take stock."""
    runner.leave(state, "removed")


def _runners(state: AnyState) -> list[Fated]:
    runners: list[Fated] = state.runners
    return runners


def has_running(state: State, side: Side) -> bool:
    for runner in _runners(state):  # noqa: SIM110 - compiles to a plain loop
        if runner.runs_for(side):
            return True
    return False


def _anyone(state: State, fate: Fate) -> bool:
    return any(runner.fate == fate for runner in _runners(state))


def take_stock(state: State, reason: str) -> None:
    at_large = has_running(state, QUARRY)
    if not (at_large and has_running(state, PURSUERS)):
        free = at_large or _anyone(state, "escaped")
        state.end(ESCAPED if not _anyone(state, "caught") else SPLIT if free else CAUGHT, reason)


def outcomes_left(state: State) -> list[str]:
    """For `Edits.outcomes`: if the rest of the quarry are caught, and if they escape."""
    taken = SPLIT if _anyone(state, "escaped") else CAUGHT
    away = SPLIT if _anyone(state, "caught") else ESCAPED
    return [taken] if taken == away else [taken, away]


def fate_of(state: State, runner: Fated) -> Fate:
    """Once the chase is over, a quarry who was still running has the fate of its outcome."""
    if not (state.over and runner.runs_for(QUARRY)):
        return runner.fate
    if state.outcome == CAUGHT or (state.outcome == SPLIT and not _anyone(state, "caught")):
        return "caught"
    return "escaped"
