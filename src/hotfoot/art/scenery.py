"""The parts from which every picture is put together."""

from collections.abc import Iterable, Sequence
from string import Template
from typing import Literal, get_args

from hotfoot.art.backdrops import Backdrop
from hotfoot.art.palettes import INK, Palette
from hotfoot.art.props import FOLDER, Prop, read

Layer = Literal["sky", "far", "middle", "near"]
LAYERS: Sequence[Layer] = get_args(Layer)
FIGURES: dict[str, str] = read(FOLDER / "figures.toml")


def svg(width: int, height: int, *parts: str, fit: str = "xMidYMid") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'preserveAspectRatio="{fit}" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</svg>'
    )


def sky(palette: Palette, ground: int) -> str:
    return (
        f'<linearGradient id="air" x2="0" y2="1"><stop stop-color="{palette.zenith}"/>'
        f'<stop offset="1" stop-color="{palette.horizon}"/></linearGradient>'
        f'<rect width="100%" height="{ground}" fill="url(#air)"/>'
    )


def sun(backdrop: Backdrop, palette: Palette, x: int, y: int, radius: int) -> str:
    if backdrop.sun is None:
        return ""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{palette.sun}"/>'


def skyline(
    backdrop: Backdrop, palette: Palette, width: int, ground: int, scale: float = 1, start: int = 0
) -> str:
    """Its layers from `start` along, repeated to fill the width."""
    repeats = range(backdrop.width, start + round(width / scale), backdrop.width)
    placed = f"translate(0 {ground}) scale({scale}) translate({-start})"
    return layers(backdrop, palette, LAYERS, repeats, placed)


def layers(
    backdrop: Backdrop, palette: Palette, names: Iterable[str], repeats: Sequence[int], placed: str
) -> str:
    colours = palette._asdict() | {"middle": palette.middle, "sky": palette.sun}
    drawn = "".join(
        f'<g fill="${layer}" stroke="${layer}"><g id="{layer}">{getattr(backdrop, layer)}</g>'
        + "".join(f'<use href="#{layer}" x="{x}"/>' for x in repeats)
        + "</g>"
        for layer in names
    )
    drawing = f'<defs>{backdrop.shapes}</defs><g transform="{placed}" stroke-width="0">{drawn}</g>'
    return Template(drawing).substitute(colours)


def road(backdrop: Backdrop, palette: Palette, width: int, ground: int) -> str:
    return (
        f'<rect y="{ground - 0.3}" width="100%" height="100%" fill="{palette.ground}"/>'
        f'<path d="M0 {ground + 4.5}H{width}" stroke="#8a809e" stroke-dasharray="{backdrop.road}"/>'
    )


def standing(prop: Prop, x: int, y: int, highlight: str, colour: str = INK) -> str:
    paint = f'fill="{colour}" stroke="{colour}" color="{highlight}" stroke-width="0"'
    return f'<g transform="translate({x} {y})" {paint}>{prop.drawing}</g>'


def runner(backdrop: Backdrop, x: int, y: int, scale: float, colour: str) -> str:
    drawing = FIGURES[backdrop.figure]
    # Drawn twice, the first time wider, for an outline that shows against any sky.
    layers = "".join(
        f'<g fill="{paint}" stroke="{paint}" stroke-width="{width}">{drawing}</g>'
        for paint, width in ((INK, 5.4), (colour, 3.4))
    )
    rush = '<path d="M-24-26h-8M-24-20h-11M-27-14h-6" stroke="#fff" stroke-width="1.3"/>'
    return f'<g transform="translate({x} {y}) scale({scale})">{rush}{layers}</g>'
