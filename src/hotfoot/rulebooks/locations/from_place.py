"""A place as the locations from which a route is dealt."""

from typing import Final

from hotfoot.decks.places.extras import OPEN_GROUND
from hotfoot.decks.places.place import Place, PlaceEntry
from hotfoot.decks.places.sentences import is_clear
from hotfoot.decks.places.ways import WAY_OF, Way
from hotfoot.engine.dealing import Dealer, Pool, Slot
from hotfoot.engine.remembering import once_for_each
from hotfoot.engine.skills import misspelling_of
from hotfoot.rulebooks.locations.route_entry import RouteEntry
from hotfoot.rulebooks.locations.skills import SKILLS, USUAL

_SKILLS: Final[dict[Way, str]] = {
    "climb": "climb",
    "jump": "jump",
    "shove": "str",
    "swim": "swim",
    "balance": "dex",
    "squeeze": "dex",
    "dodge": "dodge",
    "endure": "con",
    "notice": "spot hidden",
    "sneak": "stealth",
    "talk": "fast talk",
    "tinker": "mechanical repair",
    "know": "know",
    "handle": "animal handling",
}
_HANDLING: Final = {"ride": "ride", "air": "pilot", "station": "pilot"}
_ALSO_ON_THE_SHEET: Final = (
    *("charm", "disguise", "electrical repair", "fast talk", "history", "intimidate", "locksmith"),
    *("mechanical repair", "medicine", "natural world", "navigate", "occult", "persuade", "pilot"),
    *("psychology", "ride", "sleight of hand", "survival", "track"),
)
DIFFICULTY: Final = {"easy": "regular", "fair": "regular", "hard": "hard", "severe": "extreme"}
_HIT_POINTS: Final = {"easy": 3, "fair": 5, "hard": 8, "severe": 12}
"""Every barrier can be broken, since it may ask for skills that nobody has."""
_DAMAGE: Final = {"none": None, "light": "d3", "heavy": "d6"}
_RHYTHM: Final = (False, True, False, True, True, False, False, True, False, True, True, False)
"""Whether something stands in the way, from the first location on."""


def _in_this_game(check: str) -> str | None:
    """Any name will do as a skill, but one of another game would leave everyone at 5%."""
    skill = SKILLS.find(check)
    is_foreign = skill in WAY_OF and skill not in (*USUAL, *_ALSO_ON_THE_SHEET)
    # A place cannot know who will run in it, so a name that is nearly a usual one is not trusted.
    is_doubtful = skill and skill not in USUAL and misspelling_of(skill, USUAL)
    return None if is_foreign or is_doubtful else skill


def location_of(entry: PlaceEntry, place: Place) -> RouteEntry:
    """A break is a hazard that does no harm."""
    keys: dict[str, object] = {"name": entry.name, "text": entry.text}
    if entry.clear:
        return RouteEntry.model_validate(keys)
    handling = _HANDLING.get(place.backdrop, "drive" if place.has_engines else _SKILLS["handle"])
    ways = entry.ways_past(_SKILLS | {"handle": handling}, _in_this_game)
    keys |= {
        "kind": "barrier" if entry.kind == "barrier" else "hazard",
        "checks": list(ways),
        "phrases": {skill: phrase for skill, phrase in ways.items() if phrase},
        "difficulty": "regular" if entry.kind == "break" else DIFFICULTY[entry.grade],
        "damage": entry.damage or _DAMAGE[entry.harm],
        "hp": _HIT_POINTS[entry.grade] if entry.kind == "barrier" else None,
    }
    return RouteEntry.model_validate(entry.figures(RouteEntry, keys))


@once_for_each
def stops_of(place: Place) -> list[tuple[RouteEntry, int]]:
    """With the copies of each. There is always some clear ground."""
    # "No complication" names no location.
    entries = [
        one for one in place.distinct() if one.text or not (one.clear and is_clear(one.name, ""))
    ]
    stops = [(location_of(entry, place), entry.copies) for entry in entries]
    has_some = any(stop.kind == "clear" for stop, _ in stops)
    return stops if has_some else [*stops, (location_of(OPEN_GROUND, place), 1)]


def dealer_of(stops: list[tuple[RouteEntry, int]], length: int) -> Dealer:
    """About half the locations are clear, and the last always is."""
    clear = {n: copies for n, (stop, copies) in enumerate(stops) if stop.kind == "clear"}
    others = {n: copies for n, (_, copies) in enumerate(stops) if n not in clear}
    slots = [
        Slot(f"Location {at}", pool=int(at < length and _RHYTHM[(at - 1) % len(_RHYTHM)]))
        for at in range(1, length + 1)
    ]
    names = [stop.name for stop, _ in stops]
    return Dealer("route", names, [Pool(clear), Pool(others or clear)], slots)
