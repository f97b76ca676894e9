"""The complication that opens a turn."""

from dataclasses import replace
from typing import Final

from hotfoot.engine.checks import roll_entry
from hotfoot.engine.parts import QUARRY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.skills import on_a_button
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.dashes.rules import rolls
from hotfoot.rulebooks.dashes.rules.harm import hurt
from hotfoot.rulebooks.dashes.rules.rolls import FOR_TROUBLE
from hotfoot.rulebooks.dashes.rules.state import Runner, Scene, Trouble
from hotfoot.rulebooks.dashes.wording import effects_of

TAKE_IT: Final = -1
INSPIRATION: Final = -2


def meet_complication(scene: Scene, table: Table, runner: Runner) -> None:
    trouble = _roll_one(scene, table, runner)
    if trouble is None:
        return
    scene.dc, scene.rival = trouble.dc, None
    has_a_say = len(trouble.checks) > 0 or may_inspire(runner, trouble)
    approach = table.choose(APPROACH, runner) if has_a_say else TAKE_IT
    if not runner.is_running():
        return
    if approach == INSPIRATION:
        rolls.spend_inspiration(table, runner)
        if not scene.settings.old:
            meet_complication(scene, table, runner)
        elif table.listening:
            table.tell("cancelled", who=runner, name=trouble.name)
        return
    checked = approach != TAKE_IT
    passed = checked and rolls.passes(
        scene, table, runner, scene.settings.rolls[approach], FOR_TROUBLE
    )
    if not passed and runner.is_running():
        _suffer(scene, table, runner, trouble)
    if trouble.cover and (passed or not checked) and runner.runs_for(QUARRY):
        runner.unseen = True
        if table.listening:
            table.tell("unseen", who=runner)


def may_inspire(runner: Runner, trouble: Trouble) -> bool:
    return runner.inspiration > 0 and trouble.hinders


def _roll_one(scene: Scene, table: Table, runner: Runner) -> Trouble | None:
    faces = scene.settings.faces
    scene.trouble = None
    if not faces:
        return None
    trouble = faces[table.roll(scene.settings.die, COMPLICATION, runner) - 1]
    if not runner.is_running():
        return None
    scene.trouble = trouble
    if table.listening:
        kind = "met" if trouble.checks or trouble.hinders else "clear"
        table.tell(kind, who=runner, name=trouble.name, text=trouble.text or None)
    return trouble


def _ask_for_complication(scene: Scene, runner: Runner) -> Prompt:
    faces = scene.settings.faces
    return Prompt(
        f"What lies in {runner.name}'s way?",
        entry=roll_entry(scene.settings.die),
        rule=rolls.PURPOSES[FOR_TROUBLE].rule,
        routine=faces[0] is faces[-1],
    )


COMPLICATION: Final[Question[Runner, int]] = Question("complication", _ask_for_complication)


def _ask_for_approach(scene: Scene, runner: Runner) -> Prompt:
    trouble, old = scene.trouble, scene.settings.old
    assert trouble is not None
    options = [
        replace(option, label=on_a_button(trouble.phrases.get(option.label, ""), option.label))
        for option in rolls.approaches(scene, runner, trouble.checks, FOR_TROUBLE)
    ]
    options = options or [Option("take", "Take what comes", TAKE_IT, "No roll")]
    inspired = may_inspire(runner, trouble)
    if inspired:
        label = "Spend inspiration to " + ("avoid it" if old else "go another way")
        detail = "Get past with no roll" if old else "It may be clear, or it may be worse"
        options.append(Option("inspiration", label, INSPIRATION, detail))
    # The checks differ only in their chance, so the Master's characters take the likeliest.
    prompt = Prompt("", options=options, routine=len(options) == 1 or not (runner.hero or inspired))
    prompt = rolls.worded(scene, runner, FOR_TROUBLE, "{trouble}: how does {who} get past?", prompt)
    if not trouble.checks:
        return replace(prompt, stakes=f"No roll can help: you {effects_of(trouble)}.")
    cover = " Pass, and get a chance to hide." if trouble.cover and runner.side is QUARRY else ""
    return replace(prompt, stakes=prompt.stakes + cover)


APPROACH: Final[Question[Runner, int]] = Question("approach", _ask_for_approach)
"""The number of a roll, or TAKE_IT or INSPIRATION."""


def _suffer(scene: Scene, table: Table, runner: Runner, trouble: Trouble) -> None:
    scene.lost = trouble.lose
    if trouble.prone:
        scene.lost += runner.speed() // 2
    scene.stopped = trouble.stop
    if table.listening and (scene.lost or trouble.stop):
        kind = "stopped" if trouble.stop else "fell" if trouble.prone else "slowed"
        table.tell(kind, who=runner, feet=scene.lost)
    if trouble.damage is not None:
        damage = table.roll(trouble.damage, DAMAGE, runner)
        if runner.is_running():
            hurt(scene, table, runner, damage)


def _ask_for_damage(scene: Scene, runner: Runner) -> Prompt:
    assert scene.trouble is not None and scene.trouble.damage is not None
    return Prompt(
        f"{scene.trouble.name}: how much damage does {runner.name} take?",
        entry=roll_entry(scene.trouble.damage),
        stakes=f"{runner.name} has {runner.hp} hit points, and drops out at 0.",
    )


DAMAGE: Final[Question[Runner, int]] = Question("damage", _ask_for_damage)
