"""What waits for the Master: the beats that they prepared, and the players' ideas."""

from dataclasses import dataclass
from typing import Literal

from hotfoot.engine.chase import Chase
from hotfoot.engine.ideas import PROPOSE, RULE
from hotfoot.engine.prep import Beat
from hotfoot.engine.rulebook import AnyRulebook

_IDEAS_LAST = 3
"""Rounds, counting their own."""


@dataclass(frozen=True)
class Cue:
    when: str
    text: str
    state: Literal["ahead", "due", "passed", "told"]


def cues(chase: Chase) -> list[Cue]:
    """They follow from the record, so undo takes a beat back with everything else."""
    beats = chase.scenario.prep.beats if chase.scenario.prep else []
    if not beats:
        return []
    events = (event for step in chase.history.steps for event in step.events)
    told = [event.facts.get("text") for event in events if event.kind == "narration"]
    stage = _heroes_stage(chase) if any(beat.stage for beat in beats) else 0
    found = []
    for beat in beats:
        late = chase.round - beat.round if beat.round else stage - (beat.stage or 0)
        # The program may play a whole round between two questions, so a beat stays due for two.
        cue = Cue(
            when(chase.rulebook, beat),
            beat.text,
            "ahead" if late < 0 else "due" if late < 2 else "passed",
        )
        if beat.text in told:
            told.remove(beat.text)
            cue = Cue(cue.when, cue.text, "told")
        found.append(cue)
    return found


def waiting_ideas(chase: Chase) -> dict[str, str]:
    """Each character's latest idea, by their name, if the Master has not ruled on it."""
    cast, rounds = chase.cast, 0
    latest: dict[str, str | None] = {}
    for step in reversed(chase.history.steps):
        rounds += bool(step.checkpoint)
        if chase.over or rounds == _IDEAS_LAST:
            break
        answer = step.answer
        if answer and answer.key in (PROPOSE, RULE):
            id, idea = answer.arguments.get("runner"), str(answer.arguments.get("idea"))
            if isinstance(id, int) and cast[id].present:
                latest.setdefault(cast[id].name, idea if answer.key == PROPOSE else None)
    return {name: idea for name, idea in reversed(latest.items()) if idea is not None}


def when(rulebook: AnyRulebook, beat: Beat) -> str:
    name = rulebook.round_name if beat.round else rulebook.stage_name
    return f"{name.capitalize()} {beat.round or beat.stage}"


def _heroes_stage(chase: Chase) -> int:
    """The farthest that any of their side has come. With no heroes, anyone."""
    sides = {role.side for role in chase.cast if role.hero} or {*chase.sides}
    reached = (
        stage.number
        for stage in chase.master_board().route
        for stop in stage.stops
        if any(token.side in sides for token in stop.tokens)
    )
    return max(reached, default=0)
