"""Sweeps, and cards in order of their effect."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.table import Column, Table
from rich.text import Text

from hotfoot.cli.terminal.screen import Screen
from hotfoot.engine.story import percent
from hotfoot.odds.cards import Cards
from hotfoot.odds.ranking import Ranking
from hotfoot.odds.sweeping import Sweep, axes_of

_GAP = 2
_BAR = 8
"""The longest bar, on either side."""


def show_sweep(title: str, how: str, settings: Sequence[str], swept: Sweep) -> None:
    """Every outcome across one setting, or a grid of the first outcome across two."""
    screen = Screen()
    screen.say(title, "bold")
    margin = max(odds.margin for odds in swept.values())
    screen.say(f"{how}, good to {100 * margin:.1f} points", "dim")
    first = next(iter(swept.values()))
    outcomes = list(first.outcomes)
    down, *others = axes_of(swept)
    if others:
        screen.say(f"Chance of {outcomes[0]}, with {settings[1]} across", "dim")
        columns = [
            [str(value), *(percent(swept[row, value].chance_of(outcomes[0]).p) for row in down)]
            for value in others[0]
        ]
    else:
        every = swept.values()
        columns = [[one, *(f"{odds.chance_of(one).p:.1%}" for odds in every)] for one in outcomes]
        columns.append([f"{first.round_name}s", *(f"{odds.mean_rounds:.1f}" for odds in every)])
    _show_columns(screen, [settings[0], *map(str, down)], columns)


def _show_columns(screen: Screen, labels: list[str], columns: list[list[str]]) -> None:
    """In as many tables as it takes for no figure to be cut short."""

    def width(column: list[str]) -> int:
        return max(map(cell_len, column)) + _GAP

    tables = [[labels]]
    for column in columns:
        if len(tables[-1]) > 1 and sum(map(width, [*tables[-1], column])) > screen.width + _GAP:
            tables.append([labels])
        tables[-1].append(column)
    for shown in tables:
        header, *rows = zip(*shown, strict=True)
        headings = [Column(Text(name), justify="right", overflow="fold") for name in header]
        table = Table(*headings, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*map(Text, row))
        screen.say()
        screen.print(table)


def show_ranking(title: str, how: str, cards: Cards, ranking: Ranking) -> None:
    screen = Screen()
    screen.say(title, "bold")
    screen.say(f"{how}\n", "dim")
    noun, rounds = cards.listed.noun, f"{cards.rulebook.round_name}s"
    screen.say(
        f"The chance of {ranking.outcome} is {ranking.chance.p:.1%}, in {ranking.mean_rounds:.1f}"
        f" {rounds}. Each {noun} adds this much:\n"
    )
    table = Table(Column(noun, overflow="fold"), box=None, pad_edge=False, header_style="dim")
    for heading in ("copies", "points", "margin", rounds):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    first_too_close = next((card for card in ranking.cards if card.too_close), None)
    for card in ranking.cards:
        if card is first_too_close:
            table.add_row("\nToo close to call", style="bold")
        table.add_row(
            Text(card.name),
            str(card.copies),
            f"{100 * card.shift:+z.1f}",
            f"±{100 * card.margin:.1f}",
            f"{card.rounds:+z.1f}",
            "" if card.too_close else _bar(card.shift / abs(ranking.cards[0].shift)),
            style="dim" if card.too_close else "",
        )
    screen.print(table)
    if first_too_close:
        screen.say("\nFour times the --runs would halve the margins.", "dim")


def _bar(share: float) -> Text:
    bar = "█" * max(1, round(_BAR * abs(share)))
    if share < 0:
        return Text.assemble((bar.rjust(_BAR), "red"), "┃")
    return Text.assemble(" " * _BAR, "┃", (bar, "cyan"))
