"""Whole pictures, as SVG. Names choose what is drawn, and are never part of it."""

from random import Random

from hotfoot.art.backdrops import BACKDROPS, Backdrop, prop_for
from hotfoot.art.palettes import CREAM, GOLD, LOW_INK, PURSUER, SHARED, Palette
from hotfoot.art.props import Prop
from hotfoot.art.scenery import Layer, layers, road, runner, sky, skyline, standing, sun, svg
from hotfoot.decks.faces import Face, ObstacleFace, Tone

_TALL = 84


def picture(card: Face, number: int | None, backdrop: Backdrop, low_ink: bool) -> str:
    if isinstance(card, ObstacleFace):
        return obstacle(backdrop, card.picture, card.name, card.tone, low_ink)
    return _banner(card.tone, number, low_ink)


def obstacle(backdrop: Backdrop, key: str, name: str, tone: Tone, low_ink: bool = False) -> str:
    chance, palette = Random(name), _palette(backdrop, tone, low_ink)
    return svg(
        168,
        106,
        _landscape(backdrop, palette, chance, 98, 0.66),
        standing(prop_for(backdrop, key, name, tone), 122, 98, CREAM if low_ink else GOLD),
        runner(backdrop, chance.randint(45, 54), 97, 1.15, CREAM),
    )


def _banner(tone: Tone, number: int | None, low_ink: bool) -> str:
    chance, backdrop = Random(number), BACKDROPS["foot"]
    landscape = _landscape(backdrop, _palette(backdrop, tone, low_ink), chance, 66, 0.4)
    return svg(168, 70, landscape, runner(backdrop, chance.randint(105, 140), 65, 0.85, CREAM))


def _palette(backdrop: Backdrop, tone: Tone, low_ink: bool) -> Palette:
    return (LOW_INK if low_ink else SHARED.get(tone, backdrop.day)).hazy()


def _landscape(
    backdrop: Backdrop, palette: Palette, chance: Random, ground: int, scale: float
) -> str:
    """Each card shows a stretch of its own."""
    x, y, radius = chance.randint(70, 125), ground - chance.randint(30, 40), chance.randint(17, 25)
    return (
        sky(palette, ground)
        + sun(backdrop, palette, x, y, radius)
        + skyline(backdrop, palette, 168, ground, scale, chance.randrange(backdrop.width))
        + road(backdrop, palette, 168, ground)
    )


def back(backdrop: Backdrop, by_day: bool, low_ink: bool) -> str:
    lit = SHARED.get(backdrop.back, backdrop.day) if by_day else SHARED["dusk"]
    palette = (LOW_INK if low_ink else lit).hazy()
    rays = "".join(
        f'<path d="M0 0l-17-220h34z" transform="rotate({angle})"/>' for angle in range(-90, 91, 18)
    )
    return svg(
        168,
        240,
        sky(palette, 192),
        f'<g transform="translate(84 142)" fill="{palette.sun}"><g opacity=".22">{rays}</g>'
        '<circle r="62" opacity=".35"/></g>',
        sun(backdrop, palette, 84, 142, 52),
        skyline(backdrop, palette, 168, 192, 0.8, 30),
        road(backdrop, palette, 168, 192),
        runner(backdrop, 91, 189, 2.3, CREAM),
    )


def masthead(backdrop: Backdrop) -> str:
    palette = backdrop.day.hazy()
    figures = [(405, PURSUER), (452, PURSUER), (512, CREAM)]
    return svg(
        540,
        76,
        sky(palette, 72),
        sun(backdrop, palette, 480, 44, 32),
        skyline(backdrop, palette, 540, 72, 0.36),
        road(backdrop, palette, 540, 72),
        *(runner(backdrop, x, 71, 0.85, colour) for x, colour in figures),
    )


def poster(backdrop: Backdrop, night: bool) -> str:
    """A chase through it, to choose it by."""
    palette = backdrop.night if night else backdrop.day
    return svg(
        256,
        112,
        _view(backdrop, palette, 256, 98),
        road(backdrop, palette, 256, 98),
        runner(backdrop, 44, 106, 0.7, PURSUER),
        runner(backdrop, 104, 106, 0.7, CREAM),
    )


def strip(backdrop: Backdrop, night: bool) -> str:
    """The scenery alone, and longer than any screen, which shows as much as fits."""
    palette = backdrop.night if night else backdrop.day
    return svg(4000, 84, _view(backdrop, palette, 4000, 84), fit="xMinYMax slice")


def tile(backdrop: Backdrop, layer: Layer, night: bool) -> str:
    """One layer with a clear sky, whose copies join up side by side, so that it can scroll."""
    palette, width = backdrop.night if night else backdrop.day, backdrop.width
    drawing = layers(backdrop, palette, [layer], (-width, width), f"translate(0 {_TALL})")
    return svg(width, _TALL, drawing, fit="none")


def open_sky(backdrop: Backdrop, night: bool) -> str:
    """What lies behind the tiles."""
    palette = backdrop.night if night else backdrop.day
    disc = sun(backdrop, palette, 270, _TALL - 44, 30)
    return svg(336, _TALL, sky(palette, _TALL), disc, fit="xMidYMax slice")


def _view(backdrop: Backdrop, palette: Palette, width: int, ground: int) -> str:
    return (
        sky(palette, ground)
        + sun(backdrop, palette, backdrop.sun or 0, ground - 44, 30)
        + skyline(backdrop, palette, width, ground)
    )


def emblem(prop: Prop) -> str:
    """A prop alone, pale, for a dark ground."""
    return svg(80, 56, standing(prop, 34, 55, GOLD, "#a79cd0"))
