"""Pages, and files to download."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from hotfoot.engine.scenario import Scenario
from hotfoot.engine.story import count, listed, percent
from hotfoot.files import pictures
from hotfoot.hosting.refusals import NotFound

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(count_of=count, listed=listed, percent=percent)
_MOST_FRAGMENTS = 5000
_FRAGMENTS: dict[str, str] = {}


def _kept(*drawn_from: object, caller: Callable[[], str]) -> str:
    """For `{% call kept(...) %}`, given all that the block reads. Most seldom change."""
    key = repr(drawn_from)
    if (html := _FRAGMENTS.get(key)) is None:
        if len(_FRAGMENTS) >= _MOST_FRAGMENTS:
            _FRAGMENTS.clear()
        html = _FRAGMENTS[key] = caller()
    return html


_TEMPLATES.globals.update(kept=_kept)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def page(template: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, **values), status)


def download(content: str | bytes, title: str, suffix: str, media_type: str) -> Response:
    name = re.sub(r"\W+", "-", title.casefold()).strip("-")[:60] or "hotfoot"
    disposition = f"attachment; filename*=utf-8''{quote(name + suffix)}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})


def own_picture(scenario: Scenario) -> Response:
    if not (scenario.prep and scenario.prep.picture):
        raise NotFound("This chase has no picture of its own.")
    afresh = pictures.from_text(scenario.prep.picture, pictures.SCENE)
    return Response(afresh, media_type=pictures.MEDIA_TYPE)
