"""Who took part in a chase, and what became of each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from hotfoot.art.looks import Look, looks_in
from hotfoot.engine.board import Board, Panel
from hotfoot.engine.chase import Chase
from hotfoot.engine.rulebook import Role
from hotfoot.engine.table import CAUGHT, ESCAPED


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    side: str
    look: Look
    is_vehicle: bool
    won: bool
    fate: str
    figures: str
    """What they carry back to the game or, if the rulebook lists nothing, what they have left."""


def is_race(chase: Chase) -> bool:
    return ESCAPED not in chase.rulebook.outcomes(chase.scenario)


def cast_of(chase: Chase, board: Board) -> Sequence[Member]:
    """In a race, from the first to the last."""
    looks = looks_in(chase)
    panels = {one.name: one for one in board.panels}
    carried = {one.name: one for one in board.carry_back if chase.over}

    def member(id: int, role: Role) -> Member:
        panel, back = panels.get(role.name), carried.get(role.name)
        fate = back.role if back else _fate(chase, board, role, panel)
        worth = chase.rulebook.wins(chase.state, role.side, chase.outcome) if chase.outcome else 0
        return Member(
            id=id,
            name=role.name,
            side=role.side,
            look=looks[role.name],
            is_vehicle=bool(role.riders),
            won=worth == 1,
            fate=fate,
            figures=back.summary if back else _left(panel) if panel else "",
        )

    cast = [member(id, role) for id, role in enumerate(chase.cast)]
    if is_race(chase):
        track = board.track
        to_go = {name: abs(track.end - one.at) for one in track.tokens for name in one.who}
        # Of those who finished, the fate is their place: "1st", "2nd" and on to "10th".
        cast.sort(key=lambda one: (to_go.get(one.name, inf), len(one.fate), one.fate))
    return cast


def _fate(chase: Chase, board: Board, role: Role, panel: Panel | None) -> str:
    if panel is None:
        return "" if role.present else "left the chase"
    if role.riders or not panel.active:
        return panel.role
    if is_race(chase):
        notes = (one.note for one in board.track.tokens if role.name in one.who)
        return next(notes, "") or panel.role
    if not chase.over:
        return "still running"
    if role.name not in {one.name for one in chase.scenario.characters()}:
        return "joined on the way"
    is_settled = role.side == "quarry" and chase.outcome in (CAUGHT, ESCAPED)
    return str(chase.outcome) if is_settled else "ran to the end"


def _left(panel: Panel) -> str:
    """A hand of cards means nothing once the table is cleared."""
    return replace(panel, gauges=[one for one in panel.gauges if not one.pips], facts=()).summary
