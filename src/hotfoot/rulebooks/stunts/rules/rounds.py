"""A round: each party takes a turn, and names who goes next."""

from typing import Final

from mypy_extensions import i64

from hotfoot.engine.parts import NOBODY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.stunts.rules.actions import spend_actions
from hotfoot.rulebooks.stunts.rules.endings import check_pursuit
from hotfoot.rulebooks.stunts.rules.state import Scene


def play_round(scene: Scene, table: Table) -> None:
    while play_turn(scene, table):
        pass


def play_turn(scene: Scene, table: Table) -> bool:
    """Play the active party's turn and pass the initiative. Does the round go on?"""
    spend_actions(scene, table)
    if scene.over:
        return False
    if _anyone_waits(scene):
        chosen = table.choose(NEXT, None)
        if chosen != NOBODY:  # An aside may have left nobody to name.
            scene.active = scene.parties[chosen]
            return True
    _close_round(scene, table)
    return False


def _anyone_waits(scene: Scene) -> bool:
    """From the end, since parties mostly act in order."""
    return any(party.waiting() for party in reversed(scene.parties))


def first_waiting(scene: Scene) -> i64:
    return next((party.index for party in scene.parties if party.waiting()), NOBODY)


def _close_round(scene: Scene, table: Table) -> None:
    if not scene.settings.race:
        check_pursuit(scene)
        if scene.over:
            return
    for party in scene.parties:
        party.acted = False
    chosen = table.choose(OPENER, None)
    scene.active = scene.parties[chosen]


def _ask_who(scene: Scene, text: str) -> Prompt:
    waiting = [party for party in scene.parties if party.waiting()]
    options = [Option(f"go-{one.index + 1}", one.title(), one.index) for one in waiting]
    party = scene.active
    if party.crew.size == 0 and scene.last_member:  # They spent their turn on joining a team.
        party = scene.last_member.party(scene) or party
    return Prompt(
        text,
        party.side.name,
        party.crew.names(),
        options or [Option("nobody", "Nobody is left", NOBODY)],
        why=f"{party.title()} chooses." if party.crew.size else "",
        rule="Whoever has just had a turn picks someone who has not. The last picks who goes first "
        "in the next round, and may pick themselves.",
        routine=len(waiting) <= 1,
    )


# Each is answered with a party's index.
NEXT: Final[Question[None, int]] = Question(
    "next", lambda scene, _: _ask_who(scene, "Who goes next?")
)
OPENER: Final[Question[None, int]] = Question(
    "opener", lambda scene, _: _ask_who(scene, f"Who goes first in round {scene.round + 1}?")
)
