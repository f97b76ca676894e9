"""How a round opens: the deal, and the declaring of speeds."""

from typing import Final

from mypy_extensions import i64

from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.hazards.looking_ahead import risks_by_speed
from hotfoot.rulebooks.hazards.plain_words import tries
from hotfoot.rulebooks.hazards.real_cards import cut_entry
from hotfoot.rulebooks.hazards.rules.checks import (
    ask_for_card,
    bumps_of,
    reading,
    turn_card,
)
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene

DEAL_TN: Final = 3


def deal(scene: Scene, table: Table, team: Team) -> None:
    card = turn_card(scene, table, DEAL_CARD, team)
    skill, modifier = team.primary.skill, _deal_modifier(scene, team)
    bumps = bumps_of(scene, card, skill, modifier, DEAL_TN)
    gained = 2 + bumps  # Which is 1 for a failure.
    team.hand = min(team.hand + gained, team.hand_limit())
    if table.listening:
        figures = reading(card, skill, modifier, DEAL_TN)
        table.tell("dealt", who=team, gained=gained, hand=team.hand, **figures)


def _deal_modifier(scene: Scene, team: Team) -> i64:
    companions: i64 = -1
    worst_wound: i64 = 0
    side = team.side
    for runner in scene.runners:
        if runner.side is side and runner.is_running():
            worst_wound = max(worst_wound, runner.wound)
            if not runner.sheet.is_vehicle:
                companions += 1
    modifier = companions - worst_wound
    return modifier + 1 if scene.course.on_foot and team.primary.sheet.pace_bonus else modifier


def _ask_for_deal(scene: Scene, team: Team) -> Prompt:
    return ask_for_card(
        scene,
        f"{team.primary.name} rolls for this round's tries.",
        scene.course.skill.title(),
        team.primary.skill,
        DEAL_TN,
        modifier=_deal_modifier(scene, team),
        stakes="Pass for 2 tries, or more with a strong success. Fail, and get 1.",
        rule="Each try is one roll to get past an obstacle. Unused tries are kept, up to 1 more "
        "than the dice of the skill. Each companion adds 1 to this roll, as does being fast on "
        "foot, and a slowing wound takes 1 off.",
    )


DEAL_CARD: Final[Question[Team, int]] = Question("deal-card", _ask_for_deal)


def first_to_declare(scene: Scene, table: Table) -> Team:
    quarry, pursuers = scene.quarry, scene.pursuers
    edge = quarry.hand - pursuers.hand
    if edge == 0:
        edge = quarry.primary.skill.rank - pursuers.primary.skill.rank
    if edge == 0:
        edge = quarry.primary.sheet.reflexes - pursuers.primary.sheet.reflexes
    while edge == 0 and scene.action_deck.left > 1:
        ours, theirs = _cut(scene, table, quarry), _cut(scene, table, pursuers)
        edge = ours - theirs
        if table.listening:
            table.tell("cut", quarry=quarry, pursuer=pursuers, ours=ours, theirs=theirs)
    return pursuers if edge > 0 else quarry


def _cut(scene: Scene, table: Table, team: Team) -> i64:
    """The card is only looked at, so it stays in the deck."""
    return scene.settings.action_deck[table.draw(scene.action_deck, CUT_CARD, team)].impulse


def _ask_for_cut(scene: Scene, team: Team) -> Prompt:
    text = f"Cut the action deck for {team.primary.name}, to break the tie."
    return Prompt(text, entry=cut_entry(scene), why="The lower number picks a speed first.")


CUT_CARD: Final[Question[Team, int]] = Question("cut-card", _ask_for_cut)


def declare(table: Table, team: Team) -> None:
    team.speed = table.choose(SPEED, team)
    if table.listening:
        table.tell("declared", who=team, speed=team.speed)


def _ask_for_speed(scene: Scene, team: Team) -> Prompt:
    other = scene.other(team)
    options = [
        Option(str(speed), f"Speed {speed}", speed, _trade(speed, other.speed, risk))
        for speed, risk in risks_by_speed(scene, team).items()
    ]
    rival = f"goes at speed {other.speed}" if other.speed else "picks a speed after you"
    return Prompt(
        f"How fast does {team.primary.name} go?",
        options=options,
        why=f"You have {tries(team.hand)}, and {other.primary.name} {rival}.",
        stakes="Each point of speed is one more length, one more obstacle, and 1 more needed on "
        "every roll.",
        rule="The risk is roughly that of failing an obstacle this round, by bad rolls or by "
        "running out of tries. The side with fewer tries picks first.",
    )


def _trade(speed: int, rival: int, risk: float) -> str:
    """`rival` is 0 if the other side has yet to declare."""
    edge = speed - rival
    ground = f"Gain {edge}" if edge > 0 else f"Lose {-edge}" if edge else "Keep pace"
    return f"{ground if rival else f'Cover {speed}'} · {percent(risk)} risk of a mishap"


SPEED: Final[Question[Team, int]] = Question("speed", _ask_for_speed)
