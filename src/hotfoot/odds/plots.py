"""Pictures of odds. matplotlib is slow to import, so import this only to draw."""

import io
import logging
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from matplotlib import font_manager, rc_context
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from hotfoot.engine.story import percent
from hotfoot.errors import BadInput
from hotfoot.files.disk import write_bytes
from hotfoot.fonts import FONT_FOLDERS
from hotfoot.odds.ranking import Ranking
from hotfoot.odds.report import Odds
from hotfoot.odds.sweeping import Sweep, axes_of

_FORMATS = (".png", ".svg", ".pdf")
_HOT, _COOL, _INK, _PAPER = "#d1451c", "#14718a", "#211c2e", "#fffcf5"
_GREY = "#c9c0b0"
_FIXED = {"escaped": _HOT, "caught": _COOL, "unfinished": "#8b7f6b"}
_OTHERS = ("#7a4fc0", "#c98a00", "#2c8a54", "#b8326b", _HOT, _COOL)
_LETTERS_ACROSS = 55
_MOST_CARDS = 60


def check_format(path: Path) -> None:
    if path.suffix.casefold() not in _FORMATS:
        raise BadInput(f"{path}: --plot: the name must end in {', '.join(_FORMATS)}")


def plot_odds(path: Path, title: str, method: str, odds: Odds) -> None:
    colours = _colours(odds.outcomes)
    names = [*odds.outcomes, *(reason for _, reason in odds.endings)]
    with _figure(path, title, method, names, (11, 4.6)) as figure:
        endings, lengths = figure.subplots(1, 2)
        order = list(odds.outcomes)
        shown = sorted(list(odds.endings.items())[:14], key=lambda row: order.index(row[0][0]))
        bars = endings.barh(
            range(len(shown)),
            [share for _, share in shown],
            color=[colours[outcome] for (outcome, _), _ in shown],
            tick_label=[f"{_short(outcome)}: {reason}" for (outcome, reason), _ in shown],
        )
        endings.bar_label(bars, fmt="{:.1%}", padding=4)
        endings.set(title="How it ends", xticks=[], ylim=(max(len(shown), 4) - 0.4, -0.6))
        endings.margins(x=0.15)
        endings.spines["bottom"].set_visible(False)

        rounds = range(1, odds.rounds_within(0.995) + 1)
        below = [0.0] * len(rounds)
        for outcome in odds.outcomes:
            shares = [odds.lengths.get((outcome, number), 0) for number in rounds]
            lengths.bar(rounds, shares, bottom=below, color=colours[outcome])
            below = [under + share for under, share in zip(below, shares, strict=True)]
        lengths.set(title=f"When it ends (mean {odds.mean_rounds:.1f})", xlabel=odds.round_name)
        lengths.xaxis.set_major_locator(MaxNLocator(integer=True))
        lengths.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        seen = {outcome: chance.p for outcome, chance in odds.outcomes.items() if chance.p}
        _legend(lengths, {f"{_short(one)} {p:.1%}": colours[one] for one, p in seen.items()})


def plot_sweep(path: Path, title: str, method: str, settings: Sequence[str], swept: Sweep) -> None:
    """Every outcome across one setting, or a heat map of the first across two."""
    outcomes = list(next(iter(swept.values())).outcomes)
    values = axes_of(swept)
    names = [*outcomes, *settings, *(str(value) for axis in values for value in axis)]
    with _figure(path, title, method, names, (8.5, 5.4)) as figure:
        axes = figure.subplots()
        if len(settings) == 2:
            _heat_map(figure, axes, settings, swept, outcomes[0])
        elif all(isinstance(value, int) for value in values[0]):
            _lines(axes, settings[0], swept, _colours(outcomes))
        else:
            _bars(axes, settings[0], swept, _colours(outcomes))


def _lines(axes: Axes, setting: str, swept: Sweep, colours: dict[str, str]) -> None:
    _label(axes.xaxis, setting, axes_of(swept)[0])
    for outcome, colour in list(colours.items())[:8]:
        chances = [odds.chance_of(outcome) for odds in swept.values()]
        axes.plot([one.p for one in chances], "o-", color=colour)
        lows, highs = [one.low for one in chances], [one.high for one in chances]
        axes.fill_between(range(len(swept)), lows, highs, color=colour, alpha=0.2, lw=0)
    axes.set_ylim(-0.02, 1.02)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", alpha=0.25)
    _legend(axes, {_short(one): colour for one, colour in colours.items()})


def _bars(axes: Axes, setting: str, swept: Sweep, colours: dict[str, str]) -> None:
    """For names, between which a line would mean nothing."""
    _label(axes.yaxis, setting, axes_of(swept)[0])
    before = [0.0] * len(swept)
    for outcome, colour in colours.items():
        shares = [odds.chance_of(outcome).p for odds in swept.values()]
        bars = axes.barh(range(len(swept)), shares, left=before, color=colour)
        labels = [percent(p) if p >= 0.06 and len(swept) <= 20 else "" for p in shares]
        axes.bar_label(bars, labels, label_type="center", color="white")
        before = [left + share for left, share in zip(before, shares, strict=True)]
    axes.set(xlim=(0, 1), ylim=(len(swept) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _legend(axes, {_short(one): colour for one, colour in colours.items()}, above=True)


def _heat_map(
    figure: Figure, axes: Axes, settings: Sequence[str], swept: Sweep, outcome: str
) -> None:
    down, across = axes_of(swept)
    grid = [[swept[row, column].chance_of(outcome).p for column in across] for row in down]
    shades = LinearSegmentedColormap.from_list("odds", [_HOT, "#f6eee0", _COOL])
    image = axes.imshow(grid, cmap=shades, vmin=0, vmax=1, aspect="auto", origin="lower")
    _label(axes.yaxis, settings[0], down)
    _label(axes.xaxis, settings[1], across)
    if len(across) * max(len(str(value)) for value in across) > _LETTERS_ACROSS:
        for label in axes.get_xticklabels():
            label.set(rotation=35, ha="right", rotation_mode="anchor")
    figure.colorbar(image, label=f"chance of {_short(outcome)}", format=PercentFormatter(1))
    for y, row in enumerate(grid if max(len(down), len(across)) <= 15 else []):
        for x, p in enumerate(row):
            colour = _INK if 0.15 < p < 0.8 else "white"
            axes.text(x, y, percent(p), ha="center", va="center", color=colour)


def _label(axis: Axis, setting: str, values: Sequence[object]) -> None:
    step = 1 + len(values) // 20
    axis.set_ticks(range(0, len(values), step), [_short(str(one)) for one in values[::step]])
    axis.set_label_text(setting)


def plot_ranking(path: Path, title: str, method: str, ranking: Ranking) -> None:
    """The cards that move the odds most, each with its margin."""
    cards = ranking.cards[:_MOST_CARDS]
    names = [ranking.outcome, *(card.name for card in cards)]
    with _figure(path, title, method, names, (8.5, 2.6 + 0.25 * len(cards))) as figure:
        axes = figure.subplots()
        axes.barh(
            range(len(cards)),
            [100 * card.shift for card in cards],
            xerr=[100 * card.margin for card in cards],
            color=[_GREY if one.too_close else _COOL if one.shift > 0 else _HOT for one in cards],
            tick_label=[_short(one.name) + f" ×{one.copies}" * (one.copies > 1) for one in cards],
            error_kw={"ecolor": _INK, "lw": 1},
        )
        axes.axvline(0, color=_INK, lw=0.8)
        axes.grid(axis="x", alpha=0.25)
        axes.set_ylim(len(cards) - 0.4, -0.6)
        outcome, chance = _short(ranking.outcome), percent(ranking.chance.p)
        axes.set_xlabel(f"points that it adds to the chance of {outcome}, which is {chance}")
        _legend(axes, {"raises it": _COOL, "lowers it": _HOT, "too close to call": _GREY}, True)


def _legend(axes: Axes, colours: dict[str, str], above: bool = False) -> None:
    """Given outright, since matplotlib passes over a label that starts with an underscore."""
    patches = [Patch(color=colour) for colour in colours.values()]
    where: dict[str, Any] = {"loc": "lower left", "bbox_to_anchor": (0, 1), "ncols": 3}
    axes.legend(patches[:8], list(colours)[:8], frameon=False, **where if above else {})


def _short(name: str) -> str:
    return name if len(name) <= 28 else name[:27].rstrip() + "…"


def _colours(outcomes: Collection[str]) -> dict[str, str]:
    others = [outcome for outcome in outcomes if outcome not in _FIXED]
    return {
        outcome: _FIXED.get(outcome) or _OTHERS[others.index(outcome) % len(_OTHERS)]
        for outcome in outcomes
    }


def _typefaces(text: str) -> list[str]:
    """Ours, and then as many of the computer's own as it takes to have every letter."""
    for weight in ("Regular", "Bold"):
        font_manager.fontManager.addfont(FONT_FOLDERS["barlow"] / f"Barlow-{weight}.ttf")
    families = ["Barlow", "DejaVu Sans"]
    missing = {ord(letter) for letter in text if letter.isprintable()}
    for family in families:
        missing -= font_manager.get_font(font_manager.findfont(family)).get_charmap().keys()
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)  # Many have no bold.
    for path in sorted(font_manager.findSystemFonts()) if missing else ():
        with suppress(OSError, RuntimeError):  # Damaged, or pictures that cannot be scaled.
            font = FT2Font(path)
            found = set(filter(font.get_char_index, missing))
            if found and "LastResort" not in font.postscript_name:  # That one is all boxes.
                families.append(font.family_name)
                missing -= found
            if font.family_name in families[2:]:
                font_manager.fontManager.addfont(path)  # matplotlib's own list may be out of date.
    if missing:
        letters = " ".join(map(chr, sorted(missing)[:10]))
        logging.getLogger(__name__).warning("Warning: no font on this computer has %s", letters)
    return families


@contextmanager
def _figure(
    path: Path, title: str, method: str, names: list[str], size: tuple[float, float]
) -> Iterator[Figure]:
    style = {
        "font.family": _typefaces("".join([title, method, *names])),
        "font.size": 12,
        "text.parse_math": False,  # A name with dollar signs is a name.
        "text.color": _INK,
        "figure.facecolor": _PAPER,
        "axes.facecolor": _PAPER,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlelocation": "left",
        "axes.titleweight": "bold",
    }
    with rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(size, dpi=130, layout="constrained")
        figure.suptitle(title, x=0.01, ha="left", size=19, weight="bold")
        figure.supxlabel(method, x=0.01, ha="left", size=10, alpha=0.7)
        yield figure
        drawn = io.BytesIO()
        figure.savefig(drawn, format=path.suffix[1:].casefold())
    write_bytes(path, drawn.getvalue())
