"""A place's entries as cards with the figures of `obstacles`."""

from dataclasses import replace

from hotfoot.decks.places.place import Place, PlaceEntry
from hotfoot.decks.places.played import PlayedEntry, PlayedPlace, face_of, stating, way_past
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import count
from hotfoot.rulebooks.obstacles.course import dc_at
from hotfoot.rulebooks.obstacles.from_place import obstacle_of


def played(place: Place, level: int) -> PlayedPlace:
    return PlayedPlace.of(place, [_card(entry, place, level) for entry in place.cards])


def _card(entry: PlaceEntry, place: Place, level: int) -> PlayedEntry:
    if entry.clear:
        return entry, face_of(entry, "", None, "", ["Clear ground is not dealt into a course."])
    made = obstacle_of(entry, place)
    dcs = {skill_title(skill): dc_at(level, dc) for skill, dc in made.checks.items()}

    def ways(word: str) -> list[str]:
        return [
            way_past(f"{title} {word} {dcs[title]}", made.phrases.get(skill, ""))
            for skill, title in zip(made.checks, dcs, strict=True)
        ]

    rules = [f"It takes {count(made.points or 0, 'point')}."] * bool(made.points)
    rules += [f"A side that does not roll spends {made.delay} turns here."] * (made.delay > 1)
    stated = {"DCs": ", ".join(f"{title} {dc}" for title, dc in dcs.items()), "delay": made.delay}
    # Players hold the card. Its `in_words` is for the Master and for imports, and keeps the DC.
    face = face_of(entry, "", None, "", [*ways("DC"), *rules])
    return stating(entry, stated), replace(face, rules=[*ways("needs"), *rules])
