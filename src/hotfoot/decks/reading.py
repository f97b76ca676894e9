"""Finding a deck by name or path, and reading it as one of the kinds on offer."""

import os
import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Final

from hotfoot.decks.choosing import Choice
from hotfoot.decks.deck import Deck, Kinds
from hotfoot.decks.entries import LoadedDeck
from hotfoot.decks.naming import deck_name
from hotfoot.decks.places.from_cells import as_place
from hotfoot.decks.places.place import Place
from hotfoot.decks.tables.listing import list_tables
from hotfoot.decks.which_kind import deck_of
from hotfoot.engine.schema import validate
from hotfoot.errors import BadInput, quoted, suggestion
from hotfoot.files.disk import MEGABYTE, read_bytes, within
from hotfoot.files.tables import read_csv

MAX_DECK_BYTES: Final = 2 * MEGABYTE


def read_deck(
    data: bytes, source: str, name: str, kinds: Kinds, table: Choice = None
) -> LoadedDeck:
    """The content tells the format, and the columns tell the kind. With no name, its title does."""
    from hotfoot.decks.formats import list_entries  # Slow to load, and most chases need none.

    listing = list_entries(within(MAX_DECK_BYTES, data, source), source, kinds, table)
    return deck_of(listing, name or deck_name(listing.title), kinds)


def built_in_kinds(kinds: Kinds) -> dict[str, type[Deck]]:
    """The kind of each built-in deck, by the deck's name in order."""
    found = {name: kind for kind in kinds for name in kind.built_in}
    return dict(sorted(found.items()))


def find_deck(name: str, folder: Path | None, kinds: Kinds, table: Choice = None) -> LoadedDeck:
    """A file in the folder, or else a built-in deck. With no folder, only a built-in one."""
    path = folder / name.strip().replace("\\", "/") if folder else None
    word, built_in = name.strip().casefold(), built_in_kinds(kinds)
    if word in built_in and not (path and path.is_file()):
        return _read_built_in(built_in[word], word)
    if path is None:
        raise BadInput(f"{quoted(name)} is not a built-in deck, and no file can be read from here")
    if word.isalpha() and len(word) < 20 and not path.exists():
        hint = suggestion(word, built_in)
        raise BadInput(f"{quoted(name)} is neither a file nor a built-in deck; {hint}")
    path, named = file_and_table(path)
    data = read_bytes(path, MAX_DECK_BYTES)
    return read_deck(data, str(path), path.stem, kinds, named if table is None else table)


def file_and_table(path: Path) -> tuple[Path, Choice]:
    """`town.md#2` and `town.md#Market` name a table in a file, unless a file has that name."""
    written, is_file = str(path), os.path.isfile  # Unlike Path's, it takes a name of any length.
    for mark in [] if is_file(path) else re.finditer("#", written[:1000]):
        file, table = written[: mark.start()], written[mark.end() :].strip()
        if is_file(file):
            return Path(file), int(table) if re.fullmatch("[0-9]{1,9}", table) else table or None
    return path, None


def deck_in_scenario(given: object, folder: object, wanted: type[Deck], kinds: Kinds) -> object:
    """For a validator. A named deck becomes part of the scenario, so a save outlives its file."""
    if not isinstance(given, str):
        return given
    try:
        loaded = find_deck(given, folder if given and isinstance(folder, Path) else None, kinds)
        deck = (as_place(loaded) if wanted is Place else loaded).deck
    except BadInput as error:
        raise ValueError(str(error)) from None
    if not isinstance(deck, wanted):
        kind = f"{'an' if wanted.kind[0] in 'aeiou' else 'a'} {wanted.kind} deck"
        raise ValueError(f"{quoted(given)} is the other kind of deck, not {kind}")
    return deck


@cache
def _read_built_in(kind: type[Deck], name: str) -> LoadedDeck:
    path = kind.built_in[name]
    text = path.read_text("utf-8")
    if path.suffix == ".csv":
        return list_tables([read_csv(text, name, ",")], name, [kind]).as_deck(name)
    deck = validate(kind, {"name": name, **tomllib.loads(text)}, name)
    return LoadedDeck(deck, [[] for _ in deck.cards], [])
