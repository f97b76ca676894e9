"""Running gunfights."""

from typing import Final, Literal, final

from hotfoot.engine.parts import NOBODY, Side
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.hazards.plain_words import tries, what_it_takes
from hotfoot.rulebooks.hazards.rules.checks import (
    ask_for_card,
    bumps_of,
    chance_of,
    reading,
    take_card,
    turn_damage,
)
from hotfoot.rulebooks.hazards.rules.runners import Runner, Weapon
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.rules.teams import take_stock

RUNNING_PENALTY: Final = -4

Stance = Literal["steady", "snap", "hold"]
Result = Literal["card", "miss", "hit", "wound", "fell"]


@final
class Shot:
    def __init__(self, shooter: Runner, target: Runner, steady: bool) -> None:
        self.shooter = shooter
        self.target = target
        self.steady = steady


def may_shoot(runner: Runner) -> bool:
    return runner.is_running() and not runner.has_shot and runner.sheet.weapon is not None


def first_gun(scene: Scene, side: Side) -> Runner | None:
    return next((one for one in scene.runners if one.side is side and may_shoot(one)), None)


def targets(scene: Scene, shooter: Runner) -> list[Runner]:
    """The other side's primary first."""
    primary = scene.other(scene.team(shooter.side)).primary
    others = [one for one in scene.runners if one.side is primary.side and one is not primary]
    return [primary] + [one for one in others if one.is_running() or one in (scene.exposed or [])]


def _weapon(runner: Runner) -> Weapon:
    assert runner.sheet.weapon is not None
    return runner.sheet.weapon


def _modifier(shooter: Runner, steady: bool) -> int:
    return 0 if steady else RUNNING_PENALTY + _weapon(shooter).unaimed


def chance_to_hit(scene: Scene, shooter: Runner, steady: bool) -> str:
    skill, tn = shooter.sheet.shooting, scene.settings.scenario.shot_tn
    return f"{percent(chance_of(scene, skill, _modifier(shooter, steady), tn, 1))} to hit"


def open_fire(scene: Scene, table: Table, shooter: Runner) -> None:
    if shot := _declare(scene, table, shooter):
        _exchange(scene, table, [shot])


def snipe(scene: Scene, table: Table, flankers: list[Runner]) -> None:
    """Flankers' shots are steady, and cost no card from the hand."""
    scene.exposed = flankers
    _exchange(scene, table, [_aim(scene, table, flanker, True) for flanker in flankers])
    scene.exposed = None


def _declare(scene: Scene, table: Table, shooter: Runner) -> Shot | None:
    stance, team = table.choose(COMBAT, shooter), scene.team(shooter.side)
    steady = stance == "steady"
    if steady and shooter.vehicle != NOBODY and shooter is not team.primary:
        steady = table.choose(GRANT, shooter)
    if stance == "hold" or scene.has_left(shooter):
        return None
    steady = steady and team.hand > 0
    if steady:
        team.hand -= 1
    return _aim(scene, table, shooter, steady)


def _ask_to_shoot(scene: Scene, runner: Runner) -> Prompt:
    options = []
    if may_shoot(runner):
        if scene.team(runner.side).hand:
            detail = f"{chance_to_hit(scene, runner, True)}, uses 1 try, lands first"
            options.append(Option("steady", "Steady shot", None, detail))
        detail = f"{chance_to_hit(scene, runner, False)}, uses no try"
        options.append(Option("snap", "Shoot on the run", None, detail))
    return Prompt(
        f"Does {runner.name} shoot?",
        options=[*options, Option("hold", "Hold fire", None, "no risk to bystanders")],
        why=what_it_takes(scene.settings.scenario.shot_tn, "Shooting", runner.sheet.shooting),
        stakes="A critical failure hits a bystander.",
        rule="Everyone may shoot once a round. Steady shots use one of the side's tries, and land "
        "first. Shots on the run are at −4, or worse with a large weapon.",
        routine=not options,
    )


def _ask_the_driver(scene: Scene, runner: Runner) -> Prompt:
    team = scene.team(runner.side)
    return Prompt(
        f"Does {team.primary.name} give {runner.name} a try for a steady shot?",
        runner.side.name,
        [team.primary.name],
        [
            Option("grant", "Give a try", True, "a better shot, but one try fewer"),
            Option("refuse", "Keep it", False, "the shot is on the run"),
        ],
        why=f"You have {tries(team.hand)}.",
        rule="In a vehicle the driver must give up the try. Without it, the shot is on the run.",
        about=[runner.name],
        reveals=[team.primary.name],
    )


COMBAT: Final[Question[Runner, Stance]] = Question("combat", _ask_to_shoot)
GRANT: Final[Question[Runner, bool]] = Question("grant", _ask_the_driver)


def _aim(scene: Scene, table: Table, shooter: Runner, steady: bool) -> Shot:
    shooter.has_shot = True
    return Shot(shooter, scene.runners[table.choose(AIM, shooter)], steady)


def _worth_hitting(scene: Scene, target: Runner) -> str:
    if target.sheet.is_vehicle:
        return "a wreck stops all aboard"
    if target is scene.team(target.side).primary:
        return "in the lead"
    return "helps their side get tries" if target.is_running() else "shooting from the flank"


def _ask_at_whom(scene: Scene, runner: Runner) -> Prompt:
    options = [Option.naming(one, _worth_hitting(scene, one)) for one in targets(scene, runner)]
    rule = "Damage comes off health. A strong success also slows them: −1 on rolls for tries."
    return Prompt(
        f"Whom does {runner.name} aim at?", options=options, rule=rule, routine=len(options) == 1
    )


AIM: Final[Question[Runner, int]] = Question("aim", _ask_at_whom)


def _exchange(scene: Scene, table: Table, shots: list[Shot]) -> None:
    for runner in scene.runners.copy():
        if may_shoot(runner) and (reply := _declare(scene, table, runner)):
            shots.append(reply)
    for steady in [True, False]:
        # Who is standing is settled before the volley, because its shots land at once.
        volley = [shot for shot in shots if shot.steady == steady and shot.shooter.is_standing()]
        for shot in volley:
            if not _is_called_off(scene, shot):
                _fire(scene, table, shot)
        scene.shooter = None
        if volley:
            take_stock(scene, table)
        if scene.over:
            return


def _is_called_off(scene: Scene, shot: Shot) -> bool:
    return scene.has_left(shot.shooter) or scene.has_left(shot.target)


def _fire(scene: Scene, table: Table, shot: Shot) -> None:
    shooter, target, weapon = shot.shooter, shot.target, _weapon(shot.shooter)
    scene.shooter, scene.shot_steady = shooter, shot.steady
    if table.listening:
        kind = "steady-shot" if shot.steady else "running-shot"
        table.tell(kind, who=shooter, target=target, weapon=weapon.name)
    result: Result = table.choose(RULING, shooter) if scene.shots_stated else "card"
    if _is_called_off(scene, shot):
        return
    if result == "card":
        result = _shoot_by_card(scene, table, shot)
    elif table.listening:
        table.tell("missed" if result == "miss" else "hit", who=shooter)
    if result == "fell":
        target.health = 0
    elif result != "miss":
        damage = turn_damage(scene, table, weapon.damage, target)
        if _is_called_off(scene, shot):
            return
        target.health -= damage
        if result == "wound":
            target.wound = max(target.wound, 1)
        if table.listening:
            kind = "pace-wound" if result == "wound" else "wounded"
            table.tell(kind, who=target, damage=damage, left=max(0, target.health))


def _shoot_by_card(scene: Scene, table: Table, shot: Shot) -> Result:
    number = table.draw(scene.action_deck, SHOT_CARD, shot.shooter)
    if _is_called_off(scene, shot):
        return "miss"
    card, modifier = take_card(scene, number), _modifier(shot.shooter, shot.steady)
    skill, tn = shot.shooter.sheet.shooting, scene.settings.scenario.shot_tn
    bumps = bumps_of(scene, card, skill, modifier, tn)
    if table.listening:
        kind = "bystander" if card.critical else "missed" if bumps < 0 else "hit"
        table.tell(kind, who=shot.shooter, **reading(card, skill, modifier, tn))
    return "miss" if bumps < 0 else "hit" if bumps == 0 else "wound"


def _ask_for_ruling(scene: Scene, runner: Runner) -> Prompt:
    options = [
        Option("card", "Roll for it"),
        Option("miss", "A miss"),
        Option("hit", "A hit"),
        Option("wound", "A hit that slows them"),
        Option("fell", "The target goes down"),
    ]
    text = f"Master, how does {runner.name}'s shot land?"
    return Prompt(text, MASTER, options=options, about=[runner.name])


def _ask_for_shot(scene: Scene, runner: Runner) -> Prompt:
    return ask_for_card(
        scene,
        f"{runner.name} rolls to hit.",
        "Shooting",
        runner.sheet.shooting,
        scene.settings.scenario.shot_tn,
        modifier=_modifier(runner, scene.shot_steady),
        stakes=f"A hit does {_weapon(runner).damage.as_dice()} damage, and a strong success slows "
        "them too. A critical failure hits a bystander.",
        most_bumps=1,
    )


RULING: Final[Question[Runner, Result]] = Question("ruling", _ask_for_ruling)
SHOT_CARD: Final[Question[Runner, int]] = Question("shot-card", _ask_for_shot)
