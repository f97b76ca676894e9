"""The track, the trail, pools and hands."""

from collections.abc import Collection, Iterator

from hotfoot.engine.board import (
    Board,
    Ending,
    Face,
    Gauge,
    Mark,
    Panel,
    Row,
    Token,
    Track,
    nearness,
)
from hotfoot.engine.parts import NOBODY, PURSUERS
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.hazards import card_text
from hotfoot.rulebooks.hazards.looking_ahead import as_if_facing
from hotfoot.rulebooks.hazards.plain_words import lengths, needs
from hotfoot.rulebooks.hazards.rules.cards import Card
from hotfoot.rulebooks.hazards.rules.facing import (
    faced_card,
    is_free,
    needs_no_check,
    target_number,
)
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import CLEAR_GROUND, Scene
from hotfoot.rulebooks.hazards.wording import thing

_TO_SHAKE = ("out of sight for good", "out of sight once more", "get out of sight twice")
_ROLES = {"flanker": "on the flank", "screen": "blocking", "guard": "guarding a captive"}


def board(scene: Scene, hidden: Collection[str]) -> Board:
    gap = max(0, scene.gap)
    phase = "" if scene.over or scene.step else " · picking speeds"
    weather = " · bad weather" if scene.weather else ""
    return Board(
        heading=f"Round {scene.round}{phase} · {lengths(gap)} apart{weather}",
        track=_track(scene),
        panels=[_panel(scene, runner, runner.name in hidden) for runner in _in_order(scene)],
        rows=list(_rows(scene, hidden)),
        endings=list(_endings(scene, hidden)),
        gap=gap,
        gap_label="Gap",
    )


def _track(scene: Scene) -> Track:
    """It ends at the destination. With none, it moves with the pursuers and ends at the escape."""
    behind = scene.pursuers.covered
    ahead, away = behind + max(0, scene.gap), behind + scene.escape
    start, end, marks = behind, away, [Mark(away, "Escape", "escape")]
    if scene.destination:
        start, end = 0, max(1, ahead, ahead + scene.destination - scene.quarry.covered)
        marks = [*(marks if away < end else []), Mark(end, "Safety", "finish")]
    if scene.out_of_sight():
        marks.append(Mark((behind + ahead + 1) // 2, "Out of sight", "sight"))
    tokens = [_token(scene, scene.quarry, ahead), _token(scene, scene.pursuers, behind)]
    return Track(start, end, tokens, marks, scene.course.mode)


def _token(scene: Scene, team: Team, at: int) -> Token:
    """Flankers and screens keep up with their side, since they may come back in."""
    lead = team.primary
    standing = [one for one in scene.runners if one.side is team.side and one.is_standing()]
    others = [one.name for one in standing if one is not lead]
    note = "" if scene.over else _pace(team)
    return Token(lead.name, at, team.side.name, note, [lead.name, *others])


def _pace(team: Team) -> str:
    return "stopped" if team.halted else f"speed {team.speed}" if team.speed else ""


def _in_order(scene: Scene) -> list[Runner]:
    shown = [one for one in scene.runners if not (one.sheet.is_vehicle and one.status == "out")]
    return sorted(
        shown, key=lambda one: (one.side is PURSUERS, one is not scene.team(one.side).primary)
    )


def _panel(scene: Scene, runner: Runner, hidden: bool) -> Panel:
    team, sheet = scene.team(runner.side), runner.sheet
    leads = runner is team.primary and runner.is_running()
    gauges, facts = [], []
    if runner is scene.target and len(scene.runners) > 2:
        facts.append("the target")
    if runner.vehicle not in (NOBODY, runner.id):
        facts.append(f"aboard {scene.runners[runner.vehicle].name}")
    if not hidden:
        if leads or (scene.settings.take_turns and sheet.kind == "character"):
            gauges.append(
                Gauge.of(scene.course.pool.title(), runner.pool, _full_pool(scene, runner))
            )
        if leads:
            gauges.append(Gauge("Tries", team.hand, team.hand_limit(), pips=True))
        if sheet.ct:
            gauges.append(Gauge.of("Consciousness", runner.ct, sheet.ct))
        if runner.health != sheet.health or sheet.is_vehicle:
            gauges.append(Gauge.of("Health", runner.health, sheet.health))
        facts += [] if sheet.is_vehicle else [f"{scene.course.skill.title()} {runner.skill}"]
        facts += [f"slowed by a wound (−{runner.wound})"] if runner.wound else []
        facts += ["untroubled by the weather"] if leads and team.weatherproof else []
        facts += map(thing, runner.items)
    role = _role(scene, runner)
    return Panel(runner.name, runner.side.name, role, gauges, facts, runner.is_running())


def _role(scene: Scene, runner: Runner) -> str:
    if not runner.is_running():
        return _ROLES.get(runner.status, runner.status)
    people = sum(one.side is runner.side and one.sheet.is_person for one in scene.runners)
    if people > 1 and runner is scene.team(runner.side).primary:
        return "in the lead"
    if runner.vehicle == NOBODY:
        return "running"
    return "vehicle" if runner.sheet.is_vehicle else "in the chase"


def _full_pool(scene: Scene, runner: Runner) -> int:
    left_the_vehicles = scene.course.mode != scene.settings.scenario.mode
    return runner.sheet.stamina if left_the_vehicles else runner.sheet.pool


def _rows(scene: Scene, hidden: Collection[str]) -> Iterator[Row]:
    ahead, is_left_behind = scene.trail, scene.facer.is_quarry and scene.facing in scene.trail
    if scene.facing is not CLEAR_GROUND and not is_left_behind and not scene.over:
        name, note = scene.facer.primary.name, _ways_past(scene, faced_card(scene))
        yield Row(f"{name} faces", [_face(scene, hidden)], note, who=[name])
        ahead = [laid for laid in ahead if laid is not scene.facing]
    if ahead:
        faces = [_face(as_if_facing(scene, scene.pursuers, laid), hidden) for laid in ahead]
        name = scene.pursuers.primary.name
        yield Row(f"Ahead of {name}", faces, "nearest first" if len(faces) > 1 else "", who=[name])


def _ways_past(scene: Scene, card: Card) -> str:
    """A place's approaches. They are only colour: the check is the same."""
    place = scene.settings.scenario.place
    entry = place.entry(card.name) if place else None
    return ", or ".join(entry.approaches.values()) if entry else ""


def _face(scene: Scene, hidden: Collection[str]) -> Face:
    """Of the card being faced."""
    laid, card = scene.facing, faced_card(scene)
    if card.is_clear:
        return Face(card.name, tone="faint", text=card.text)
    tone = "scene" if laid.scene else "bad" if card_text.failure(card) else "good"
    seen = laid.seen_as(card)
    return Face(seen.name, _needed(scene, card, hidden), tone=tone, text=seen.text)


def _needed(scene: Scene, card: Card, hidden: Collection[str]) -> str:
    if card.effect == "wild" and scene.facer.primary.name in hidden:
        return ""  # The number would tell whether they have its skill.
    tn = target_number(scene, card)
    if not scene.facer.speed and not needs_no_check(card):
        return "depends on speed"
    free = needs_no_check(card) or is_free(scene, card, tn)
    return "no roll needed" if free else f"needs {needs(tn)}"


def _endings(scene: Scene, hidden: Collection[str]) -> Iterator[Ending]:
    gap, escape, destination = max(0, scene.gap), scene.escape, scene.destination
    yield Ending.within("Closing the gap", CAUGHT, gap, escape, "length", "to close")
    yield Ending.within("Pulling clear", ESCAPED, escape - gap, escape, "length", "to gain")
    if destination:
        left = destination - scene.quarry.covered
        yield Ending.within("Reaching safety", ESCAPED, left, destination, "length", "to go")
    left = 0 if scene.reason == "shaken" else 1 if scene.out_of_sight() else 2
    yield Ending("Shaking them off", ESCAPED, _TO_SHAKE[left], nearness(left, 2))
    for runner, outcome in ((scene.quarry.primary, CAUGHT), (scene.pursuers.primary, ESCAPED)):
        label, pool = f"Wearing {runner.name} out", max(0, runner.pool)
        if runner.name in hidden:
            yield Ending(label, outcome, "unknown", 0)
        else:
            distance = f"{pool} {scene.course.pool.title()} left"
            yield Ending(label, outcome, distance, nearness(pool, _full_pool(scene, runner)))
