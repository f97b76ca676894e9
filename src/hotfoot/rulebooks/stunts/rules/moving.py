"""Changes of position. In a pursuit, to move the quarry is to move everyone else."""

from mypy_extensions import i64

from hotfoot.engine.table import Table
from hotfoot.rulebooks.stunts.rules.endings import check_finish, nearest
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.scenario import Ability


def advance(scene: Scene, table: Table, party: Party, spaces: i64) -> None:
    if party.role == "quarry":
        for other in scene.parties:
            if other.role == "pursuer":
                other.position += spaces
    else:
        party.position = max(0, party.position - spaces)
    if table.listening:
        _tell(scene, table, party, spaces)
    if party.position == 0:
        check_finish(scene, table)


def shift(scene: Scene, table: Table, targets: list[int], spaces: i64) -> None:
    """Move these parties toward the goal at once, or away from it if `spaces` is negative."""
    quarry_moves = any(scene.parties[index].role == "quarry" for index in targets)
    for party in scene.parties:
        if party.role != "quarry" and party.running():
            position = party.position + spaces if quarry_moves else party.position
            if any(index == party.index for index in targets):
                position -= spaces
            party.position = max(0, position)
    if table.listening:
        for index in targets:
            _tell(scene, table, scene.parties[index], spaces)
    if spaces > 0:
        check_finish(scene, table)


def _is_usual_target(scene: Scene, party: Party, for_friends: bool) -> bool:
    """A Shortcut is for the active party's own side, and an Obstruct for all the rest."""
    return (party.side is scene.active.side) == for_friends and party.running()


def has_usual_targets(scene: Scene, stunt: Ability) -> bool:
    for_friends = stunt == "shortcut"
    return any(_is_usual_target(scene, party, for_friends) for party in scene.parties)


def likely_targets(scene: Scene) -> list[int]:
    """The usual targets or, for a person who chose a stunt that has none, anyone at all."""
    for_friends = scene.stunt == "shortcut"
    usual = [party.index for party in scene.parties if _is_usual_target(scene, party, for_friends)]
    return usual or [party.index for party in scene.parties if party.running()][:1]


def _tell(scene: Scene, table: Table, party: Party, spaces: int) -> None:
    distance = nearest(scene) if party.role == "quarry" else party.position
    kind = "moved" if spaces > 0 else "set-back"
    crew = party.teammates()
    table.tell(kind, name=party, spaces=abs(spaces), distance=distance, role=party.role, crew=crew)
