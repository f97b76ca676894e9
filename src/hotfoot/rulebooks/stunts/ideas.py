"""The terms in which the Master rules on a player's idea.

No effect takes anyone out or over the line, so a ruling is safe in the middle of a stunt.
"""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Final

from hotfoot.engine.checks import Check, Difficulty
from hotfoot.engine.ideas import Effect, Ideas
from hotfoot.engine.story import count
from hotfoot.engine.table import Table
from hotfoot.rulebooks.stunts.rules.moving import shift
from hotfoot.rulebooks.stunts.rules.parties import Party, Sheet
from hotfoot.rulebooks.stunts.rules.state import Scene

_HARDER_BY: Final = {"easy": -3, "fair": 0, "hard": 3, "severe": 6}
"""Than the character's own difficulty."""
_MOST_ATTRIBUTES: Final = 12
_HEALTH: Final = 3

_Targets = Callable[[Scene, Party], list[Party]]


def _key(attribute: str) -> str:
    return f"attribute:{attribute.casefold()}"


def _skills(scene: Scene) -> dict[str, str]:
    heroes_first = sorted(scene.runners, key=lambda sheet: not sheet.hero)
    named = {_key(name): name for sheet in heroes_first for name in sheet.attributes}
    return {"dice": "the usual dice", **dict(islice(named.items(), _MOST_ATTRIBUTES))}


def _check(scene: Scene, sheet: Sheet, skill: str, difficulty: Difficulty) -> Check:
    own = dict(zip(map(_key, sheet.attributes), sheet.test_dice, strict=False))
    return Check(own.get(skill, sheet.dice), max(1, sheet.difficulty + _HARDER_BY[difficulty]))


def _side(scene: Scene, own: Party) -> list[Party]:
    return [party for party in scene.parties if party.side is own.side]


def _rivals(scene: Scene, own: Party) -> list[Party]:
    return [party for party in scene.parties if party.side is not own.side]


def _themselves(scene: Scene, own: Party) -> list[Party]:
    """A supporter has no position, so it is those whom they help who move."""
    return _side(scene, own) if own.role == "supporter" else [own]


def _move(targets: _Targets, spaces: int, scene: Scene, table: Table, sheet: Sheet) -> None:
    own = sheet.party(scene)
    for party in filter(Party.running, targets(scene, own) if own else []):
        room = spaces if party.role == "quarry" else party.position - scene.settings.race
        if moved := min(spaces, room):
            shift(scene, table, [party.index], moved)


def _recover(scene: Scene, table: Table, sheet: Sheet) -> None:
    gained = min(_HEALTH, sheet.health - scene.health[sheet.id])
    if gained > 0 and sheet.in_play(scene):
        scene.health[sheet.id] += gained
        table.tell("recovered", who=sheet, gained=gained, left=scene.health[sheet.id])


def _hurt(scene: Scene, table: Table, sheet: Sheet) -> None:
    damage = min(_HEALTH, scene.health[sheet.id] - 1)
    if damage > 0 and sheet.in_play(scene):
        scene.health[sheet.id] -= damage
        table.tell("hurt", who=sheet, damage=damage, left=scene.health[sheet.id])


def _moving(scene: Scene, key: str, words: str, targets: _Targets, units: int) -> Effect:
    spaces = units * scene.settings.stunt_spaces
    return Effect(key, f"{words} {count(abs(spaces), 'space')}", partial(_move, targets, spaces))


def _anyone_has_health(scene: Scene) -> bool:
    return any(sheet.health for sheet in scene.runners)


def _gains(scene: Scene) -> list[Effect]:
    recover = Effect("recover", f"They get back {_HEALTH} health", _recover)
    return [
        _moving(scene, "gain", "They gain", _themselves, 1),
        _moving(scene, "gain-more", "They gain", _themselves, 3),
        _moving(scene, "side-gains", "Their whole side gains", _side, 1),
        _moving(scene, "rivals-lose", "Their rivals lose", _rivals, -1),
        *[recover] * _anyone_has_health(scene),
    ]


def _costs(scene: Scene) -> list[Effect]:
    return [
        _moving(scene, "lose", "They lose", _themselves, -1),
        _moving(scene, "lose-more", "They lose", _themselves, -2),
        *[Effect("hurt", f"They lose {_HEALTH} health", _hurt)] * _anyone_has_health(scene),
    ]


IDEAS: Final = Ideas(skills=_skills, check=_check, gains=_gains, costs=_costs)
