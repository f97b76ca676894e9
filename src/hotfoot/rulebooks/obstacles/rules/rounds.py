"""A round: the quarry's turn, and then the pursuers'."""

from typing import Final

from hotfoot.engine.dealing import deal_out
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.skills import on_a_button, skill_title
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.obstacles.rules.checks import RULE, attempt
from hotfoot.rulebooks.obstacles.rules.endings import end_round
from hotfoot.rulebooks.obstacles.rules.moving import arrive, clear
from hotfoot.rulebooks.obstacles.rules.state import NO_APPROACH, NOWHERE, Approach, Party, Scene
from hotfoot.rulebooks.obstacles.wording import name_of, odds_of, progress


def play_round(scene: Scene, table: Table) -> None:
    has_pursuers = not scene.settings.against_the_clock
    if scene.round == 1:
        if scene.settings.dealer is not None:
            deal_out(scene, table, scene.settings.dealer)
        arrive(scene, table, scene.quarry, None)
        if has_pursuers:
            arrive(scene, table, scene.pursuers, None)
    _take_turn(scene, table, scene.quarry)
    if has_pursuers and not scene.over:
        _take_turn(scene, table, scene.pursuers)
    if not scene.over:
        end_round(scene)


def _take_turn(scene: Scene, table: Table, party: Party) -> None:
    scene.acting = party
    if party.rolls:
        _roll_in_turn(scene, table, party)
    else:
        _keep_pace(scene, table, party)
    scene.acting = None


def _keep_pace(scene: Scene, table: Table, party: Party) -> None:
    table.choose(STEADY, party)
    party.turns_here += 1
    at = None if party.obstacle == NOWHERE else scene.obstacle(party)
    if party.turns_here >= (1 if at is None else at.asks.delay):
        clear(scene, table, party, "cleared")
    elif table.listening:
        table.tell("held-up", who=party, obstacle=None if at is None else at.name)


def _ask_to_keep_pace(scene: Scene, party: Party) -> Prompt:
    return Prompt(
        f"{name_of(scene, party)} keeps a steady pace.",
        options=[Option("on", "Carry on", True)],
        rule="A side that does not roll gets past one obstacle a turn, though some take longer.",
        routine=True,
    )


STEADY: Final[Question[Party, bool]] = Question("steady", _ask_to_keep_pace)


def _roll_in_turn(scene: Scene, table: Table, party: Party) -> None:
    party.has_moved = False
    for runner in scene.runners:
        runner.to_act = runner.runs_for(party.side)
    while scene.next_to_act() is not None and not scene.over:
        approach = table.choose(TURN, party)
        if approach is not NO_APPROACH:
            attempt(scene, table, approach)
    if not (party.has_moved or scene.over):
        party.turns_here += 1
        if party.turns_here == scene.settings.mercy:
            clear(scene, table, party, "spared")


def _ask_who_goes(scene: Scene, party: Party) -> Prompt:
    obstacle, ready = scene.obstacle(party), [one for one in scene.runners if one.to_act]
    options = [
        Option(
            f"{runner.name}: {approach.skill}",
            on_a_button(obstacle.asks.phrases.get(approach.skill, ""), skill_title(approach.skill)),
            approach,
            odds_of(approach),
            who=[runner.name],
            saved_as=f"#{runner.id}:{list(obstacle.asks.dcs).index(approach.skill)}",
        )
        for runner in ready
        for approach in runner.sheet.approaches(obstacle)
    ]
    asked = f"What does {ready[0].name} try?" if len(ready) == 1 else "Anyone may go next."
    return Prompt(
        f"{progress(scene, party)}. {asked}",
        party.side.name,
        [runner.name for runner in ready],
        # An aside may have used up the last turn.
        options or [Option("on", "Carry on", NO_APPROACH)],
        why="" if party.points or party.turns_here else obstacle.asks.text,
        rule=f"Everyone has one turn a round, in any order, and the side shares its points. {RULE}",
        routine=not ready,
    )


TURN: Final[Question[Party, Approach]] = Question("turn", _ask_who_goes)
