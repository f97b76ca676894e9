"""The scenery of each place, and which backdrop and props a deck gets.

A file in `backdrops/` has the fields of `Backdrop`. Each layer is SVG that stands on y = 0, keeps
what matters below y = -84 and repeats every `width`. It is painted in the palette's colour of the
same name, and may name another, as in `$glow`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hotfoot.art.palettes import SHARED, Palette
from hotfoot.art.props import COMMON, FOLDER, Prop, named, read
from hotfoot.decks.deck import Deck
from hotfoot.decks.places.place import Place


@dataclass(frozen=True, kw_only=True)
class Backdrop:
    name: str
    words: str
    """Any of these in a place's name picks it."""
    era: str = ""
    figure: str = "foot"
    hazard: str = "crates"
    """The prop for a hazard whose name suggests none."""
    chance: str = "arrow"
    """The same for a break."""
    day: Palette = SHARED["sunset"]
    night: Palette = SHARED["night"]
    back: str = ""
    """A shared palette for the backs of its cards, in place of `day`."""
    sun: int | None = None
    """How far along it stands, if there is one."""
    road: str = "1 9 3 14"
    """The dashes along the ground."""
    width: int = 400
    shapes: str = ""
    """What the layers `use` more than once."""
    sky: str = ""
    far: str
    middle: str = ""
    near: str
    props: Mapping[str, Prop] = field(default_factory=dict)


def _load(path: Path) -> Backdrop:
    keys = read(path)
    keys |= {time: Palette(**keys[time]) for time in ("day", "night") if time in keys}
    era = {"era": keys.get("era", "")}
    keys["props"] = {key: Prop(**era | prop) for key, prop in keys.get("props", {}).items()}
    return Backdrop(name=path.stem, **keys)


# In the order in which words pick them: "the sewers under the castle" are sewers.
_PLACES = (
    *("sewers", "rooftops", "station", "dungeon", "bazaar", "harbour", "swamp", "castle"),
    *("forest", "mountains", "city-1920s", "city-today"),
)
_MODES = ("car", "ride", "air", "foot")
BACKDROPS = {
    name: _load(FOLDER / "backdrops" / f"{name}.toml")
    for name in (*_PLACES, *_MODES, "countryside")
}
PROPS = COMMON | {key: prop for one in BACKDROPS.values() for key, prop in one.props.items()}


def backdrop_named(*names: str) -> Backdrop:
    """By the first name that is a backdrop's or has a word for one. Else, one of no era."""
    found = (BACKDROPS.get(name) or named(name, BACKDROPS) for name in names)
    return next(filter(None, found), BACKDROPS["countryside"])


def backdrop_of(deck: Deck) -> Backdrop:
    if isinstance(deck, Place):
        return backdrop_named(deck.backdrop, deck.title, deck.name)
    modes = {mode: BACKDROPS[mode] for mode in _MODES}
    return named(deck.name, modes) or BACKDROPS["foot"]


def backdrop_for(place: Place | None, mode: str, title: str) -> Backdrop:
    """For a chase: its place's. With no place, or in the air, that of its mode or of its title."""
    return backdrop_of(place) if place and mode != "air" else backdrop_named(mode, title)


def prop_for(backdrop: Backdrop, picture: str, name: str, tone: str) -> Prop:
    """The one that `picture` is the key of, or else one that suits the backdrop and the words."""
    if picture in PROPS:
        return PROPS[picture]
    offered = COMMON if backdrop.name in _MODES else {**backdrop.props, **PROPS}
    suited = {
        key: prop
        for key, prop in offered.items()
        if prop.era in ("", backdrop.era) and (prop.aloft or backdrop.figure != "air")
    }
    usual = backdrop.chance if tone == "break" else backdrop.hazard
    return named(name, suited) or named(picture, suited) or PROPS[usual]
