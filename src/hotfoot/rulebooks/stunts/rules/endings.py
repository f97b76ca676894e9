"""How a race or a pursuit ends."""

from typing import Final

from mypy_extensions import i64

from hotfoot.engine.parts import NOBODY
from hotfoot.engine.prompts import MASTER, Option, Prompt
from hotfoot.engine.table import CAUGHT, ESCAPED, Question, Table
from hotfoot.rulebooks.stunts.rules.parties import Role
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.scenario import NO_WINNER


def _nobody_runs_as(scene: Scene, role: Role) -> bool:
    return not any(party.role == role and party.in_play() for party in scene.parties)


def nearest(scene: Scene) -> i64:
    """The position of the leading racer or pursuer."""
    best: i64 = NOBODY
    for party in scene.parties:
        if party.role != "quarry" and party.running() and (best == NOBODY or party.position < best):
            best = party.position
    return best


def at_hand(scene: Scene) -> int:
    return sum(
        one.crew.size for one in scene.parties if one.position == 0 and one.role == "pursuer"
    )


def check_finish(scene: Scene, table: Table) -> None:
    """Racers who have reached the goal take the next place together."""
    if not scene.settings.race or nearest(scene) != 0:
        return
    place = 1 + sum(1 for party in scene.parties if party.place)
    for party in scene.parties:
        if party.running() and party.position == 0:
            party.place = place
            if place == 1:
                name = party.crew.name()
                scene.winner = scene.winner + " and " + name if scene.winner else name
            if table.listening:
                table.tell("finished", name=party, place=place, crew=party.teammates())
    if _nobody_runs_as(scene, "racer") or (place == 1 and not table.choose(PLAY_ON, None)):
        scene.end(scene.winner, "finished")
    elif place == 1 and table.listening:
        table.tell("played-on")


def _ask_to_play_on(scene: Scene, nobody: None) -> Prompt:
    return Prompt(
        f"The race goes to {scene.winner}. Do the others race on?",
        MASTER,
        options=[
            Option("no", "End the race", False),
            Option("yes", "Play on", True, "the others race for second place"),
        ],
        rule="The winner stands either way. The others race on until each has finished or is out.",
    )


PLAY_ON: Final[Question[None, bool]] = Question("play-on", _ask_to_play_on)


def check_survivors(scene: Scene) -> None:
    if scene.settings.race:
        if _nobody_runs_as(scene, "racer"):
            scene.end(scene.winner or NO_WINNER, "finished" if scene.winner else "incapacitated")
    elif _nobody_runs_as(scene, "quarry"):
        scene.end(CAUGHT, "incapacitated")
    elif _nobody_runs_as(scene, "pursuer"):
        scene.end(ESCAPED, "incapacitated")


def check_pursuit(scene: Scene) -> None:
    """At the end of a round."""
    if nearest(scene) >= scene.shake:
        scene.end(ESCAPED, "shaken")
    elif at_hand(scene) >= scene.capture:
        scene.end(CAUGHT, "captured")
    elif scene.round >= scene.time_limit:
        scene.end(scene.settings.at_time_limit, "time")


def aftermath(scene: Scene, table: Table) -> None:
    if scene.settings.race:
        shared = len([party for party in scene.parties if party.place == 1]) > 1
        table.tell("race-ended", outcome=scene.outcome, reason=scene.reason, shared=shared)
        return
    if scene.reason == "time" and scene.settings.consequence:
        table.tell("narration", text=scene.settings.consequence)
    table.tell("pursuit-ended", outcome=scene.outcome, reason=scene.reason)
