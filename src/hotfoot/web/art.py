"""Pictures for any page's `img` tags. They hold nothing of a user's, so anyone may load them."""

from fastapi import APIRouter
from fastapi.responses import Response

from hotfoot.art import looks, pictures
from hotfoot.art.backdrops import backdrop_named, prop_for
from hotfoot.art.scenery import Layer
from hotfoot.decks.faces import Tone

router = APIRouter(prefix="/art")


class Picture(Response):
    media_type = "image/svg+xml"


def _kept(svg: str) -> Picture:
    return Picture(svg, headers={"cache-control": "public, max-age=86400"})


@router.get("/backdrop", response_class=Picture)
async def poster(name: str = "", night: bool = False) -> Picture:
    """A place at 16 by 7. The name is a backdrop's, or any with a word for one."""
    return _kept(pictures.poster(backdrop_named(name), night))


@router.get("/picture", response_class=Picture)
async def entry_picture(
    backdrop: str = "", picture: str = "", name: str = "", tone: Tone = "hazard"
) -> Picture:
    """An entry's drawing, as on its card."""
    return _kept(pictures.obstacle(backdrop_named(backdrop), picture, name, tone))


@router.get("/strip", response_class=Picture, include_in_schema=False)
async def strip(name: str = "", night: bool = False) -> Picture:
    return _kept(pictures.strip(backdrop_named(name), night))


@router.get("/tile", response_class=Picture, include_in_schema=False)
async def tile(name: str = "", layer: Layer = "near", night: bool = False) -> Picture:
    return _kept(pictures.tile(backdrop_named(name), layer, night))


@router.get("/sky", response_class=Picture, include_in_schema=False)
async def sky(name: str = "", night: bool = False) -> Picture:
    return _kept(pictures.open_sky(backdrop_named(name), night))


@router.get("/prop", response_class=Picture, include_in_schema=False)
async def prop(backdrop: str = "", picture: str = "", name: str = "") -> Picture:
    return _kept(pictures.emblem(prop_for(backdrop_named(backdrop), picture, name, "hazard")))


@router.get("/emblem", response_class=Picture)
async def emblem(name: str = "") -> Picture:
    """A character's emblem, in dark ink, to lie on their colour."""
    return _kept(looks.emblem_picture(name))


@router.get("/looks")
async def look_names() -> dict[str, list[str]]:
    """The colours and emblems that a character can have."""
    return {"colours": [*looks.COLOURS], "emblems": [*looks.EMBLEMS]}
