"""Style sheets for a page that is saved as one file, with no script and no server."""

import io
import re
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from hotfoot.fonts import FONT_FOLDERS

_STATIC = Path(__file__).parents[1] / "static"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_DARK_RULE = re.compile(r'\[data-theme="dark"\]([^{]*\{[^}]*\})')
_FONT = re.compile(r"url\(/fonts/([\w-]+)/([\w.-]+)\)")
_USUAL = frozenset([*map(chr, range(32, 127)), *"·×−–—‘’“”…"])
"""Always included, so that most pages share one cut of each font."""


def inline_styles(sheets: Iterable[str], text: str) -> Markup:
    """The theme follows the reader's system, and the fonts hold only the letters of `text`."""
    letters = _USUAL.union(text, text.upper())
    css = "".join((_STATIC / f"{sheet}.css").read_text("utf-8") for sheet in sheets)
    css = _DARK_RULE.sub(
        r"@media screen and (prefers-color-scheme: dark) { :root\1 }", _COMMENT.sub("", css)
    )
    return Markup(_FONT.sub(lambda url: _font(FONT_FOLDERS[url[1]] / url[2], letters), css))


@lru_cache(maxsize=20)
def _font(path: Path, letters: frozenset[str]) -> str:
    from fontTools import subset  # type: ignore[import-untyped]  # Slow to load.

    options = subset.Options(
        flavor="woff",
        hinting=False,
        layout_features=["kern"],
        name_IDs=["*"],  # The licence asks that its notice stay with the font.
    )
    cutter, cut = subset.Subsetter(options), io.BytesIO()
    cutter.populate(unicodes=map(ord, letters))
    with subset.load_font(path, options) as font:
        cutter.subset(font)
        subset.save_font(font, cut, options)
    return f"url(data:font/woff;base64,{b64encode(cut.getvalue()).decode()})"
