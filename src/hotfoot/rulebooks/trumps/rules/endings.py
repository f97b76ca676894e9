"""Captures, the search, and how the chase ends."""

from dataclasses import replace
from typing import Final

from hotfoot.engine.checks import Check
from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import CAUGHT, ESCAPED, SPLIT, Question, Table
from hotfoot.rulebooks.trumps.rules.state import (
    CAUGHT_UP,
    D20,
    FAR_BEHIND,
    FOLLOWS,
    LEADS,
    LOST_THEM,
    NEAREST,
    Runner,
    Scene,
    Status,
)
from hotfoot.rulebooks.trumps.wording import behind

_SEARCH: Final = (
    "Once a chase, the pursuers who have just lost the trail roll their best Understanding against"
    " the quarry's worst Gymnast. A tie goes to the quarry."
)


def settle(scene: Scene, table: Table) -> None:
    lost = caught_up = False
    for runner in scene.runners:
        if runner.position == LOST_THEM and runner.runs_for(FOLLOWS):
            runner.leave("lost", scene.round)
            lost = True
        elif runner.position == CAUGHT_UP and runner.runs_for(FOLLOWS):
            runner.leave("captor", scene.round)
            caught_up = True
    if lost and table.listening:
        table.tell("lost", who=_just(scene, "lost"), quarry=NEAREST)
    if caught_up:
        _capture(scene, table)
    if not scene.has_running(LEADS):
        take_stock(scene, "run-down")
    elif not scene.has_running(FOLLOWS):
        if lost and scene.settings.search and not scene.searched:
            _search(scene, table)
        take_stock(scene, "lost" if lost else "hands-full")


def _capture(scene: Scene, table: Table) -> None:
    if table.listening:
        table.tell("captured", who=_just(scene, "captor"), leads=NEAREST)
    for runner in scene.runners:
        if runner.runs_in(NEAREST):
            runner.leave("caught", scene.round)


def _just(scene: Scene, status: Status) -> list[Runner]:
    return [one for one in scene.runners if one.left_in == scene.round and one.status == status]


def _search(scene: Scene, table: Table) -> None:
    scene.searched = True
    seekers, leads = _just(scene, "lost"), [one for one in scene.runners if one.runs_for(LEADS)]
    seeker = max(seekers, key=lambda one: one.sheet.understanding)
    hider = min(leads, key=lambda one: one.sheet.gymnast)
    scene.search_total = table.roll(D20, SEARCH_ROLL, seeker) + seeker.sheet.understanding
    if table.listening:
        table.tell("searched", who=seeker, total=scene.search_total)
    hiding = table.roll(D20, HIDE_ROLL, hider) + hider.sheet.gymnast
    found = scene.search_total > hiding
    if table.listening:
        table.tell("found" if found else "stayed-hidden", who=hider, total=table.if_rolled(hiding))
    if found:
        for runner in seekers:
            runner.status, runner.left_in, runner.position = "running", 0, FAR_BEHIND


def _ask_to_search(scene: Scene, seeker: Runner) -> Prompt:
    skill = [("Understanding", seeker.sheet.understanding)]
    check = Check(D20, None, skill, "the quarry's roll to hide", any_total=True)
    stakes = f"Roll higher, and the chase is on again, {behind(FAR_BEHIND)}."
    return check.prompt(f"{seeker.name} searches for the quarry.", stakes, _SEARCH)


def _ask_to_hide(scene: Scene, hider: Runner) -> Prompt:
    skill = [("Gymnast", hider.sheet.gymnast)]
    check = Check(D20, scene.search_total, skill, "to match the search", any_total=True)
    stakes = f"Pass, and you get away. Fail, and the pursuers are back, {behind(FAR_BEHIND)}."
    prompt = check.prompt(f"{hider.name} hides from the search.", stakes, _SEARCH)
    return replace(prompt, reveals=[seeker.name for seeker in _just(scene, "lost")])


SEARCH_ROLL: Final[Question[Runner, int]] = Question("search-roll", _ask_to_search)
HIDE_ROLL: Final[Question[Runner, int]] = Question("hide-roll", _ask_to_hide)


def give_up(scene: Scene, table: Table, runner: Runner) -> None:
    taken = runner.side is LEADS and scene.has_running(FOLLOWS)
    runner.leave("caught" if taken else "dropped-out", scene.round)
    table.tell("gave-in" if taken else "dropped-out", who=runner)
    take_stock(scene, "gave-up")


def _at_large(runner: Runner) -> bool:
    """A lead who drops out stays so until everyone has tested."""
    return runner.side is LEADS and runner.status in ("running", "dropped-out")


def take_stock(scene: Scene, reason: str) -> None:
    """End the chase if either side has nobody left."""
    at_large = any(_at_large(runner) for runner in scene.runners)
    if not (at_large and scene.has_running(FOLLOWS)):
        scene.end(ESCAPED if not has_captives(scene) else SPLIT if at_large else CAUGHT, reason)


def has_captives(scene: Scene) -> bool:
    return any(runner.status == "caught" for runner in scene.runners)


def aftermath(scene: Scene, table: Table) -> None:
    table.tell("ended", outcome=scene.outcome, reason=scene.reason)
    for one in scene.runners:
        if _at_large(one):
            one.leave("caught" if scene.outcome == CAUGHT else "escaped", scene.round)
        table.tell("fate", who=one, status=one.status, minute=one.left_in, health=one.health)
