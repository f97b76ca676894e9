"""The course as a path, the sides on it, and how near each ending is."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from hotfoot.engine.board import Board, Ending, Gauge, Panel, Stage, Stop, Token
from hotfoot.engine.fate_telling import fate_in_words
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import count
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.obstacles.rules.course import Obstacle
from hotfoot.rulebooks.obstacles.rules.endings import victory
from hotfoot.rulebooks.obstacles.rules.state import NOWHERE, Party, Runner, Scene
from hotfoot.rulebooks.obstacles.scenario import NO_WINNER
from hotfoot.rulebooks.obstacles.wording import checks_of, name_of, signed

_FACE_DOWN = Stop("", "unknown")


def board(scene: Scene, hidden: Collection[str], *, for_master: bool = False) -> Board:
    settings = scene.settings
    shown = [one for one in scene.runners if one.fate != "removed"]
    to_go = settings.last_stage + 1 - scene.quarry.stage
    return Board(
        heading=f"Round {scene.round}" + (f" of {settings.rounds}" if settings.rounds else ""),
        panels=[_panel(scene, one, one.name in hidden) for one in shown],
        endings=list(_endings(scene)),
        gap=to_go if settings.against_the_clock else scene.quarry.stage - scene.pursuers.stage,
        gap_label="Obstacles to go" if settings.against_the_clock else "Lead in obstacles",
        route=list(_route(scene, for_master)),
        carry_back=[
            Panel(one.name, one.side.name, _fate(scene, one), facts=_left(one, hidden))
            for one in shown
            if scene.over
        ],
    )


def _parties(scene: Scene) -> list[Party]:
    return [scene.quarry] if scene.settings.against_the_clock else [scene.quarry, scene.pursuers]


def _route(scene: Scene, for_master: bool) -> Iterator[Stage]:
    settings = scene.settings
    for stage in range(min(settings.open_ground, *(one.stage for one in _parties(scene))), 1):
        yield Stage(stage, [Stop("Open ground", "clear", tokens=_tokens(scene, stage))])
    for stage in range(1, settings.last_stage + 1):
        yield Stage(stage, [_stop(scene, one, for_master) for one in scene.course.stages[stage]])
    end = settings.last_stage + 1
    goal = Stop("Finish" if settings.race else "Safety", "goal", tokens=_tokens(scene, end))
    yield Stage(end, [goal])


def _tokens(scene: Scene, stage: int) -> list[Token]:
    return [_token(scene, party) for party in _parties(scene) if party.stage == stage]


def _token(scene: Scene, party: Party) -> Token:
    is_choosing = party.obstacle == NOWHERE and 1 <= party.stage <= scene.settings.last_stage
    is_a_fork = is_choosing and len(scene.course.stages[party.stage]) > 1
    note = "at the fork" if is_a_fork and not scene.over else ""
    group = [one.name for one in party.members(scene) or _last_to_run(scene, party)]
    return Token(name_of(scene, party), party.stage, party.side.name, note, group)


def _last_to_run(scene: Scene, party: Party) -> list[Runner]:
    """So that a side keeps its faces at the end."""
    side = [one for one in scene.runners if one.side is party.side and one.fate != "removed"]
    return [one for one in side if one.left_in == scene.round]


def _drawn_at(scene: Scene, party: Party) -> int:
    """A side that has not picked stands with whoever it caught, or at the first way in sight."""
    if party.obstacle != NOWHERE or not 1 <= party.stage <= scene.settings.last_stage:
        return party.obstacle
    ids = [one.id for one in scene.course.stages[party.stage]]
    picked = [one.obstacle for one in _parties(scene) if one.obstacle in ids and scene.over]
    return [*picked, *(id for id in ids if scene.face_up[id]), *ids][0]


def _stop(scene: Scene, obstacle: Obstacle, for_master: bool) -> Stop:
    here = [party for party in _parties(scene) if _drawn_at(scene, party) == obstacle.id]
    tokens, face_up = [_token(scene, party) for party in here], scene.face_up[obstacle.id]
    if not (face_up or for_master):
        return replace(_FACE_DOWN, tokens=tokens)
    after = obstacle.after
    behind = all(party.stage > obstacle.stage for party in _parties(scene))
    is_slow = obstacle.asks.delay > 1 and not all(party.rolls for party in _parties(scene))
    return Stop(
        obstacle.name,
        "cleared" if behind else "",
        checks_of(obstacle)
        + (f" · {obstacle.asks.delay} turns without rolling" if is_slow else ""),
        obstacle.asks.text,
        [gauge for party in here for gauge in _gauges(scene, party)],
        tokens,
        after.name if after and (for_master or scene.face_up[after.id]) else "",
        secret=not face_up,
    )


def _gauges(scene: Scene, party: Party) -> Iterator[Gauge]:
    if party.obstacle == NOWHERE or not party.is_present(scene):
        return
    delay, mercy = scene.obstacle(party).asks.delay, scene.settings.mercy
    if party.rolls:
        both = scene.quarry.obstacle == scene.pursuers.obstacle
        label, needed = name_of(scene, party) if both else "Points", scene.needed(party)
        yield Gauge(label, party.points, needed, pips=needed <= 8)
        if mercy and party.turns_here:
            yield Gauge("Turns until a way opens", party.turns_here, mercy, pips=True)
    elif delay > 1:
        yield Gauge("Turns spent", min(delay, max(0, party.turns_here)), delay, pips=True)


def _panel(scene: Scene, runner: Runner, hidden: bool) -> Panel:
    party, facts = scene.party(runner.side), []
    role = _fate(scene, runner)
    if not role:
        acted = "has acted" if scene.acting is party else ""
        role = "does not roll" if not party.rolls else "yet to act" if runner.to_act else acted
    if party.rolls and not hidden:
        if party.obstacle != NOWHERE and runner.is_running():
            approaches = runner.sheet.approaches(scene.obstacle(party))
            facts = [f"{skill_title(one.skill)} {signed(one.modifier)}" for one in approaches]
        facts += [count(runner.hero_points, "hero point")] * bool(runner.hero_points)
    return Panel(runner.name, runner.side.name, role, facts=facts, active=runner.is_running())


def _fate(scene: Scene, runner: Runner) -> str:
    if scene.settings.race and scene.over and runner.is_running():
        return "won" if scene.outcome == victory(scene, scene.party(runner.side)) else "lost"
    return fate_in_words(scene, runner)


def _left(runner: Runner, hidden: Collection[str]) -> list[str]:
    shown = runner.name not in hidden and (runner.hero_points or runner.rerolls)
    return (
        [f"{count(runner.rerolls, 'hero point')} spent, {runner.hero_points} left"] if shown else []
    )


def _endings(scene: Scene) -> Iterator[Ending]:
    settings, lead = scene.settings, scene.quarry.stage - scene.pursuers.stage
    stages = settings.last_stage
    for party in _parties(scene) if settings.race else [scene.quarry]:
        outcome = victory(scene, party) if settings.race else ESCAPED
        label = f"For {outcome} to win" if settings.race else "To reach safety"
        yield Ending.within(label, outcome, stages + 1 - party.stage, stages, "obstacle", "to go")
    if not (settings.race or settings.against_the_clock):
        whole = settings.shake or max(4, lead)
        yield Ending.within("To catch up", CAUGHT, lead, whole, "obstacle", "to close")
    if settings.shake:
        left = settings.shake - lead
        yield Ending.within("To get away", ESCAPED, left, settings.shake, "obstacle", "to gain")
    if settings.rounds:
        left = settings.rounds - scene.round + (not scene.over)
        outcome = NO_WINNER if settings.race else CAUGHT
        yield Ending.within("Time limit", outcome, left, settings.rounds, "round", "left")
