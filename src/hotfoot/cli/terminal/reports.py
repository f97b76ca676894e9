"""Odds, and progress toward them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from hotfoot.cli.terminal.screen import Screen
from hotfoot.odds.outlook import outlook
from hotfoot.odds.report import Odds
from hotfoot.odds.swings import Swings


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[float], None]]:
    screen = Screen(stderr=True)
    with Progress(console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)


def method(runs: int, tactics: str) -> str:
    return f"{runs:,} chases with {tactics} tactics" if runs else f"Exact, with {tactics} tactics"


def show_odds(title: str, how: str, odds: Odds) -> None:
    screen = Screen()
    screen.say(title, "bold")
    screen.say(f"{how}\n", "dim")
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("ending")
    table.add_column("chance", justify="right")
    table.add_column("" if odds.exact else "95% interval", style="dim")
    table.add_column("", style="cyan")
    for outcome, chance in odds.outcomes.items():
        interval = "" if odds.exact else f"{chance.low:.1%} to {chance.high:.1%}"
        bar = "█" * round(30 * chance.p)
        table.add_row(Text(outcome, "bold"), Text(f"{chance.p:.1%}", "bold"), interval, bar)
        for (of, reason), share in odds.endings.items():
            if of == outcome:
                table.add_row(Text(f"  {reason}"), f"{share:.1%}")
    screen.print(table)
    likely = outlook(odds)
    screen.say(f"\nIt lasts {odds.mean_rounds:.1f} {odds.round_name}s on average. {likely.length}")
    if likely.warning:
        screen.say(likely.warning, "yellow")


def show_swings(swings: Swings) -> None:
    screen = Screen()
    screen.say(f"\n{swings.label}", "bold")
    for point in swings.points:
        screen.say(f"{point.label:>6} {point.value:>4}% {'█' * (point.value * 3 // 10)}")
    if swings.turning_point:
        screen.say(f"The turning point. {swings.turning_point}")
