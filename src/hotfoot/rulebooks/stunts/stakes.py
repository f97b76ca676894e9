"""What a stunt may gain and what it risks, in words."""

from hotfoot.engine.checks import Check
from hotfoot.engine.story import count, percent
from hotfoot.rulebooks.stunts.rules.grades import FAIL, GRADES, PARTIAL, rush_moves, shift_spaces
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.scenario import Ability


def in_brief(scene: Scene, test: Check, stunt: Ability, actions: int, named: str) -> str:
    """For a button. `named` is what the place offers, if anything."""
    passing = [grade for grade in _possible(test) if grade != FAIL] or [PARTIAL]
    least, most = (_spaces(scene, stunt, grade, actions) for grade in (passing[0], passing[-1]))
    spaces = f"{least} to " * (least < most) + count(most, "space")
    chance = percent(test.chance or 0)
    if stunt != "rush":
        gain = "set rivals back" if stunt == "obstruct" else "bring your side on"
        return f"{chance} to {gain} {spaces}, or else nothing" + f" · {named}" * bool(named)
    befalls = percent(test.chances[GRADES[FAIL]] + test.chances[GRADES[PARTIAL]])
    dice = _damage_dice(scene)
    cost = f"up to {dice} damage" if dice else "no damage"
    gain = f"{chance} to gain {spaces}, or else {_spaces(scene, stunt, FAIL, actions)}"
    return f"{gain} · {befalls} risk: {named or 'a mishap'}, {cost}"


def in_full(scene: Scene, test: Check) -> str:
    """Of the stunt under way, for each grade that the dice can give."""
    stunt, target = scene.stunt, scene.difficulty_now()
    verb = "they lose" if stunt == "obstruct" else "gain"
    sentences = []
    for grade in _possible(test):
        spaces = _spaces(scene, stunt, grade, scene.spent)
        result = f"{verb} {count(spaces, 'space')}" if spaces else "nothing happens"
        if stunt == "rush" and grade <= PARTIAL:
            result += f" and take {'all' if grade == FAIL else 'half'} the risk"
        needs = target + (grade - 1) * scene.settings.grade_margin
        rolled = "Fail" if grade == FAIL else f"{GRADES[grade].title()} success, {needs} or more"
        sentences.append(f"{rolled}: {result}.")
    return " ".join(sentences)


def the_risk(scene: Scene) -> str:
    """A sentence on the Rush under way."""
    dice = _damage_dice(scene)
    cost = f"{dice} damage" if dice else "no damage"
    return f"The risk: {scene.described or 'a mishap'} ({cost})."


def _damage_dice(scene: Scene) -> str:
    dice = scene.testing().risk
    return str(dice) if dice and scene.active.crew.mortal else ""


def _possible(test: Check) -> list[int]:
    return [grade for grade, name in enumerate(GRADES) if test.chances[name]]


def _spaces(scene: Scene, stunt: Ability, grade: int, actions: int) -> int:
    if stunt == "rush":
        return rush_moves(grade, actions) * scene.active.crew.move
    return shift_spaces(scene.settings, grade, actions)
