"""How the fates of `fates.py` are told, shown and offered."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Final

from hotfoot.engine import fates
from hotfoot.engine.board import Panel
from hotfoot.engine.edits import BY_THE_MASTER, by_one_of
from hotfoot.engine.parts import AnyState
from hotfoot.engine.prompts import Option
from hotfoot.engine.story import Phrase, Template
from hotfoot.engine.table import CAUGHT, ESCAPED, SPLIT, Table

_REASONS: Final = {
    fates.CAPTURED: "There is nobody left to chase.",
    fates.HANDS_FULL: "The pursuers have their hands full.",
    fates.GAVE_UP: "The chase is given up.",
    BY_THE_MASTER: "The Master ends the chase.",
}
_OUTCOMES: Final = {CAUGHT: "Caught!", ESCAPED: "Escaped!", SPLIT: "Some caught, some escaped!"}
_FATES: Final = {
    "running": "{who} ran to the end.",
    "caught": "{who} was caught in round {round}.",
    "escaped": "{who} got away in round {round}.",
    "captor": "{who} made a catch in round {round}.",
    "dropped-out": "{who} dropped out in round {round}.",
    "left-behind": "{who} was left behind in round {round}.",
    "removed": "{who} left the chase in round {round}.",
}
_ROLES: Final = {"running": "ran to the end", "captor": "made a catch"}


def fate_wording(reasons: Mapping[str, str], figures: Template) -> dict[str, Phrase]:
    """Takes a sentence for each of the rulebook's own reasons, and the figures of a fate."""
    why = {**_REASONS, **reasons}
    return {
        "seized": Phrase(
            ("{who} seizes {quarry}!", "{who} has {quarry}, and is not letting go!"), tone="scene"
        ),
        "stayed-behind": Phrase("{who} stays to guard the catch.", tone="faint"),
        "overtaken": Phrase("{who} can go no further, and is caught.", tone="scene"),
        "dropped-out": Phrase("{who} can go no further, and drops out.", tone="bad"),
        "gave-in": Phrase("{who} gives up, and is caught.", tone="scene"),
        "gave-up": Phrase("{who} gives up the chase.", tone="scene"),
        "ended": Phrase(
            lambda facts: f"{why[facts['reason']]} {_OUTCOMES[facts['outcome']]}", tone="ending"
        ),
        "fate": Phrase(lambda facts: _FATES[facts["fate"]], figures),
    }


def tell_fates(state: AnyState, table: Table, facts: Callable[[Any], Mapping[str, object]]) -> None:
    """The aftermath. `facts` gives what a runner takes back to the game."""
    table.tell("ended", outcome=state.outcome, reason=state.reason)
    for one in state.runners:
        fate, when = fates.fate_of(state, one), one.left_in or state.round
        table.tell("fate", who=one, fate=fate, round=when, **facts(one))


def fate_in_words(state: AnyState, runner: fates.Fated) -> str:
    """For a token's note or a panel's role. It is empty for one who is still in the chase."""
    fate = fates.fate_of(state, runner)
    in_it = fate == "running" and not state.over
    return "" if in_it else _ROLES.get(fate, fate.replace("-", " "))


def carry_back(state: AnyState, facts: Callable[[Any], Sequence[str]]) -> list[Panel]:
    """For `Board.carry_back`. `facts` must leave out what is hidden."""
    return [
        Panel(one.name, one.side.name, fate_in_words(state, one), facts=facts(one))
        for one in state.runners
        if state.over and one.fate != "removed"
    ]


def giving_up(state: AnyState) -> Iterator[Option]:
    """The aside by which anyone who is running gives up."""
    running = [one for one in state.runners if one.is_running() and not state.over]
    return by_one_of(running, "give-up", "Give up", fates.give_up)
