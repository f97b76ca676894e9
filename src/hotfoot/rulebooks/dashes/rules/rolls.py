"""The d20: advantage and disadvantage, the chance of a roll, and inspiration's second try."""

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.chance import HIGHEST, LOWEST, Dice
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.dashes.d20 import D20Check
from hotfoot.rulebooks.dashes.rules import exhaustion
from hotfoot.rulebooks.dashes.rules.state import Roll, Runner, Scene
from hotfoot.rulebooks.dashes.wording import effects_of, roll_in_words

D20: Final = Dice([20])
ADVANTAGE: Final = Dice([20, 20], keep=HIGHEST)
DISADVANTAGE: Final = Dice([20, 20], keep=LOWEST)
_BOOST: Final = 25
"""The most that spells and features are taken to add to a typed total."""

FOR_ORDER: Final = 0
FOR_TROUBLE: Final = 1
FOR_WIND: Final = 2
TO_GRAB: Final = 3
TO_BREAK_FREE: Final = 4
TO_HIDE: Final = 5


@final
class Purpose:
    """How a roll is put to the table. Its key goes into saves."""

    def __init__(self, key: str, text: str, stakes: str, rule: str, reason: str = "") -> None:
        self.key = key
        self.text = text
        self.stakes = stakes
        self.rule = rule
        self.reason = reason


_GRABS: Final = (
    "Once everyone has moved, a pursuer may grab anyone they have caught up with. In the 2024"
    " edition, breaking free needs 8 + the pursuer's Strength + proficiency. In 2014 it must match"
    " the pursuer's Athletics roll."
)
PURPOSES: Final = [
    Purpose(
        "order",
        "{who} rolls initiative.",
        "",
        "Initiative is rolled once. Distances count only when everyone has moved.",
        "The highest goes first.",
    ),
    Purpose(
        "trouble",
        "{trouble}: {who} rolls {roll} to get past.",
        "If you fail, you {effects}.",
        "After the first turn of the chase, something may be in a runner's way. They pick a way"
        " past and roll for it, and pay the price only if they fail.",
    ),
    Purpose(
        "wind",
        "{who} is short of breath, and rolls {roll}.",
        "Fail, and gain a level of exhaustion, which makes running and rolling harder.",
        "The first 3 + Constitution Dashes are free. Each later one needs a Constitution roll, and"
        " a runner whose speed falls to 0 is out.",
    ),
    Purpose(
        "grab",
        "{who} rolls {roll} to grab {rival}.",
        "{rival} must match the total, or be caught.",
        _GRABS,
        "The higher, the harder it is to break free.",
    ),
    Purpose("free", "{who} rolls {roll} to break free of {rival}.", "Fail, and be caught.", _GRABS),
    Purpose(
        "hide",
        "{who} is out of sight, and rolls {roll} to hide.",
        "Pass, and get away. Fail, and the chase goes on.",
        "Whoever ends the round out of the pursuers' sight gets away if their Stealth roll is"
        " higher than every pursuer's passive Perception.",
        "to fool the sharpest eyes",
    ),
]


def dice_for(scene: Scene, runner: Runner, roll: Roll, purpose: i64) -> Dice:
    better = runner.advantage
    worse = runner.disadvantage or exhaustion.gives_disadvantage(
        runner.sheet.old, runner.exhaustion, roll.is_save
    )
    if purpose == TO_HIDE:
        better = better or scene.settings.good_hiding
        worse = worse or scene.settings.poor_hiding or scene.tracked()
    return D20 if better == worse else ADVANTAGE if better else DISADVANTAGE


def ways_to_pass(scene: Scene, runner: Runner, roll: Roll, purpose: i64, dc: i64) -> i64:
    """Out of 400."""
    faces: i64 = max(0, min(20, 21 + runner.modifier(roll) - dc))
    dice = dice_for(scene, runner, roll, purpose)
    return 20 * faces if dice is D20 else faces * (40 - faces if dice is ADVANTAGE else faces)


def total_of(scene: Scene, table: Table, runner: Runner, roll: Roll, purpose: i64) -> i64:
    scene.roll, scene.purpose, scene.dice = roll, purpose, dice_for(scene, runner, roll, purpose)
    runner.advantage = runner.disadvantage = False
    return table.roll(scene.dice, D20_ROLL, runner) + runner.modifier(roll)


def passes(scene: Scene, table: Table, runner: Runner, roll: Roll, purpose: i64) -> bool:
    """Against `scene.dc`. The runner may leave the chase while it is asked."""
    if _judge(scene, table, runner, total_of(scene, table, runner, roll, purpose)):
        return True
    if scene.settings.old or not runner.inspiration or not runner.is_running():
        return False
    # With advantage both dice failed, so only the one that is rolled again can help.
    scene.dice = D20 if scene.dice is ADVANTAGE else scene.dice
    hopeless = 20 + runner.modifier(roll) < scene.dc
    if hopeless or not table.choose(REROLL, runner) or not runner.is_running():
        return False
    spend_inspiration(table, runner)
    die = table.roll(scene.dice, D20_ROLL, runner)
    return _judge(scene, table, runner, die + runner.modifier(roll))


def spend_inspiration(table: Table, runner: Runner) -> None:
    runner.inspiration = 0
    if table.listening:
        table.tell("inspired", who=runner)


def _judge(scene: Scene, table: Table, runner: Runner, total: i64) -> bool:
    if table.listening and runner.is_running():
        table.tell(
            "passed" if total >= scene.dc else "failed",
            who=[runner, scene.rival] if scene.rival else runner,
            runner=runner,
            purpose=PURPOSES[scene.purpose].key,
            roll=scene.roll.key,
            total=table.if_rolled(total),
            difficulty=scene.dc,
        )
    return total >= scene.dc


def check_with(
    runner: Runner, title: str, own: int, dice: Dice, target: int | None, reason: str = ""
) -> D20Check:
    """`own` is the modifier on their sheet."""
    penalty: int = exhaustion.penalty(runner.sheet.old, runner.exhaustion)
    return D20Check(dice, target, [(title, own), ("exhaustion", -penalty)], reason, boost=_BOOST)


def check_of(runner: Runner, roll: Roll, dice: Dice, purpose: int, dc: int) -> D20Check:
    own = runner.sheet.modifiers[roll.number]
    target = None if purpose in (FOR_ORDER, TO_GRAB) else dc
    return check_with(runner, roll.title, own, dice, target, PURPOSES[purpose].reason)


def approaches(scene: Scene, runner: Runner, rolls: list[Roll], purpose: int) -> list[Option]:
    """The likeliest comes first. The rule receives the roll's number."""
    options = []
    for roll in sorted(rolls, key=lambda one: -ways_to_pass(scene, runner, one, purpose, scene.dc)):
        check = check_of(runner, roll, dice_for(scene, runner, roll, purpose), purpose, scene.dc)
        options.append(Option(roll.key, roll.title, roll.number, check.prospect))
    return options


def worded(scene: Scene, runner: Runner, purpose: int, template: str, prompt: Prompt) -> Prompt:
    """The prompt with this text, and the stakes and the rule of the roll's purpose."""
    trouble, rival, words = scene.trouble, scene.rival, PURPOSES[purpose]
    facts = {
        "who": runner.name,
        "roll": roll_in_words(scene.roll.key),
        "rival": rival.name if rival else "",
        "trouble": trouble.name if trouble else "",
        "effects": effects_of(trouble) if trouble else "",
    }
    return replace(
        prompt,
        text=template.format(**facts),
        stakes=words.stakes.format(**facts),
        rule=words.rule,
        reveals=[rival.name] if rival else [],
    )


def _in_hand(scene: Scene, runner: Runner) -> D20Check:
    return check_of(runner, scene.roll, scene.dice, scene.purpose, scene.dc)


def _ask_for_roll(scene: Scene, runner: Runner) -> Prompt:
    prompt = _in_hand(scene, runner).prompt("")
    return worded(scene, runner, scene.purpose, PURPOSES[scene.purpose].text, prompt)


D20_ROLL: Final[Question[Runner, int]] = Question("d20", _ask_for_roll)


def _ask_to_reroll(scene: Scene, runner: Runner) -> Prompt:
    options = [
        Option("keep", "Keep the failure", False, "Saves inspiration for later"),
        Option("reroll", "Spend inspiration to roll again", True, _in_hand(scene, runner).prospect),
    ]
    text = "{who} tries {roll}, and fails. Spend inspiration?"
    return worded(scene, runner, scene.purpose, text, Prompt("", options=options))


REROLL: Final[Question[Runner, bool]] = Question("reroll", _ask_to_reroll)
