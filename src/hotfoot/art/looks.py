"""Each character's colour, and their portrait or emblem."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Final, get_args

from hotfoot.art.props import FOLDER, Prop, read
from hotfoot.engine.chase import Chase
from hotfoot.engine.looks import ColourName
from hotfoot.engine.scenario import Character
from hotfoot.files import pictures

COLOURS: Final[Sequence[str]] = get_args(ColourName)
_TINTS: Final = {
    "sky": "#7fd4f5", "gold": "#ffd166", "pink": "#ff9ec4", "green": "#7fdc9a",
    "violet": "#c3a6ff", "orange": "#ffa463", "teal": "#5fd6c6", "red": "#ff8a80",
    "lime": "#cbe86b", "blue": "#8fb0ff", "brown": "#d2a67d", "grey": "#c4c8d4",
}  # fmt: skip
EMBLEMS: Final = {key: Prop(**keys) for key, keys in read(FOLDER / "emblems.toml").items()}
_FOR_ANYONE: Final = ("star", "bolt", "moon", "flame", "leaf", "sun", "key", "crown", "eye", "cog")
_BY_WORD: Final = {word: key for key, one in EMBLEMS.items() for word in one.words.split()}


@dataclass(frozen=True)
class Look:
    colour: str
    emblem: str
    portrait: str | None = None

    @property
    def tint(self) -> str:
        """The colour, for paper. The pages have the same in their style sheet."""
        return _TINTS[self.colour]

    @property
    def key(self) -> tuple[str, str, str]:
        """Short, and different for each look."""
        return self.colour, self.emblem, self.portrait_id if self.portrait else ""

    @cached_property
    def portrait_id(self) -> str:
        return sha256((self.portrait or "").encode()).hexdigest()[:12]

    @property
    def portrait_afresh(self) -> str:
        return pictures.as_text(pictures.from_text(self.portrait or "", pictures.PORTRAIT))


def looks_in(chase: Chase) -> Mapping[str, Look]:
    return looks_of([role.name for role in chase.cast], chase.scenario.characters())


def looks_of(names: Iterable[str], characters: Iterable[Character]) -> Mapping[str, Look]:
    """Whoever has not chosen gets what is free, in order, so a newcomer changes nobody else's."""
    chosen = {one.name: one for one in characters}
    colours = [str(one.colour) for one in chosen.values()]
    emblems = [str(one.emblem) for one in chosen.values()]
    looks = {}
    for name in names:
        own = chosen.get(name) or Character.model_construct(name=name)
        if (colour := str(own.colour)) not in COLOURS:
            colours.append(colour := free_colour(colours))
        if (emblem := str(own.emblem)) not in EMBLEMS:
            emblems.append(emblem := emblem_for([name], emblems))
        looks[name] = Look(colour, emblem, own.portrait)
    return looks


def free_colour(taken: Sequence[str]) -> str:
    return min(COLOURS, key=taken.count)


def emblem_for(descriptions: Iterable[str], taken: Collection[str]) -> str:
    """By the last word that has one, so that a giant rat is a rat."""
    for description in descriptions:
        for word in reversed(re.findall(r"[a-z]+", description.lower())):
            if found := _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")):
                return found
    return min(_FOR_ANYONE, key=[*taken].count)


def emblem_picture(name: str) -> str:
    """Dark, to lie on a disc of the character's colour."""
    drawing = EMBLEMS.get(name, EMBLEMS[_FOR_ANYONE[0]]).drawing
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 34 34" color="#1c1630"'
        f' fill="currentColor">{drawing}</svg>'
    )
