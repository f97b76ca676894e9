"""What the card being faced asks of the side that faces it, and how they choose to meet it."""

from typing import Final, Literal

from mypy_extensions import i64

from hotfoot.engine.checks import added_to
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question
from hotfoot.rulebooks.hazards import card_text
from hotfoot.rulebooks.hazards.plain_words import tries, what_it_takes
from hotfoot.rulebooks.hazards.rules.cards import CLEAR, Card, Skill
from hotfoot.rulebooks.hazards.rules.checks import ask_for_card, chance_of
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene

Approach = Literal["play", "one", "stop", "pass"]
"""Cards until one passes, one card, no more cards, or passing the card by."""

_RULE: Final = (
    "Each try is a fresh roll. Pursuers get time to react, equal to the gap. A strong success by "
    "the quarry makes the obstacle 1 harder for them, and halves that time; a great one makes it "
    "at least 2 harder, and leaves them no time."
)


def is_faced_by_size(scene: Scene) -> bool:
    return scene.facing.card.is_large and scene.facer.primary.sheet.large


def faced_card(scene: Scene) -> Card:
    card = scene.facing.card
    if is_faced_by_size(scene):
        return card.other
    return CLEAR if scene.own_draw and _is_only_for_the_quarry(card) else card


def _is_only_for_the_quarry(card: Card) -> bool:
    return card.is_break and (card.scene or card.effect == "leave")


def needs_no_check(card: Card) -> bool:
    return card.is_clear or card.is_reinforcements


def may_pass_by(scene: Scene, card: Card) -> bool:
    return card.optional and not scene.facing.scene


def uses_wild_skill(scene: Scene, card: Card) -> bool:
    return card.is_wild and _is_skill_picked(scene, card)


def _is_skill_picked(scene: Scene, card: Card) -> bool:
    """The one that a wild card names, which is used unasked by whoever has it."""
    if scene.using is not None:
        return scene.using == card.skill_key
    return card.skill_key in scene.facer.primary.sheet.skills


def skill_used(scene: Scene, card: Card) -> Skill:
    if scene.using is None and not card.is_wild:
        return scene.facer.primary.skill
    return _unusual_skill(scene, card)


def _unusual_skill(scene: Scene, card: Card) -> Skill:
    primary = scene.facer.primary
    if scene.stated_skill is not None and scene.using is not None:
        return scene.stated_skill
    if uses_wild_skill(scene, card):
        return primary.skill_named(card.skill_key)
    if scene.using is None or scene.using == scene.course.skill:
        return primary.skill
    return primary.skill_named(scene.using)


def _speed_added(scene: Scene, card: Card) -> i64:
    if uses_wild_skill(scene, card):
        return 0
    return scene.facer.speed


def _distance_bonus(scene: Scene, card: Card) -> i64:
    if scene.facer.is_quarry or scene.facing.slammed:
        return 0
    return bonus_at(scene.range, card, scene.facing.hardening)


def bonus_at(distance: i64, card: Card, hardening: i64) -> i64:
    if not card.distance or hardening > 1:
        return 0
    return distance // 2 if hardening == 1 else distance


def target_number(scene: Scene, card: Card) -> i64:
    if card.is_weather:
        return card.tn
    hardened = card.tn + scene.facing.hardening
    return hardened + _speed_added(scene, card) - _distance_bonus(scene, card)


def is_free(scene: Scene, card: Card, tn: i64) -> bool:
    """A success with no bumps and no card spent."""
    return scene.granted or (tn <= 0 and not scene.facer.is_quarry and not card.always_check)


def weather_penalty(scene: Scene, team: Team) -> i64:
    return -1 if scene.weather and not team.weatherproof else 0


def weather_modifier(scene: Scene, card: Card) -> i64:
    if card.is_weather or not scene.weather:
        return 0
    return weather_penalty(scene, scene.facer)


def _arithmetic(scene: Scene, card: Card) -> str:
    """As in "Fence 4 + speed 3". Empty if the card's own number is all there is."""
    terms = [
        ("made harder", scene.facing.hardening),
        ("speed", _speed_added(scene, card)),
        ("time to react", -_distance_bonus(scene, card)),
    ]
    base = f"{scene.facing.seen_as(card).name} {card.tn}"
    total = added_to(base, terms)
    return "" if card.is_weather or total == base else total


def _skill_name(scene: Scene, card: Card) -> str:
    key = scene.using or scene.course.skill
    return card.skill if uses_wild_skill(scene, card) else skill_title(key)


def _why(scene: Scene, card: Card) -> str:
    tn, reason = target_number(scene, card), _arithmetic(scene, card)
    modifier = weather_modifier(scene, card)
    why = what_it_takes(tn, _skill_name(scene, card), skill_used(scene, card), modifier, reason)
    return f"{why} for the weather" if modifier else why


def _ask_how(scene: Scene, card: Card, first_try: bool) -> Prompt:
    team, shown = scene.facer, scene.facing.seen_as(card).name
    name = team.primary.name
    text = f"{name} has clear ground." if card.is_clear else f"{name} faces {shown}."
    rule, go_on = " ".join([*card_text.special(card), _RULE]), [Option("go", "Go on", "play")]
    if needs_no_check(card):
        return Prompt(text, options=go_on, rule=rule, routine=True)
    tn = target_number(scene, card)
    if is_free(scene, card, tn):
        reason = "the Master allows it" if scene.granted else _arithmetic(scene, card)
        why = f"No roll needed ({reason})" if reason else "No roll needed"
        return Prompt(text, options=go_on, why=why, chance=1, rule=rule, routine=True)
    skill, modifier = skill_used(scene, card), weather_modifier(scene, card)
    one, every = [chance_of(scene, skill, modifier, tn, held) for held in (1, team.hand)]
    return Prompt(
        text if first_try else f"{name} is not past {shown} yet.",
        options=_approaches(team.hand, one, every, first_try and may_pass_by(scene, card), card),
        why=_why(scene, card),
        chance=every,
        stakes=_stakes(scene, card),
        rule=rule,
        routine=team.hand == 0 and not team.primary.items,
    )


def _approaches(hand: int, one: float, every: float, pass_by: bool, card: Card) -> list[Option]:
    passing = [Option("pass", "Pass it by", None, "safe, and uses no try")] if pass_by else []
    if hand == 0:
        return [*passing, Option("go", "Take what comes", "play", "no tries left, so it fails")]
    label = "Try until it works" if hand > 1 else "Use the last try"
    uses = f"uses up to {tries(hand)}" if hand > 1 else "leaves no tries"
    harmless = pass_by and not card_text.failure(card)
    return [
        Option("play", label, None, f"{percent(every)}, {uses}"),
        Option("one", "Try once", None, f"{percent(one)}, uses 1 try", unlisted=hand == 1),
        *passing,
        Option("stop", "Don't try", None, f"fail, but keep {tries(hand)}", unlisted=harmless),
    ]


def _stakes(scene: Scene, card: Card) -> str:
    if scene.facing.scene:
        return "Fail, and stop for this round. If the quarry gets out of sight again, it is gone."
    cost = card_text.failure(card)
    stakes = f"Fail, and {cost}." if cost else "Failing costs nothing."
    if card.scene and scene.facer.is_quarry:
        prize = "escape" if scene.out_of_sight() else "get out of sight"
        return f"Succeed, and {prize}. {stakes}"
    return stakes


def _ask_for_check(scene: Scene, team: Team) -> Prompt:
    card = scene.resolved
    spare = f"{tries(team.hand)} to spare." if team.hand else "The last try."
    return ask_for_card(
        scene,
        f"{team.primary.name} rolls for {scene.facing.seen_as(card).name}.",
        _skill_name(scene, card),
        skill_used(scene, card),
        target_number(scene, card),
        modifier=weather_modifier(scene, card),
        why=_why(scene, card),
        stakes=f"{spare} {_stakes(scene, card)}",
    )


FACE: Final[Question[Team, Approach]] = Question(
    "face", lambda scene, _: _ask_how(scene, faced_card(scene), True)
)
RETRY: Final[Question[Team, Approach]] = Question(
    "retry", lambda scene, _: _ask_how(scene, scene.resolved, False)
)
CHECK_CARD: Final[Question[Team, int]] = Question("check-card", _ask_for_check)
