"""A place as a table of complications."""

from typing import Final

from hotfoot.decks.places.extras import BLIND_CORNER, OPEN_GROUND, lacks_harm
from hotfoot.decks.places.place import Place, PlaceEntry
from hotfoot.decks.places.ways import Way
from hotfoot.engine.remembering import once_for_each
from hotfoot.rulebooks.dashes.complication import Complication
from hotfoot.rulebooks.dashes.notation import USUAL_CHECKS

_CHECKS: Final[dict[Way, str]] = {
    "climb": "athletics",
    "jump": "athletics",
    "shove": "athletics",
    "swim": "athletics",
    "balance": "acrobatics",
    "squeeze": "acrobatics",
    "dodge": "dexterity save",
    "endure": "constitution save",
    "notice": "perception",
    "sneak": "stealth",
    "talk": "persuasion",
    "tinker": "sleight of hand",
    "know": "intelligence",
    "handle": "animal handling",
}
_WITH_ENGINES: Final[dict[Way, str]] = {**_CHECKS, "handle": "dexterity"}
DCS: Final = {"easy": 10, "fair": 12, "hard": 15, "severe": 18}
_FEET: Final = {"easy": 10, "fair": 10, "hard": 15, "severe": 20}
_FEET_FOR_A_BREAK: Final = 5
_DAMAGE: Final = {"none": None, "light": "d4", "heavy": "2d6"}
_REAL_DICE: Final = (4, 6, 8, 10, 12, 20, 100)
_CORNER: Final = BLIND_CORNER.model_copy(update={"kind": "clear"})


def complication_of(entry: PlaceEntry, place: Place) -> Complication:
    keys: dict[str, object] = {"name": entry.name, "text": entry.text, "cover": entry.cover}
    if entry.clear:
        return Complication.model_validate(keys)
    ways = entry.ways_past(_WITH_ENGINES if place.has_engines else _CHECKS, USUAL_CHECKS.find)
    cost_is_stated = entry.lose is not None or entry.prone or bool(entry.checks and entry.damage)
    usual_feet = {"hazard": _FEET[entry.grade], "break": _FEET_FOR_A_BREAK}.get(entry.kind, 0)
    wears = entry.kind == "hazard" and not cost_is_stated and lacks_harm(place)
    keys |= {
        "checks": list(ways),
        "phrases": {check: phrase for check, phrase in ways.items() if phrase},
        "dc": entry.dc or DCS[entry.grade],
        "lose": (entry.lose or 0) if cost_is_stated else usual_feet,
        "prone": entry.prone,
        "stop": entry.kind == "barrier",
        "damage": entry.damage or _DAMAGE[entry.harm] or (_DAMAGE["light"] if wears else None),
    }
    return Complication.model_validate(entry.figures(Complication, keys))


@once_for_each
def complications_of(place: Place) -> list[Complication]:
    # A place may have more copies of an entry than a scenario may write.
    return [
        complication_of(entry, place).model_copy(update={"copies": entry.copies})
        for entry in half_clear(place)
    ]


def half_clear(place: Place) -> list[PlaceEntry]:
    """A table that is a third clear ground stays as it is. Any other gains some, at its end."""
    clear = [entry for entry in place.cards if entry.clear and entry.copies]
    faces = sum(entry.copies for entry in clear)
    if 3 * faces >= place.size:
        return place.cards
    rest = place.size - faces
    die = next((sides for sides in _REAL_DICE if 0.4 <= rest / sides <= 0.6), 2 * rest)
    clear = clear or [OPEN_GROUND]
    clear += [_CORNER] * (not any(entry.cover for entry in place.cards))
    each, odd = divmod(die - place.size, len(clear))
    more = [one.model_copy(update={"copies": each + (n < odd)}) for n, one in enumerate(clear)]
    return [*place.cards, *(entry for entry in more if entry.copies)]
