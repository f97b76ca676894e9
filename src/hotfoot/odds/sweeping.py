"""Odds across the values of one or two settings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import astuple
from itertools import islice, product
from math import prod
from pathlib import Path, PurePath
from typing import Final

from hotfoot import rulebooks
from hotfoot.decks.places.place import Place
from hotfoot.decks.reading import deck_in_scenario
from hotfoot.engine.rulebook import DEFAULT_TACTICS
from hotfoot.engine.scenario import Scenario
from hotfoot.errors import BadInput, quoted
from hotfoot.odds.report import Odds
from hotfoot.odds.simulation import Progress, simulate_each
from hotfoot.odds.varying import varied
from hotfoot.scenarios import hints

MAX_CELLS: Final = 2500

Sweep = dict[tuple[object, ...], Odds]
"""By the settings' values, in the order that the settings were given."""


def sweep(
    scenario: Scenario,
    settings: Mapping[str, Iterable[object]],
    *,
    runs: int = 5000,
    seed: int | None = None,
    tactics: str = DEFAULT_TACTICS,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """Simulate every combination of the values, `runs` times each."""
    axes = [list(dict.fromkeys(islice(values, MAX_CELLS + 1))) for values in settings.values()]
    if not 1 <= len(axes) <= 2:
        raise BadInput("a sweep varies one or two settings")
    if not 1 <= prod(map(len, axes)) <= MAX_CELLS:
        raise BadInput(f"a sweep has from 1 to {MAX_CELLS:,} combinations of values")
    cells = list(product(*axes))
    opened = [
        [opened_deck(scenario, setting, value) for value in values]
        for setting, values in zip(settings, axes, strict=True)
    ]
    scenarios = [
        varied(scenario, dict(zip(settings, one, strict=True))) for one in product(*opened)
    ]
    found = simulate_each(scenarios, runs, seed, tactics, jobs, executor, progress)
    return dict(zip(cells, found, strict=True))


def opened_deck(scenario: Scenario, setting: str, value: object) -> object:
    """The deck or place that a name or a path stands for. Any other value stays as it is."""
    key, fields = setting.strip().casefold(), type(scenario).model_fields
    if key == "deck" and key not in fields and "place" in fields:
        raise BadInput(f"deck: {scenario.rules} has none; give the same name or file as the place")
    kind = hints(fields[key]).get("decks") if key in fields else None
    if not kind or not isinstance(value, str | PurePath) or not value:
        return value
    kinds = (
        rulebooks.deck_kinds() if kind == Place.kind else rulebooks.rulebook(scenario.rules).decks
    )
    wanted = next(one for one in kinds if one.kind == kind)
    try:
        return deck_in_scenario(str(value), Path(), wanted, kinds)
    except ValueError as error:
        is_a_place = kind != Place.kind and str(value).casefold() in Place.built_in
        cause = f"{quoted(value)} is a place; give it as the place" if is_a_place else error
        raise BadInput(f"{setting}: {cause}") from None


def axes_of(swept: Sweep) -> list[list[object]]:
    """The values of each setting."""
    return [list(dict.fromkeys(values)) for values in zip(*swept, strict=True)]


def without_effect(settings: Sequence[str], swept: Sweep) -> Iterator[str]:
    """The settings whose values all gave the very same chases."""
    for at, (setting, values) in enumerate(zip(settings, axes_of(swept), strict=True)):
        if len(values) > 1 and all(
            odds == swept[*cell[:at], values[0], *cell[at + 1 :]] for cell, odds in swept.items()
        ):
            yield setting


def as_rows(settings: Sequence[str], swept: Sweep) -> Iterator[list[object]]:
    """A header, then a row for each combination."""
    outcomes = list(dict.fromkeys(name for odds in swept.values() for name in odds.outcomes))
    columns = [f"{outcome}{bound}" for outcome in outcomes for bound in ("", " low", " high")]
    yield [*settings, *columns, "mean rounds"]
    for cell, odds in swept.items():
        figures = [figure for name in outcomes for figure in astuple(odds.chance_of(name))]
        yield [*cell, *(round(figure, 4) for figure in [*figures, odds.mean_rounds])]
