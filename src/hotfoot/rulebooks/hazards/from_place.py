"""A place as a pursuit deck."""

from dataclasses import replace
from math import ceil
from typing import Final

from hotfoot.decks.deck import MAX_CARDS
from hotfoot.decks.places.extras import BLIND_CORNER, HAVOC, LEAST_SHARE, lacks_harm
from hotfoot.decks.places.place import Place, PlaceEntry
from hotfoot.decks.places.played import PlayedPlace, stating
from hotfoot.rulebooks.hazards.decks.pursuit import NAMES_A_CARD, PursuitCard, PursuitDeck

GRADE_TN: Final = {"easy": 2, "fair": 3, "hard": 4, "severe": 6}
_SLOW: Final = {"easy": 1, "fair": 1, "hard": 2, "severe": 2}
_DAMAGE: Final = {"none": None, "light": "2(1)", "heavy": "3(2)"}
_WEAR: Final = "1(1)"
_FIGURES: Final = PursuitCard.model_fields.keys() - {"name", "copies", "text"}


def deck_of(place: Place) -> PursuitDeck:
    return _deck(place, _entries(place))


def played(place: Place, level: int) -> PlayedPlace:
    entries = _entries(place)
    deck = _deck(place, entries)
    stated = [
        stating(entry, row.model_dump(include=_FIGURES, exclude_defaults=True) | {"tn": row.tn})
        for entry, row in zip(entries, deck.cards, strict=True)
    ]
    faces = [
        replace(face, picture=entry.picture or face.picture)
        for entry, face in zip(entries, deck.obstacle_faces(), strict=True)
    ]
    return PlayedPlace.of(place, zip(stated, faces, strict=True))


def _entries(place: Place) -> list[PlaceEntry]:
    """The place's own in their order, so that a table's rolls hold, and then what it lacks."""
    entries = [*place.cards]
    if all("tn" in entry.other for entry in entries):
        return entries  # It was written for these rules.
    cover = sum(entry.copies for entry in entries if entry.cover)
    corners = ceil((LEAST_SHARE * place.size - cover) / (1 - LEAST_SHARE))
    corners = min(corners, MAX_CARDS - place.size)
    added = [BLIND_CORNER.model_copy(update={"copies": corners})] * (corners > 0)
    added += [HAVOC] * any(_effect(entry).get("effect") == "leave" for entry in entries)
    return [*entries, *added][:MAX_CARDS]


def _deck(place: Place, entries: list[PlaceEntry]) -> PursuitDeck:
    wear = _WEAR if lacks_harm(place) else None
    rows = [entry.figures(PursuitCard, _worked_out(entry, wear)) for entry in entries]
    names = {entry.name.casefold() for entry in entries}
    for row in rows:
        if row.get("effect") in NAMES_A_CARD and str(row["detail"]).casefold() not in names:
            row |= {"effect": "", "detail": ""}
    rolls = place.table_rolls()
    if rolls:
        more = sum(entry.copies for entry in entries) - place.size
        rolls = [*rolls, *range(max(rolls) + 1, max(rolls) + 1 + more)]
    return PursuitDeck.model_validate({"name": place.name, "cards": rows, "rolls": rolls or None})


def _worked_out(entry: PlaceEntry, wear: str | None) -> dict[str, object]:
    """`wear` is the damage of an entry that does no harm."""
    keys: dict[str, object] = entry.model_dump(include={"name", "copies", "text", "newcomer"})
    if entry.was_a_card:
        return keys
    keys |= {"tn": GRADE_TN[entry.grade], "scene": entry.cover, **_effect(entry)}
    if entry.kind in ("break", "clear"):
        return keys | {"kind": "break"}
    keys |= {"kind": "both" if entry.cover else "hazard", "damage": _DAMAGE[entry.harm] or wear}
    if entry.kind == "barrier":
        return keys | {"cap": 0, "distance": False}
    return keys | {"slow": _SLOW[entry.grade]}


def _effect(entry: PlaceEntry) -> dict[str, object]:
    if entry.kind in ("hazard", "barrier"):
        return {"effect": "angers", "detail": "1"} if entry.newcomer else {}
    if entry.cover:
        return {}
    if entry.clear:
        return {"effect": "clear", "tn": 0}
    return {"effect": "allies"} if entry.newcomer else {"effect": "leave", "detail": HAVOC.name}
