"""A rulebook's board, drawn in text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from rich.console import Group, RenderableType
from rich.panel import Panel as Frame
from rich.table import Table
from rich.text import Text

from hotfoot.cli.terminal.screen import TONES, Screen
from hotfoot.engine.board import Board, Face, Gauge, Panel, Row, Stage, Stop, Track

_COLOURS = ("yellow", "cyan", "green", "magenta", "blue")
_MARKS = {"sight": "▒", "finish": "⚑", "escape": "┃", "catch": "┃"}
_STOPS = {
    "clear": ("·", "dim"),
    "hazard": ("▲", "yellow"),
    "barrier": ("█", "red"),
    "cleared": ("✓", "green"),
    "goal": ("⚑", "bold"),
    "unknown": ("?", "magenta"),
}
_STAGES_AHEAD = 3


def with_temperaments(board: Board, temperaments: Mapping[str, str]) -> Board:
    panels = [
        replace(one, facts=[*one.facts, temperaments[one.name]])
        if one.name in temperaments
        else one
        for one in board.panels
    ]
    return replace(board, panels=panels)


def draw_board(board: Board, width: int) -> RenderableType:
    sides = dict.fromkeys(panel.side for panel in board.panels)
    colours = {side: _COLOURS[n % len(_COLOURS)] for n, side in enumerate(sides)}
    width = min(width, 100)
    endings = Text(" · ", "dim").join(
        Text(f"{one.label}: {one.distance}", "bold" if one.nearness >= 0.75 else "not dim")
        for one in board.endings
    )
    room = max(12, width - 42)
    way: list[RenderableType] = [
        _route(board.route, colours) if board.route else _track(board.track, colours, room),
        Text(),
    ]
    parts: list[RenderableType] = [
        *(way if board.route or board.track.tokens else []),
        _panels(board.panels, colours),
        *(line for row in board.rows for line in _row(row)),
        Text(),
        endings,
    ]
    return Frame(Group(*parts), title=Text(board.heading, "bold"), title_align="left", width=width)


def _track(track: Track, colours: dict[str, str], room: int) -> Table:
    span = max(1, abs(track.end - track.start))
    cells = room // span * span if span <= room else room

    def column(at: int) -> int:
        return min(
            cells, max(0, round(cells * (at - track.start) / (track.end - track.start or 1)))
        )

    ground = [" "] * (cells + 1)
    for unit in range(span + 1) if span <= room else range(0, span + 1, max(1, span // room)):
        ground[round(cells * unit / span)] = "·"
    for mark in track.marks:
        ground[column(mark.at)] = _MARKS.get(mark.kind, "┃")
    lanes = Table.grid(padding=(0, 1))
    lanes.add_column(max_width=18, no_wrap=True)
    lanes.add_column(no_wrap=True)
    lanes.add_column(style="dim")
    for token in track.tokens:
        at, colour = column(token.at), colours.get(token.side, "")
        lane = Text.assemble(
            ("".join(ground[:at]), "dim"),
            ("▶", f"bold {colour}"),
            ("".join(ground[at + 1 :]), "dim"),
        )
        lanes.add_row(Text(token.name, colour), lane, Text(token.note))
    marks = sorted(track.marks, key=lambda mark: column(mark.at))
    legend = "  ".join(f"{_MARKS.get(mark.kind, '┃')} {mark.label}" for mark in marks)
    lanes.add_row("", Text(legend, "dim"))
    return lanes


def _route(route: Sequence[Stage], colours: dict[str, str]) -> Table:
    """A line for each stop where someone is or soon will be. The others are only counted."""
    held = [n for n, stage in enumerate(route) if any(stop.tokens for stop in stage.stops)] or [0]
    shown = {n + ahead for n in held for ahead in range(_STAGES_AHEAD + 1)} | {len(route) - 1}
    lines = Table.grid(padding=(0, 1))
    lines.add_column(justify="right", style="dim", no_wrap=True)
    lines.add_column(no_wrap=True)
    for is_shown, run in groupby(enumerate(route), lambda each: each[0] in shown):
        stages = [stage for _, stage in run]
        if not is_shown:
            marks = Text(" ").join(_mark(stage.stops[0]) for stage in stages)
            lines.add_row("", "⋮", marks + Text(f"  {len(stages)} more", "dim"))
            continue
        for stage in stages:
            for n, stop in enumerate(stage.stops):
                lines.add_row("or" if n else str(stage.number), _mark(stop), _stop(stop, colours))
    return lines


def _mark(stop: Stop) -> Text:
    return Text(*_STOPS.get(stop.kind, ("○", "")))


def _stop(stop: Stop, colours: dict[str, str]) -> Text:
    name = "Face down" if stop.kind == "unknown" else stop.name
    notes = [stop.detail, stop.after and f"after {stop.after}", "face down" * stop.secret]
    about = Text(", ".join(filter(None, notes)), "dim")
    line = Text("  ").join(filter(None, [Text(name), about, *map(_gauge, stop.gauges)]))
    for token in stop.tokens:
        line.append(f"\n▶ {token.name}", f"bold {colours.get(token.side, '')}")
        line.append(f" {token.note}", "dim")
    return line


def show_carry_back(screen: Screen, board: Board) -> None:
    if board.carry_back:
        screen.say("\nCarry back to the game", "bold")
    for one in board.carry_back:
        screen.say(f"  {one.name}: {' · '.join(filter(None, [one.role, one.summary]))}")


def _panels(panels: Sequence[Panel], colours: dict[str, str]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(max_width=18)
    for panel in panels:
        about = Text(", ".join(filter(None, [panel.role, *panel.facts])), "dim")
        name = Text(panel.name, colours[panel.side] if panel.active else "dim")
        table.add_row(name, Text("  ").join([*map(_gauge, panel.gauges), about]))
    return table


def _gauge(gauge: Gauge) -> Text:
    if gauge.pips:
        return Text(f"{gauge.label} " + "■" * gauge.value + "□" * (gauge.full - gauge.value))
    filled = -(-8 * gauge.value // max(1, gauge.full))
    bar = ("█" * filled, "red" if filled <= 2 else "green")
    rest = ("░" * (8 - filled), "dim")
    return Text.assemble(f"{gauge.label} ", bar, rest, f" {gauge.value}/{gauge.full}")


def _row(row: Row) -> Iterator[Text]:
    faces = [_face(face) for face in row.faces]
    for face, rival in zip(faces, row.against, strict=False):
        if rival is not None:
            face.append_text(Text.assemble((">", "dim"), _face(rival)))
    note = Text(f"  {row.note}" if row.note else "", "dim")
    yield Text.assemble(f"{row.label}: ", Text(" ").join(faces), note)


def _face(face: Face) -> Text:
    if face.suit:
        style = "dim" if face.tone == "faint" else "red" if face.suit in "♥♦" else ""
        return Text.assemble((face.title + face.suit + ("*" if face.detail else ""), style))
    detail = f", {face.detail}" if face.detail else ""
    return Text(f"[{face.title}{detail}]", TONES.get(face.tone, ""))
