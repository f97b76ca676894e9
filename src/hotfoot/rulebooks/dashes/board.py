"""Everyone on a line in feet, and what each has left."""

from collections.abc import Collection, Iterator

from hotfoot.engine.board import (
    Board,
    Ending,
    Gauge,
    Mark,
    Panel,
    Token,
    Track,
    nearness,
)
from hotfoot.engine.fate_telling import carry_back, fate_in_words
from hotfoot.engine.parts import PURSUERS, QUARRY, Side
from hotfoot.engine.story import count
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.dashes.rules.exhaustion import WORST
from hotfoot.rulebooks.dashes.rules.state import TO_MOVE, Runner, Scene

_STEP = 10
_RUN_UP = 7
"""How many times as much of the track lies before the finish as beyond it."""


def board(scene: Scene, hidden: Collection[str]) -> Board:
    shown = [one for one in scene.runners if one.fate != "removed"]
    shown.sort(key=lambda one: (-one.initiative, one.side is PURSUERS))
    lead = max(one.position for one in _who_count(scene, PURSUERS))
    last = min(one.position for one in _who_count(scene, QUARRY))
    return Board(
        heading=f"Round {scene.round}",
        track=_track(scene, shown, lead),
        panels=[_panel(scene, one, one.name in hidden) for one in shown],
        endings=list(_endings(scene, lead, last)),
        gap=max(0, last - lead),
        gap_label="Lead in feet",
        carry_back=carry_back(scene, lambda one: [] if one.name in hidden else _carried(one)),
    )


def _who_count(scene: Scene, side: Side) -> list[Runner]:
    """Those who are running, and at the end the last who were."""
    members = [one for one in scene.runners if one.side is side]
    running = [one for one in members if one.is_running()]
    latest = scene.round if running else max(one.left_in for one in members)
    last = [one for one in members if one.left_in == latest]
    return running + last if scene.over or not running else running


def _track(scene: Scene, shown: list[Runner], lead: int) -> Track:
    """With no destination, the line for getting away stays put in place of a finish."""
    settings, away = scene.settings, lead + scene.settings.escape
    marks = [Mark(lead + settings.sight, "Can hide", "sight")] * (settings.sight < settings.escape)
    marks.append(Mark(away, "Gets away", "escape"))
    line, behind = away, max(0, lead - 2 * settings.escape)
    if settings.destination:
        line, behind = settings.destination, 0
        marks = [*(mark for mark in marks if mark.at < line), Mark(line, "Safety", "finish")]
    tokens = [_token(scene, one) for one in _in_view(scene, shown, away)]
    places = [behind, *(one.at for one in tokens), *(mark.at for mark in marks)]
    beyond = max(1, -((min(places) - line) // _RUN_UP), max(places) - line)
    return Track(line - _RUN_UP * beyond, line + beyond, tokens, marks, unit="ft")


def _in_view(scene: Scene, shown: list[Runner], away: int) -> list[Runner]:
    """Those who stopped are left out once the chase has passed them."""
    counted = _who_count(scene, QUARRY) + _who_count(scene, PURSUERS)
    places = [away, *(one.position for one in counted)]
    first, last = min(places) // _STEP * _STEP, -(-max(places) // _STEP) * _STEP
    if 0 < scene.settings.destination <= last:
        first = min(first, scene.settings.destination - _STEP)
    return [one for one in shown if first <= one.position <= last]


def _token(scene: Scene, runner: Runner) -> Token:
    note = f"{runner.position} ft" + ", out of sight" * runner.unseen
    return Token(
        runner.name, runner.position, runner.side.name, fate_in_words(scene, runner) or note
    )


def _endings(scene: Scene, lead: int, last: int) -> Iterator[Ending]:
    def ending(label: str, outcome: str, left: int, whole: int, to: str) -> Ending:
        distance = f"{left} ft {to}" if left > 0 else "far enough now"
        return Ending(label, outcome, distance, nearness(left, whole))

    settings, gap = scene.settings, last - lead
    yield ending("To catch up", CAUGHT, gap, settings.escape, "to close")
    if settings.sight < settings.escape:
        yield ending("To try hiding", ESCAPED, settings.sight - gap, settings.sight, "more lead")
    # A phone has room for three.
    if not settings.destination or settings.sight >= settings.escape:
        yield ending("To get away", ESCAPED, settings.escape - gap, settings.escape, "more lead")
    if safety := settings.destination:
        yield ending("To reach safety", ESCAPED, safety - last, safety, "to go")


def _panel(scene: Scene, runner: Runner, hidden: bool) -> Panel:
    fate, sheet = fate_in_words(scene, runner), runner.sheet
    role = fate or ("to move" if runner.stage == TO_MOVE else "moved")
    conditions = {
        "out of sight": runner.unseen,
        "held": runner.held,
        "advantage": runner.advantage,
        "disadvantage": runner.disadvantage,
    }
    gauges, facts = [], [name for name, holds in conditions.items() if holds and not fate]
    if not hidden:
        free = max(runner.free_dashes, sheet.free_dashes)
        gauges.append(Gauge.of("Hit points", runner.hp, sheet.hp))
        gauges += [Gauge("Free Dashes", runner.free_dashes, free, free <= 13)] * bool(free)
        gauges += [Gauge("Exhaustion", runner.exhaustion, WORST, True)] * bool(runner.exhaustion)
        facts.append(f"speed {runner.speed()} ft")
        facts += [f"passive Perception {runner.passive_perception()}"] * (runner.side is PURSUERS)
        facts += ["inspiration"] * runner.inspiration
    return Panel(runner.name, runner.side.name, role, gauges, facts, runner.is_running())


def _carried(runner: Runner) -> list[str]:
    sheet, gained = runner.sheet, runner.exhaustion - runner.sheet.exhaustion
    facts = [f"{runner.hp} of {count(sheet.hp, 'hit point')}"]
    facts.append(f"exhaustion {runner.exhaustion}" if runner.exhaustion else "no exhaustion")
    facts += [f"a short rest ends {count(gained, 'level')}"] * (sheet.old and gained > 0)
    return facts + ["inspiration spent"] * (sheet.inspired and not runner.inspiration)
