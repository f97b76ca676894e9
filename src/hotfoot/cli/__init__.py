"""The `hotfoot` command. Each command imports its machinery as it runs, so that help is quick."""

import os
import sys
from typing import Annotated

import typer

from hotfoot import __version__
from hotfoot.cli import (
    backup,
    balance,
    character,
    crib,
    deck,
    odds,
    play,
    rank,
    replay,
    serve,
    sweep,
)
from hotfoot.cli.stand_ins import allow_any_encoding
from hotfoot.errors import HotfootError

BAD_INPUT = 2

app = typer.Typer(
    help="Run chase scenes for tabletop role-playing games.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(odds.odds)
app.command()(balance.balance)
app.command()(sweep.sweep)
app.command()(rank.rank)
app.add_typer(deck.app, name="deck")
app.add_typer(character.app, name="character")
app.command()(deck.reference)
app.command()(crib.crib)
app.command()(backup.backup)
app.command()(backup.restore)


def _show_version(asked: bool) -> None:
    if asked:
        from hotfoot.engine import is_compiled

        print(f"hotfoot {__version__} ({'compiled' if is_compiled() else 'interpreted'} rules)")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _hotfoot(
    context: typer.Context,
    port: serve.Port = None,
    lan: serve.Lan = False,
    public_url: serve.PublicUrl = "",
    host: serve.Address = "",
    no_browser: serve.NoBrowser = False,
    data: serve.Data = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the rules are compiled.",
        ),
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        serve.serve(port, lan, public_url, host, no_browser, data)
    # They count before the word `serve` as well as after it.
    context.default_map = dict.fromkeys(("serve", "backup", "restore"), context.params)


def main() -> None:
    allow_any_encoding()
    try:
        try:
            app(prog_name="hotfoot")
        finally:
            print(end="", flush=True)  # Short output meets a full disk only now.
    except HotfootError as error:
        _fail(str(error))
    except OSError as error:
        # Or Python would try to write what is left as it exits, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):  # The reader, such as `head`, has had enough.
            sys.exit(1)
        _fail(f"could not finish: {error.strerror or error}")


def _fail(message: str) -> None:
    print(f"hotfoot: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)
