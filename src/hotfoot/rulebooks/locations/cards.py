"""A place's entries as cards with the figures of `locations`."""

from hotfoot.decks.places.place import Place, PlaceEntry
from hotfoot.decks.places.played import PlayedEntry, PlayedPlace, face_of, stating, way_past
from hotfoot.engine.story import listed
from hotfoot.rulebooks.locations.from_place import location_of
from hotfoot.rulebooks.locations.rules.route import LEVELS, REGULAR
from hotfoot.rulebooks.locations.skills import title_of
from hotfoot.rulebooks.locations.wording import share_of


def played(place: Place, level: int) -> PlayedPlace:
    return PlayedPlace.of(place, [_card(entry, place) for entry in place.cards])


def _card(entry: PlaceEntry, place: Place) -> PlayedEntry:
    made = location_of(entry, place)
    if made.kind == "clear":
        return entry, face_of(entry, "", None, "", ["A clear location."])
    rules = [way_past(title_of(skill), made.phrases.get(skill, "")) for skill in made.checks]
    if (level := LEVELS.index(made.difficulty)) != REGULAR:
        rules.append(f"It needs {share_of('the skill', level)} or less.")
    rules += [f"It has {made.hp} hit points."] * bool(made.hp)
    costs = ["stay at the barrier" if made.kind == "barrier" else "lose 1 to 3 actions"]
    costs += [f"take {made.damage} damage"] * bool(made.damage)
    face = face_of(entry, made.difficulty.title(), None, listed(costs), rules)
    entry = entry.model_copy(update={"checks": made.checks, "damage": made.damage})
    return stating(entry, {"difficulty": made.difficulty, "hp": made.hp}), face
