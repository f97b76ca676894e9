"""A place's entries as cards with the figures of `dashes`."""

from dataclasses import replace

from hotfoot.decks.places.place import Place, PlaceEntry
from hotfoot.decks.places.played import PlayedEntry, PlayedPlace, face_of, way_past
from hotfoot.engine.skills import skill_title
from hotfoot.rulebooks.dashes.from_place import complication_of, half_clear
from hotfoot.rulebooks.dashes.rules.state import Trouble
from hotfoot.rulebooks.dashes.scenario import DashesScenario
from hotfoot.rulebooks.dashes.wording import effects_of


def played(place: Place, level: int) -> PlayedPlace:
    """Each card bears its face of the complication die."""
    rows = [_card(entry, place) for entry in half_clear(place)]
    faces = sum(entry.copies for entry, _ in rows)
    return PlayedPlace.of(place.model_copy(update={"rolls": [*range(1, faces + 1)]}), rows)


def troubles(scenario: DashesScenario) -> list[tuple[str, str]]:
    return [
        (one.name, f"{' or '.join(map(skill_title, one.checks))} DC {one.dc}. Fail: {effects}.")
        for one in scenario.table()
        if one.checks and (effects := effects_of(Trouble(one)) or "nothing")
    ]


def _card(entry: PlaceEntry, place: Place) -> PlayedEntry:
    if entry.clear:
        return entry, face_of(entry, "", None, "", ["No complication."])
    made = complication_of(entry, place)
    rules = [way_past(skill_title(check), made.phrases.get(check, "")) for check in made.checks]
    rules += ["A quarry who passes is unseen this round."] * made.cover
    stated = made.model_dump(include={"checks", "dc", "lose", "prone", "damage"})
    face = face_of(entry, "DC", made.dc, effects_of(Trouble(made)), rules)
    # Players hold the card. Its `in_words` is for the Master and for imports, and keeps the DC.
    return entry.model_copy(update=stated), replace(face, target="Needs")
