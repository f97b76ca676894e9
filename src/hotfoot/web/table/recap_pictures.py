"""A recap's pictures. They are part of its page, so that it can be saved as one file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256

from hotfoot.art import looks, pictures, scenery
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.files import pictures as own_pictures
from hotfoot.hosting.views.recap import Recap, Setting
from hotfoot.hosting.views.recap_cast import Member

_MOST_ON_THE_ROAD = 12


@dataclass(frozen=True)
class Pictures:
    """Each is a data URL."""

    scenes: Mapping[str, str]
    """By "day" and "night", or the Master's "own"."""
    faces: Mapping[int, str]
    bodies: Mapping[int, str]
    obstacles: Mapping[str, str]
    """By `drawing_id`."""
    packs: Sequence[Sequence[Member]]
    """Who runs across the scene, from the hindmost, with a gap between packs."""


def pictures_of(recap: Recap) -> Pictures:
    backdrop, packs = recap.setting.backdrop, _packs(recap)
    return Pictures(
        scenes=_scenes(recap.setting),
        faces={one.id: _face(one.look) for one in recap.cast},
        bodies={
            one.id: _url(scenery.svg(72, 52, scenery.runner(backdrop, 38, 49, 1, one.look.tint)))
            for pack in packs
            for one in pack
        },
        obstacles={
            drawing_id(name): _url(pictures.obstacle(backdrop, key, name, tone))
            for name, (key, tone) in recap.setting.obstacles.items()
        },
        packs=packs,
    )


def drawing_id(obstacle: str) -> str:
    """From its name alone, since the turning point is drawn apart from the rest of the page."""
    return f"drawing-{sha256(obstacle.encode()).hexdigest()[:10]}"


def _scenes(setting: Setting) -> dict[str, str]:
    if setting.picture:
        afresh = own_pictures.from_text(setting.picture, own_pictures.SCENE)
        return {"own": own_pictures.as_text(afresh)}
    times = ("day", "night")
    return {time: _url(pictures.strip(setting.backdrop, time == "night")) for time in times}


def _face(look: looks.Look) -> str:
    return look.portrait_afresh if look.portrait else _url(looks.emblem_picture(look.emblem))


def _packs(recap: Recap) -> list[list[Member]]:
    def is_clear(one: Member) -> bool:
        if recap.is_race:
            return one.won
        all_are = recap.outcome in (ESCAPED, None) and one.fate != CAUGHT
        return one.side == "quarry" and (all_are or one.fate == ESCAPED)

    runners = [one for one in recap.cast if not one.is_vehicle][:_MOST_ON_THE_ROAD]
    in_order = sorted(runners, key=lambda one: one.side != "quarry")[::-1]
    packs = [[one for one in in_order if is_clear(one) == ahead] for ahead in (False, True)]
    return [pack for pack in packs if pack]


def _url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
