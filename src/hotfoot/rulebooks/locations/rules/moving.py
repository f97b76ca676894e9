"""Going on: clear ground, hazards, barriers, breaking them, and driving flat out."""

from dataclasses import replace
from functools import cache
from typing import Final

from hotfoot.engine import fates
from hotfoot.engine.chance import Dice
from hotfoot.engine.checks import roll_entry
from hotfoot.engine.parts import QUARRY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.skills import on_a_button
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.locations.rules import rolls
from hotfoot.rulebooks.locations.rules.route import BARRIER, CLEAR, HAZARD, Location, target
from hotfoot.rulebooks.locations.rules.setbacks import D3, roll_lost_actions, take_damage, wreck
from hotfoot.rulebooks.locations.rules.state import Runner, Scene
from hotfoot.rulebooks.locations.scenario import MAX_BUILD
from hotfoot.rulebooks.locations.skills import key_of, title_of
from hotfoot.rulebooks.locations.wording import dice_words, obstacle_name, stakes_of

FLAT_OUT: Final = 5
"""The most locations that a driver can cover with one action."""
_BLOWS: Final = [D3] + [Dice([10] * build) for build in range(1, MAX_BUILD + 1)]
RULES: Final = [
    "Each action moves a runner on one location. Unspent actions are not kept.",
    "A runner gets past a hazard whatever they roll, but a failure costs 1 to 3 actions. Before"
    " rolling, they may spend one or two more actions for as many bonus dice. Each is another tens"
    " die, and the best counts.",
    "Only a success passes a barrier, and each try takes an action. One that is broken is clear"
    " ground for everyone.",
]
"""By the kind of location."""


def go_on(scene: Scene, table: Table, runner: Runner, check: int) -> None:
    ahead = scene.ahead_of(runner)
    if ahead.kind == CLEAR:
        cross_clear_ground(scene, table, runner, 1)
    else:
        _attempt(scene, table, runner, ahead.checks[check])


def cross_clear_ground(scene: Scene, table: Table, runner: Runner, locations: int) -> None:
    runner.at += locations
    if table.listening:
        place = scene.location(runner.at).name
        table.tell("drove" if runner.is_driver() else "ran", who=runner, at=runner.at, place=place)
    describe(scene, table, runner.at)
    _arrive(scene, table, runner)


def describe(scene: Scene, table: Table, number: int) -> None:
    """Each location's text is read once, when somebody first comes to it."""
    while scene.described < number:
        scene.described += 1
        if table.listening:
            location = scene.location(scene.described)
            if scene.dealt:
                table.tell("came-to", place=location.name, text=location.text)
            elif location.text:
                table.tell("described", text=location.text)


def _arrive(scene: Scene, table: Table, runner: Runner) -> None:
    if runner.at == scene.goal and runner.side is QUARRY:
        fates.depart(scene, table, runner, "escaped", "got-away", "safe")


def _attempt(scene: Scene, table: Table, runner: Runner, skill: int) -> bool:
    scene.facing = ahead = scene.ahead_of(runner)
    rolls.roll(table, CHECK, runner, skill, ahead.difficulty, extra_dice(scene, runner))
    runner.care = 0
    if _is_moot(scene, runner):
        return runner.at >= ahead.number
    is_hazard = ahead.kind == HAZARD
    to_win = "A failure loses 1 to 3 actions." if is_hazard else "A failure stays at the barrier."
    passed = rolls.reaches(table, runner, ahead.difficulty, to_win)
    if table.listening:
        kind = "passed" if passed else "stumbled" if is_hazard else "stopped"
        rolls.tell_roll(scene, table, kind, runner, difficulty=ahead.difficulty, **ahead.facts())
    damage = 0
    if not passed and ahead.damage is not None:
        damage = table.roll(ahead.damage, DAMAGE, runner)
    if passed or is_hazard:
        runner.at += 1
    if damage:
        take_damage(scene, table, runner, damage)
    _arrive(scene, table, runner)
    if is_hazard and not passed and runner.is_running():
        roll_lost_actions(table, runner)
    return passed


def _is_moot(scene: Scene, runner: Runner) -> bool:
    """While the check was open, the Master moved them or took them out."""
    return runner.at + 1 != scene.facing.number or not runner.is_running()


def extra_dice(scene: Scene, runner: Runner) -> int:
    return runner.care - scene.penalty if scene.ahead_of(runner).kind == HAZARD else 0


def chance_ahead(scene: Scene, runner: Runner, skill: int, more_dice: int = 0) -> float:
    dice = rolls.net_dice(runner, extra_dice(scene, runner) + more_dice)
    return rolls.chance(runner.value(skill), scene.ahead_of(runner).difficulty, dice)


def best_check(runner: Runner, location: Location) -> int:
    """Its place among the location's checks."""
    best = 0
    for check in range(1, len(location.checks)):
        if runner.value(location.checks[check]) > runner.value(location.checks[best]):
            best = check
    return best


def approaches(scene: Scene, runner: Runner) -> list[Option]:
    """The checks for the location ahead, best first. Each one's value is its place among them."""
    checks, options = scene.ahead_of(runner).checks, []
    dice = dice_words(rolls.net_dice(runner, extra_dice(scene, runner)))
    for skill in sorted(checks, key=lambda one: -runner.value(one)):
        name, check = scene.settings.skills[skill], checks.index(skill)
        odds = percent(chance_ahead(scene, runner, skill))
        most = target(runner.value(skill), scene.ahead_of(runner).difficulty)
        detail = f"Needs {most} or less{dice} · {odds}"
        phrase = scene.ahead_of(runner).phrases.get(name)
        label = on_a_button(phrase, title_of(name)) if phrase else f"Go on with {title_of(name)}"
        options.append(Option(f"go-{key_of(name)}", label, check, detail, saved_as=f"go#{check}"))
    return options


def _ask_for_check(scene: Scene, runner: Runner) -> Prompt:
    ahead = scene.facing
    text = f"{runner.name} tries to get past {obstacle_name(ahead)}."
    prompt = rolls.roll_prompt(
        scene, runner, ahead.difficulty, text, stakes_of(ahead), RULES[ahead.kind]
    )
    return replace(prompt, routine=_is_moot(scene, runner))


def _ask_for_damage(scene: Scene, runner: Runner) -> Prompt:
    dice = scene.ahead_of(runner).damage
    assert dice is not None
    return Prompt(f"How much damage does {runner.name} take?", entry=roll_entry(dice))


CHECK: Final[Question[Runner, int]] = Question("check", _ask_for_check)
DAMAGE: Final[Question[Runner, int]] = Question("damage", _ask_for_damage)


def open_road(scene: Scene, runner: Runner) -> int:
    """How far a driver could go flat out, which is never through a barrier."""
    locations, most = 0, min(FLAT_OUT, scene.goal - runner.at)
    while locations < most and scene.location(runner.at + locations + 1).kind != BARRIER:
        locations += 1
    return locations


def penalty_for(locations: int) -> int:
    return locations // 2


def go_flat_out(scene: Scene, table: Table, driver: Runner, locations: int) -> None:
    if table.listening:
        table.tell("flat-out", who=driver, locations=locations)
    scene.penalty, end = penalty_for(locations), driver.at + locations
    while driver.at < end and driver.is_running():
        ahead = scene.ahead_of(driver)
        if ahead.kind == CLEAR:
            cross_clear_ground(scene, table, driver, clear_ground(scene, driver, end - driver.at))
            continue
        describe(scene, table, ahead.number)
        check = table.choose(APPROACH, driver) if len(ahead.checks) > 1 else 0
        if not _attempt(scene, table, driver, ahead.checks[check]):
            break
    scene.penalty = 0


def clear_ground(scene: Scene, runner: Runner, most: int) -> int:
    """How many locations in a row are clear ahead of them."""
    locations, most = 0, min(most, scene.goal - runner.at)
    while locations < most and scene.location(runner.at + locations + 1).kind == CLEAR:
        locations += 1
    return locations


def _ask_for_approach(scene: Scene, driver: Runner) -> Prompt:
    ahead = scene.ahead_of(driver)
    return Prompt(
        f"{driver.name} comes flat out at {obstacle_name(ahead)}.",
        options=approaches(scene, driver),
        stakes=stakes_of(ahead),
        rule="Flat out, each hazard has a penalty die, or two if the move is of 4 or 5 locations."
        " A failure ends the move.",
    )


APPROACH: Final[Question[Runner, int]] = Question("approach", _ask_for_approach)


def blow_dice(runner: Runner) -> Dice:
    return _BLOWS[runner.build]


def chance_to_break(runner: Runner, hp: int) -> float:
    return _chances_of_at_least(runner.build)[min(hp, blow_dice(runner).highest + 1)]


@cache
def _chances_of_at_least(build: int) -> list[float]:
    dice = _BLOWS[build]
    ways = [0] * dice.lowest + dice.ways() + [0]
    return [sum(ways[damage:]) / sum(ways) for damage in range(len(ways))]


def break_barrier(scene: Scene, table: Table, runner: Runner) -> None:
    barrier = scene.ahead_of(runner)
    broke = strike(scene, table, runner, table.roll(blow_dice(runner), BLOW, runner))
    if runner.is_driver() and broke:
        take_damage(scene, table, runner, barrier.hp // 2)
    elif runner.is_driver():
        wreck(scene, table, runner)


def strike(scene: Scene, table: Table, runner: Runner, damage: int) -> bool:
    barrier = scene.ahead_of(runner)
    left = barrier.after_blow(damage)
    scene.change(left)
    if table.listening:
        kind = "broke" if left.kind == CLEAR else "battered"
        table.tell(kind, who=runner, damage=damage, hp=left.hp, **barrier.facts())
    return left.kind == CLEAR


def _ask_for_blow(scene: Scene, runner: Runner) -> Prompt:
    barrier = scene.ahead_of(runner)
    return Prompt(
        f"How much damage does {runner.name} do to {obstacle_name(barrier)}?",
        entry=roll_entry(blow_dice(runner)),
        stakes=f"It needs {barrier.hp} or more to break.",
        rule=RULES[BARRIER],
    )


BLOW: Final[Question[Runner, int]] = Question("blow", _ask_for_blow)
