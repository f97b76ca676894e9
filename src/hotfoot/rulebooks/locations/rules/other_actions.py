"""Whatever the table resolves by the game's own rules, and the Master then enters."""

from dataclasses import replace
from functools import partial
from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.edits import done_to
from hotfoot.engine.fields import Field, Number, One, Text
from hotfoot.engine.parts import QUARRY
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.locations.route_entry import MAX_HP
from hotfoot.rulebooks.locations.rules.route import CLEAR, KINDS, LEVELS, Location
from hotfoot.rulebooks.locations.rules.setbacks import lose_actions, take_damage, wound
from hotfoot.rulebooks.locations.rules.state import MAX_OWED, MOST_DICE, Runner, Scene
from hotfoot.rulebooks.locations.skills import title_of
from hotfoot.rulebooks.locations.wording import place_name

NOTHING: Final = "nothing"
_DAMAGES: Final = ["None", "d3", "d6", "d10", "2d6", "2d10", "3d10", "5d10"]


def do_something_else(scene: Scene, table: Table, runner: Runner) -> None:
    if table.listening:
        table.tell("did-something", who=runner)
    while True:
        scene.entering = table.choose(RESULT, runner)
        if scene.entering == NOTHING or table.choose(DETAILS, runner):
            return


def _narrate(scene: Scene, table: Table, text: str) -> None:
    if text:
        table.tell("narration", text=text)


def _ask_for_result(scene: Scene, runner: Runner) -> Prompt:
    story = Text("text", "What happens", "", 1000)
    nothing = Option(NOTHING, "Nothing to enter", fields=[story], act=_narrate)
    return Prompt(
        f"{runner.name} does something else. What comes of it?",
        MASTER,
        options=[nothing, *[Option(one.key, one.label) for one in results(scene, runner)]],
        rule="Resolve it by the game's own rules, and enter only what it does to the chase.",
    )


def _ask_for_details(scene: Scene, runner: Runner) -> Prompt:
    result = next(one for one in results(scene, runner) if one.key == scene.entering)
    options = [replace(result, value=True), Option("back", "Back", False)]
    return Prompt(f"Enter what {runner.name} has done.", MASTER, options=options)


RESULT: Final[Question[Runner, str]] = Question("result", _ask_for_result)
DETAILS: Final[Question[Runner, bool]] = Question("details", _ask_for_details)
"""Whether anything was entered."""


def results(scene: Scene, doer: Runner) -> list[Option]:
    """Each kind of result, with the likeliest people and place first."""
    running = [one for one in scene.runners if one.is_running()]
    foes = sorted(running, key=lambda one: one.side is doer.side)
    friends = sorted(running, key=lambda one: (one.side is not doer.side, one is doer))
    selves = sorted(friends, key=lambda one: one is not doer)
    damage, actions = (
        Number("damage", "Damage", 1, MAX_HP),
        Number("actions", "Actions", 1, MAX_OWED, 1),
    )
    helpable = [one for one in friends if one.helped < MOST_DICE and not one.is_passenger()]
    drivers = [one for one in foes if one.is_driver()]
    return [
        *done_to(foes, "harm", "Someone is hurt", wound, damage),
        _obstacle(scene, doer, "hazard", "A sudden hazard"),
        _obstacle(scene, doer, "barrier", "A locked door"),
        *done_to(helpable, "help", "Someone gets a bonus die", give_help),
        *done_to(foes, "delay", "Someone loses actions", _delay, actions),
        *done_to(drivers, "dent", "A vehicle is damaged", take_damage, damage),
        *done_to(selves, "lose", "Someone hides, or loses the trail", _lose),
        *_clearing(scene),
    ]


def give_help(scene: Scene, table: Table, runner: Runner) -> None:
    runner.helped = min(MOST_DICE, runner.helped + 1)
    table.tell("helped", who=runner)


def _delay(scene: Scene, table: Table, runner: Runner, actions: int) -> None:
    lose_actions(table, runner, actions)


def _lose(scene: Scene, table: Table, runner: Runner) -> None:
    if runner.side is QUARRY:
        fates.depart(scene, table, runner, "escaped", "hid", "lost")
    else:
        fates.depart(scene, table, runner, "left-behind", "lost-trail", "lost")


def _label(location: Location) -> str:
    """It says what a new hazard or barrier would replace."""
    now = "" if location.kind == CLEAR else f", now a {KINDS[location.kind]}"
    number = f" ({location.number})" if location.name else ""
    return place_name(location.number, location.name) + number + now


def _where(scene: Scene, numbers: list[int], usual: int) -> One:
    labels = [_label(scene.location(number)) for number in numbers]
    return One("at", "On the way into", labels, labels[numbers.index(usual)], keys=numbers)


def _obstacle(scene: Scene, doer: Runner, kind: str, label: str) -> Option:
    """By default it is just behind a quarry, and just ahead of the hindmost quarry otherwise."""
    places = [scene.where(one) for one in scene.runners if one.is_running()]
    quarry = [scene.where(one) for one in scene.runners if one.runs_for(QUARRY)]
    numbers = list(range(min(places), scene.goal + 1))
    usual = scene.where(doer) if doer.runs_for(QUARRY) else min(quarry) + 1
    titles = [title_of(skill) for skill in scene.settings.skills]
    check = title_of("dex" if kind == "hazard" else "str")
    blanks: list[Field] = [
        Text("what", "What to call it", ""),
        _where(scene, numbers, usual),
        One("check", "Check", titles, check, keys=list(range(len(titles)))),
        One("difficulty", "Difficulty", list(LEVELS[1:4]), LEVELS[1]),
    ]
    if kind == "hazard":
        blanks.append(
            One("damage", "Damage on a failure", _DAMAGES, _DAMAGES[0], keys=["", *_DAMAGES[1:]])
        )
    else:
        blanks.append(Number("hp", "Hit points, or 0 if it cannot be broken", 0, MAX_HP, 5))
    return Option(kind, label, fields=blanks, act=partial(_obstruct, kind))


def _obstruct(
    kind: str, scene: Scene, table: Table, what: str, at: int, check: int, **keys: object
) -> None:
    given = {key: value for key, value in keys.items() if value}
    location = scene.rebuilt(at, [check], {"kind": kind, **given})
    location.sudden = what
    scene.change(location)
    table.tell(f"new-{kind}", **location.facts())


def _clearing(scene: Scene) -> list[Option]:
    numbers = [location.number for location in scene.route if location.kind != CLEAR]
    if not numbers:
        return []
    where = _where(scene, numbers, numbers[0])
    return [Option("clear", "A hazard or barrier is gone", fields=[where], act=_clear)]


def _clear(scene: Scene, table: Table, at: int) -> None:
    scene.change(scene.location(at).cleared())
    table.tell("cleared", at=at, place=scene.location(at).name)
