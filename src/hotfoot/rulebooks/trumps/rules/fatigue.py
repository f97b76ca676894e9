"""The test that starts each minute, once a runner's free minutes are over."""

from dataclasses import replace
from typing import Final

from hotfoot.engine.checks import Check
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.trumps.rules.endings import take_stock
from hotfoot.rulebooks.trumps.rules.state import D20, FOLLOWS, LEADS, Runner, Scene

_RULE: Final = (
    "Once a runner tires, they roll Constitution each minute, and each roll needs more than the"
    " last. Whoever falls short loses that much health or drops out. Nobody can spend their last"
    " point of health."
)


def fatigue_grade(scene: Scene, runner: Runner) -> int:
    """Below 0 while they run free."""
    return scene.round - runner.free_until - 1


def tire(scene: Scene, table: Table) -> None:
    for runner in scene.runners:
        if runner.is_running() and fatigue_grade(scene, runner) >= 0:
            _test(scene, table, runner)
    # The tests are made at once, so a lead is caught only by a follow who got through theirs.
    if scene.has_running(FOLLOWS):
        for runner in scene.runners:
            if runner.side is LEADS and runner.status == "dropped-out":
                runner.status = "caught"
                if table.listening:
                    table.tell("overtaken", who=runner)
    take_stock(scene, "spent")


def _test(scene: Scene, table: Table, runner: Runner) -> None:
    total = table.roll(D20, FATIGUE_TEST, runner) + runner.sheet.constitution
    if _left_while_asked(runner):
        return
    difficulty = scene.settings.difficulty(fatigue_grade(scene, runner))
    if table.listening:
        kind = "kept-pace" if total >= difficulty else "flagged"
        table.tell(kind, who=runner, total=table.if_rolled(total), difficulty=difficulty)
    if total < difficulty:
        scene.shortfall = difficulty - total
        _pay_or_drop_out(scene, table, runner)


def _ask_for_test(scene: Scene, runner: Runner) -> Prompt:
    grade, skill = fatigue_grade(scene, runner), [("Constitution", runner.sheet.constitution)]
    target = scene.settings.difficulty(grade)
    check = Check(D20, target, skill, any_total=True)
    stakes = "Fall short, and you lose 1 health for each point that you miss by, or drop out."
    prompt = check.prompt(f"{runner.name} is tiring, and rolls to keep going.", stakes, _RULE)
    # How far a roll falls short matters, so a failure that is only stated is the middle one.
    failing = [roll for roll in range(D20.lowest, D20.highest + 1) if not check.passes(roll)]
    entry = check.entry
    stated = [
        replace(one, value=failing[len(failing) // 2]) if one.key == "fail" else one
        for one in entry.instead
    ]
    return replace(prompt, entry=replace(entry, instead=stated))


FATIGUE_TEST: Final[Question[Runner, int]] = Question("fatigue-test", _ask_for_test)


def _pay_or_drop_out(scene: Scene, table: Table, runner: Runner) -> None:
    damage = scene.shortfall
    pays = runner.can_take(damage) and table.choose(PUSH_ON, runner)
    if _left_while_asked(runner):
        return
    if pays:
        runner.health -= damage
        if table.listening:
            table.tell("pushed-on", who=runner, damage=damage, health=runner.health)
    else:
        runner.leave("dropped-out", scene.round)
        if table.listening:
            table.tell("dropped-out", who=runner)


def _ask_to_push_on(scene: Scene, runner: Runner) -> Prompt:
    fate = "caught" if runner.side is LEADS else "out of the chase"
    damage = scene.shortfall
    options = [Option("drop", "Drop out", False, f"keep your health, but be {fate}")]
    if runner.is_running() and runner.can_take(damage):
        detail = f"costs {damage} health, leaving {runner.health - damage}"
        options.insert(0, Option("run", "Run on", True, detail))
    return Prompt(
        f"Does {runner.name} run on?",
        options=options,
        why=f"The roll fell {damage} short.",
        stakes="Drop out and you are caught, unless every pursuer drops out too."
        if runner.side is LEADS
        else "Drop out and you cannot rejoin the chase.",
        rule=_RULE,
        routine=len(options) == 1,
    )


PUSH_ON: Final[Question[Runner, bool]] = Question("push-on", _ask_to_push_on)


def _left_while_asked(runner: Runner) -> bool:
    """While a question is open, they may give up or the Master may remove them."""
    return not runner.is_running()
