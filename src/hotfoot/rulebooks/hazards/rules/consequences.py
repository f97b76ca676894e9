"""What failing a pursuit card costs."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from hotfoot.engine.chance import Dice
from hotfoot.engine.fields import Text, read_choice
from hotfoot.engine.notation import read_roll
from hotfoot.engine.prompts import Entry, Option, Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.hazards.rules.cards import Card
from hotfoot.rulebooks.hazards.rules.checks import (
    ask_for_card,
    bumps_of,
    reading,
    turn_card,
    turn_damage,
)
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.rules.teams import take_stock
from hotfoot.rulebooks.hazards.wording import thing


def suffer(scene: Scene, table: Table, team: Team, card: Card) -> None:
    speed, victim = team.speed, team.primary
    team.speed = card.speed_after_failing(speed)
    if table.listening and team.speed < speed:
        table.tell("slowed", who=team, speed=team.speed)
    if card.damage is None or card.is_wild:
        return
    times: i64 = 1
    if card.effect == "per-speed":
        times = speed
    damage = turn_damage(scene, table, card.damage, victim, times)
    if scene.has_left(victim):
        return
    if card.effect == "plus-speed":
        damage += speed
        if table.listening:
            table.tell("plus-speed", who=victim, speed=speed, total=damage)
    drain(scene, table, team, damage)
    if card.effect == "concussion":
        _concuss(scene, table, team.primary, damage)


def attack(scene: Scene, table: Table, team: Team, attacker: Card) -> None:
    card = turn_card(scene, table, ATTACK_CARD, team)
    skill, tn, victim = scene.settings.attack, scene.settings.attack_tn, team.primary
    hit = bumps_of(scene, card, skill, 0, tn) >= 0
    if table.listening:
        kind = "attack-hit" if hit else "attack-missed"
        table.tell(kind, who=victim, attacker=attacker.name, **reading(card, skill, 0, tn))
    if hit and attacker.damage is not None:
        damage = turn_damage(scene, table, attacker.damage, victim)
        if not scene.has_left(victim):
            drain(scene, table, team, damage)


def _ask_for_attack(scene: Scene, team: Team) -> Prompt:
    prompt = ask_for_card(
        scene,
        f"Roll for the attack on {team.primary.name}.",
        "the attack",
        scene.settings.attack,
        scene.settings.attack_tn,
        stakes="If it passes, the attack hits.",
        most_bumps=0,
    )
    assert prompt.entry is not None
    return replace(prompt, entry=replace(prompt.entry, is_check=False))  # It tests the attacker.


ATTACK_CARD: Final[Question[Team, int]] = Question("attack-card", _ask_for_attack)


def drop_item(scene: Scene, table: Table, team: Team) -> None:
    runner = team.primary
    if runner.items:
        lost = table.roll(Dice([len(runner.items)]), LOST_ITEM, runner) - 1
        if scene.has_left(runner):
            return
        item = runner.items[lost]
        runner.items = runner.items[:lost] + runner.items[lost + 1 :]
    else:
        item = table.choose(NAME_ITEM, team)
    if team.is_quarry:
        scene.facing.dropped = item
    if table.listening:
        table.tell("dropped", who=runner, item=item)


def _ask_what_is_lost(scene: Scene, runner: Runner) -> Prompt:
    items = [thing(item) for item in runner.items]

    def read(text: str) -> int:
        if text.strip().isdecimal():
            return read_roll(text, Dice([len(items)]))
        return items.index(read_choice(text, list(dict.fromkeys(items)))) + 1

    return Prompt(
        f"Roll for what {runner.name} drops.",
        entry=Entry(f"Roll a d{len(items)}. Type the roll, or the item.", read, items),
        why=", ".join([f"{n} {item}" for n, item in enumerate(items, 1)]),
        routine=len(items) == 1,
    )


def _ask_to_name_it(scene: Scene, team: Team) -> Prompt:
    named = Option(
        "name", "Name it", lambda item: item, fields=[Text("item", "What is dropped", "")]
    )
    return Prompt(f"Master, what does {team.primary.name} drop?", team.side.name, options=[named])


LOST_ITEM: Final[Question[Runner, int]] = Question("lost-item", _ask_what_is_lost)
NAME_ITEM: Final[Question[Team, str]] = Question("name-item", _ask_to_name_it)


def drain(scene: Scene, table: Table, team: Team, damage: i64) -> None:
    runner = team.primary
    runner.pool -= damage
    if table.listening:
        left = max(0, runner.pool)
        table.tell("drained", who=runner, damage=damage, pool=scene.course.pool, left=left)
    if runner.pool <= 0:
        scene.lose(team, "spent")


def _concuss(scene: Scene, table: Table, runner: Runner, damage: int) -> None:
    if table.listening:
        table.tell("concussed", who=runner, damage=damage)
    if runner.sheet.ct > 0:
        runner.ct -= damage
        if not scene.over:
            take_stock(scene, table)
