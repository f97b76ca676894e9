"""The route with everyone on it, and each runner's actions."""

from collections.abc import Collection, Iterator

from hotfoot.engine.board import Board, Ending, Gauge, Panel, Stage, Stop, Token
from hotfoot.engine.fate_telling import carry_back, fate_in_words
from hotfoot.engine.parts import PURSUERS, QUARRY, Side
from hotfoot.engine.story import count
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.locations.rules import grabs
from hotfoot.rulebooks.locations.rules.rolls import net_dice, skill_of
from hotfoot.rulebooks.locations.rules.route import CLEAR, KINDS, REGULAR, Location
from hotfoot.rulebooks.locations.rules.state import DEX, Runner, Scene
from hotfoot.rulebooks.locations.skills import title_of
from hotfoot.rulebooks.locations.wording import dice_words, obstacle_name, place_name, share_of


def board(scene: Scene, hidden: Collection[str]) -> Board:
    shown = [one for one in scene.runners if one.fate != "removed"]
    shown.sort(key=lambda one: -one.sheet.rank)
    quarry, pursuers = _places(scene, QUARRY), _places(scene, PURSUERS)
    gap = min((at - behind for at in quarry for behind in pursuers if behind <= at), default=0)
    to_go, widest = scene.goal - min(quarry), max(gap, 2 * scene.settings.lead, 4)
    return Board(
        heading=f"Round {scene.round}" if scene.started else "The start",
        panels=[_panel(scene, one, one.name in hidden) for one in shown],
        route=list(_route(scene, shown)),
        endings=[
            Ending.within("To catch up", CAUGHT, gap, widest, "location", "to close"),
            Ending.within("To reach safety", ESCAPED, to_go, scene.goal, "location", "to go"),
        ],
        gap=gap if scene.started else None,
        gap_label="Lead in locations",
        carry_back=carry_back(scene, lambda one: [] if one.name in hidden else _changes(one)),
    )


def _places(scene: Scene, side: Side) -> list[int]:
    """Of those who are running, or at the end of those who were the last to."""
    members = [one for one in scene.runners if one.side is side]
    latest = max(one.left_in for one in members)
    running = [one for one in members if one.is_running()]
    return [scene.where(one) for one in running or members if one.left_in in (0, latest)]


def _route(scene: Scene, shown: list[Runner]) -> Iterator[Stage]:
    on_it = [one for one in shown if one.is_running() or scene.where(one) >= 0]
    for number in range(min([-scene.settings.lead, *map(scene.where, on_it)]), scene.goal + 1):
        tokens = [
            Token(one.name, number, one.side.name, _note(scene, one))
            for one in on_it
            if scene.where(one) == number
        ]
        yield Stage(number, [_stop(scene, scene.location(number), tokens)])


def _stop(scene: Scene, location: Location, tokens: list[Token]) -> Stop:
    number, kind = location.number, KINDS[location.kind]
    name = location.name or place_name(number, "").capitalize()
    if location.kind == CLEAR:
        was_blocked = scene.as_written(number) is not location
        kind = "goal" if number == scene.goal else "cleared" if was_blocked else kind
        return Stop(name, kind, text=location.text, tokens=tokens)
    checks = " or ".join(title_of(scene.settings.skills[skill]) for skill in location.checks)
    notes = [checks if location.sudden is None else f"{obstacle_name(location)}: {checks}"]
    notes += [f"needs {share_of('the skill', location.difficulty)}"] * (
        location.difficulty != REGULAR
    )
    notes += [f"risks {location.damage} damage"] * (location.damage is not None)
    notes += ["then safety"] * (number == scene.goal)
    gauges = [Gauge.of("Hit points", location.hp, location.full_hp)] * (location.hp > 0)
    return Stop(name, kind, ", ".join(notes), location.text, gauges, tokens)


def _note(scene: Scene, runner: Runner) -> str:
    if scene.over or not runner.is_running():
        return fate_in_words(scene, runner)
    if runner.is_passenger():
        return f"with {scene.runners[runner.sheet.driver].name}"
    if not scene.started:
        return ""
    if scene.active == runner.id and not runner.owed:
        return f"{count(runner.left, 'action')} left"
    return count(runner.actions, "action") + (
        f", loses the next {runner.owed}" if runner.owed else ""
    )


def _panel(scene: Scene, runner: Runner, hidden: bool) -> Panel:
    sheet, gauges, facts = runner.sheet, [], []
    if runner.is_running() and scene.started and not scene.over:
        facts.append(_note(scene, runner))
        facts += [f"next roll{dice_words(net_dice(runner, 0))}"] * bool(net_dice(runner, 0))
    if not hidden:
        gauges += [Gauge.of("Bodywork", runner.build, sheet.build)] * runner.is_driver()
        gauges.append(Gauge.of("Hit points", runner.hp, sheet.hp))
        gauges += [Gauge.of("Luck", runner.luck, sheet.luck)] * bool(runner.luck or sheet.luck)
        if not runner.is_passenger():
            skills = [skill_of(scene, runner, skill) for skill in (DEX, grabs.skill_of(runner))]
            facts.append(", ".join([f"Speed {runner.move}", *skills]))
    role = "driver" if runner.is_driver() else "passenger" if runner.is_passenger() else ""
    role = fate_in_words(scene, runner) or role
    return Panel(runner.name, runner.side.name, role, gauges, facts, runner.is_running())


def _changes(runner: Runner) -> list[str]:
    sheet = runner.sheet
    hurt = f"{runner.hp} of {count(sheet.hp, 'hit point')}"
    changes = ["Unhurt" if runner.hp == sheet.hp else hurt]
    if runner.luck != sheet.luck:
        changes.append(f"Luck {runner.luck}, from {sheet.luck}")
    if runner.build != sheet.build:
        build = f"Vehicle's bodywork at {runner.build} of {sheet.build}"
        changes.append(build if runner.build else "Vehicle wrecked")
    return changes
