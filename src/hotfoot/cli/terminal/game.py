"""A chase at the keyboard: tell what happened, ask, save, and go round again."""

from pathlib import Path

import typer

from hotfoot.cli.terminal import live_odds
from hotfoot.cli.terminal.asking import by_number, fill_in, is_interactive, read_line, show_prompt
from hotfoot.cli.terminal.board import draw_board, show_carry_back, with_temperaments
from hotfoot.cli.terminal.screen import TONES, Screen
from hotfoot.engine.board import Board
from hotfoot.engine.chase import Chase
from hotfoot.engine.cues import cues
from hotfoot.engine.prompts import AUTO, Prompt
from hotfoot.engine.story import count
from hotfoot.errors import HotfootError, IllegalAnswer
from hotfoot.odds.forecast import Forecast

_INTERRUPTED = 130
_COMMANDS = {
    "Enter": "Let the program choose, draw or roll this once",
    "undo, redo": "Take back the last answer, or give it again",
    "back": "Go back one choice, even one that the program made",
    "rule": "The rule behind this question",
    "advice": "Each option's chance of winning",
    "odds [on|off]": "The odds from here, or whether they are always shown",
    "board, story": "Show it again",
    "notes": "The Master's private notes and prepared beats",
    "automatic WHO": "Whom the program plays: sides or names with commas, all, or none",
    "typed WHO": "Who types in real dice and cards",
    "pause WHO": "Who is asked even when there is nothing to decide",
    "quit": "Stop; the chase is already saved",
}
_SETTINGS = {"automatic": "automatic", "typed": "typed", "pause": "paused"}


class Game:
    def __init__(self, chase: Chase, path: Path | None, *, odds_shown: bool) -> None:
        self._chase = chase
        self._path = path
        self._screen = Screen()
        self._odds_shown = odds_shown and is_interactive()
        self._told = 0
        self._cued: set[tuple[str, str]] = set()
        self._shown: Board | None = None

    def run(self, notice: str, *, asking: bool) -> None:
        self._save()
        self._screen.say(self._chase.title, "bold")
        if notice:
            self._screen.warn(notice)
        try:
            self._play(asking)
        except EOFError:
            self._screen.say()
        except KeyboardInterrupt:
            self._screen.say()
            raise typer.Exit(_INTERRUPTED) from None
        finally:
            if self._path:
                verb = "replay" if self._chase.over else "play"
                Screen(stderr=True).say(
                    f'Saved. Open it with: hotfoot {verb} "{self._path}"', "dim"
                )

    def _play(self, asking: bool) -> None:
        while True:
            steps = self._chase.history.steps
            self._screen.tell(self._chase.tell(steps[self._told :]), self._chase.scenario)
            self._told = len(steps)
            self._give_cues()
            prompt = self._chase.prompt
            if asking and (prompt is None or prompt.entry is None):
                self._show_board()
            if prompt is None:
                show_carry_back(self._screen, self._chase.board())
            if not asking:
                if prompt:
                    played = count(self._chase.round - 1, self._chase.rulebook.round_name)
                    self._screen.say(f"\nUnfinished after {played}.", "bold")
                return
            if prompt:
                show_prompt(self._screen, prompt)
            elif not is_interactive():
                return
            else:
                self._screen.say("The chase is over. Enter to leave, or undo.", "dim")
            self._hear(prompt)
            self._save()

    def _give_cues(self) -> None:
        reached = [cue for cue in cues(self._chase) if cue.state in ("due", "passed")]
        for cue in reached:
            if (cue.when, cue.text) not in self._cued:
                self._screen.say(f"  For the Master: {cue.when}: {cue.text}", TONES["master"])
        self._cued = {(cue.when, cue.text) for cue in reached}

    def _save(self) -> None:
        if self._path:
            self._chase.save(self._path)

    def _show_board(self) -> None:
        board = with_temperaments(self._chase.master_board(), self._chase.temperaments)
        if board != self._shown:
            self._screen.say()
            self._screen.print(draw_board(board, self._screen.width))
        self._shown = board

    def _hear(self, prompt: Prompt | None) -> None:
        """Read lines until one changes the chase."""
        entries = len(self._chase.record.log)
        while len(self._chase.record.log) == entries:
            line = self._read()
            try:
                if not self._command(line, prompt):
                    self._answer(line, prompt)
            except HotfootError as error:
                self._screen.warn(str(error))

    def _read(self) -> str:
        if not self._odds_shown or self._chase.state.over:
            return read_line(self._screen)
        forecast = Forecast(self._chase)
        with live_odds.sharpening(forecast):
            return read_line(self._screen, footer=lambda: live_odds.odds_line(forecast))

    def _answer(self, line: str, prompt: Prompt | None) -> None:
        if prompt is None:
            if line:
                raise IllegalAnswer("The chase is over.")
            raise EOFError
        line = by_number(line, [option.key for option in prompt.options])
        offered = {option.key.casefold(): option for option in [*prompt.asides, *prompt.options]}
        word, _, rest = (line, "", "") if line.casefold() in offered else line.partition(" ")
        option = offered.get(word.casefold())
        if option and (option.fields or not rest):
            self._chase.answer(option.key, **fill_in(self._screen, option, rest.strip()))
        else:
            self._chase.answer(line or AUTO)

    def _command(self, line: str, prompt: Prompt | None) -> bool:
        word, _, rest = line.partition(" ")
        match word.casefold(), rest.strip():
            case ("quit" | "exit", ""):
                raise EOFError
            case ("help" | "?", ""):
                self._help(prompt)
            case ("rule", ""):
                self._screen.say(prompt.rule if prompt and prompt.rule else "Nothing to add.")
            case ("odds", "on" | "off" as setting):
                self._odds_shown = setting == "on" and is_interactive()
            case ("odds" | "advice" as command, ""):
                if self._chase.state.over:
                    raise IllegalAnswer("The chase is decided.")
                show = live_odds.show_advice if command == "advice" else live_odds.show_settled_odds
                show(self._screen, Forecast(self._chase))
            case ("board", ""):
                self._shown = None
                self._show_board()
            case ("notes", ""):
                prep = self._chase.scenario.prep
                beats = [f"{cue.when}: {cue.text}" for cue in cues(self._chase)]
                notes = [prep.notes] if prep and prep.notes else []
                self._screen.say("\n".join([*notes, *beats]) or "Nothing was prepared.")
            case ("story", ""):
                self._screen.tell(self._chase.story())
            case ("undo" | "back" as command, ""):
                self._chase.undo(single=command == "back")
                self._told = len(self._chase.history.steps)
                self._screen.say(self._chase.notice or "Undone.", "dim")
            case ("redo", ""):
                self._chase.redo()
            case ("automatic" | "typed" | "pause" as command, who):
                names = [] if who.casefold() == "none" else (who or "all").split(",")
                change = {_SETTINGS[command]: [name.strip() for name in names]}
                self._chase.configure(**change, tactics=None, rollouts=None)
                self._screen.say(f"{command.title()}: {who or 'all'}.", "dim")
            case _:
                return False
        return True

    def _help(self, prompt: Prompt | None) -> None:
        asides = {aside.key: aside.label for aside in prompt.asides} if prompt else {}
        for key, meaning in (asides | _COMMANDS).items():
            self._screen.say(f"  {key:<15}{meaning}")
