"""Turning action cards, for a check or for damage."""

from typing import Final

from mypy_extensions import i64

from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import NO_CARD, Question, Table
from hotfoot.rulebooks.hazards.plain_words import needs, what_it_takes
from hotfoot.rulebooks.hazards.real_cards import check_entry, damage_entry
from hotfoot.rulebooks.hazards.rules.cards import FAILED, ActionCard, Damage, Skill
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene


def turn_card(scene: Scene, table: Table, question: Question[Team, int], team: Team) -> ActionCard:
    return take_card(scene, table.draw(scene.action_deck, question, team))


def take_card(scene: Scene, number: i64) -> ActionCard:
    if number == NO_CARD:
        assert scene.rolled is not None
        return scene.rolled
    scene.action_deck.take(number)
    return scene.settings.action_deck[number]


def bumps_of(scene: Scene, card: ActionCard, skill: Skill, modifier: i64, tn: i64) -> i64:
    if card.stated is not None:
        return card.stated
    margin = card.best_for(skill) + modifier - tn
    if margin < 0 or card.critical:
        return FAILED
    return margin // scene.settings.bump


def chance_of(scene: Scene, skill: Skill, modifier: int, tn: int, tries: int) -> float:
    """Of at least one success in so many of the cards not yet turned."""
    pile, deck = scene.action_deck, scene.settings.action_deck
    failing = [n for n in range(pile.size) if bumps_of(scene, deck[n], skill, modifier, tn) < 0]
    left = pile.left
    failing_left = sum([1 for n in failing if pile.has(n)])
    all_fail = 1.0
    for _ in range(tries):
        all_fail *= max(0, failing_left) / left
        left, failing_left = left - 1, failing_left - 1
        if left == 0:
            left, failing_left = pile.size, len(failing)
    return 1 - all_fail


def ask_for_card(
    scene: Scene,
    text: str,
    named: str,
    skill: Skill,
    tn: int,
    *,
    modifier: int = 0,
    why: str = "",
    stakes: str = "",
    rule: str = "",
    most_bumps: int = 2,
) -> Prompt:
    """`named` is the skill. A stated result may have up to `most_bumps`."""
    return Prompt(
        text,
        entry=check_entry(scene, skill, needs(tn), modifier, most_bumps),
        why=why or what_it_takes(tn, named, skill, modifier),
        chance=chance_of(scene, skill, modifier, tn, 1),
        stakes=stakes,
        rule=rule,
    )


def reading(card: ActionCard, skill: Skill, modifier: i64, tn: i64) -> dict[str, object]:
    """A check's figures, for an event."""
    turned = None if card.impulse == NO_CARD else card.impulse
    if card.critical:
        return {"turned": turned, "critical": True}
    if card.stated is not None:
        return {"tn": tn}
    return {"turned": turned, "best": card.best[skill.slot], "modifier": modifier or None, "tn": tn}


def turn_damage(scene: Scene, table: Table, damage: Damage, victim: Runner, times: i64 = 1) -> i64:
    scene.damage, scene.damage_times, scene.damage_sum = damage, times, 0
    for time in range(1, times + 1):
        scene.damage_time = time
        is_extra = True
        while is_extra:
            number = table.draw(scene.action_deck, DAMAGE_CARD, victim)
            if scene.has_left(victim):
                return 0
            card = take_card(scene, number)
            scene.damage_sum += card.total_for(damage)
            is_extra = card.extra
            if table.listening:
                _tell_damage(scene, table, card, damage, victim)
    return scene.damage_sum


def _tell_damage(
    scene: Scene, table: Table, card: ActionCard, damage: Damage, victim: Runner
) -> None:
    who, dice = [victim, scene.shooter or victim], damage.as_dice()
    faces = card.columns[damage.column - 1][: 1 if card.impulse == NO_CARD else damage.values]
    table.tell("damage-card", who=who, dice=dice, faces=faces, total=scene.damage_sum)
    if card.extra:
        table.tell("extra-card", card=card.impulse, damage=scene.damage_sum)


def _ask_for_damage(scene: Scene, victim: Runner) -> Prompt:
    damage = scene.damage
    assert damage is not None
    times = f", {scene.damage_time} of {scene.damage_times}" if scene.damage_times > 1 else ""
    so_far = f", on top of {scene.damage_sum} so far" if scene.damage_sum else ""
    return Prompt(
        f"Roll the damage to {victim.name}{times}.",
        entry=damage_entry(scene, damage),
        why=f"{damage.as_dice()} damage{so_far}",
        reveals=[scene.shooter.name] if scene.shooter else [],
    )


DAMAGE_CARD: Final[Question[Runner, int]] = Question("damage-card", _ask_for_damage)
