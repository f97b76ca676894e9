"""The fixed way to play, against which odds are compared."""

from typing import Final

from hotfoot.engine.parts import NOBODY, QUARRY
from hotfoot.engine.table import AnyQuestion, AnySubject, Tactics
from hotfoot.rulebooks.hazards.rules.dealing import SPEED
from hotfoot.rulebooks.hazards.rules.effects import REJOIN
from hotfoot.rulebooks.hazards.rules.facing import FACE
from hotfoot.rulebooks.hazards.rules.gunfight import AIM, targets
from hotfoot.rulebooks.hazards.rules.rounds import STEP
from hotfoot.rulebooks.hazards.rules.runners import Team
from hotfoot.rulebooks.hazards.rules.state import Scene

_ANSWERS: Final = {
    "retry": "play",
    "new-primary": NOBODY,
    "name-item": "",
    "combat": "hold",
    "ruling": "card",
}


class Plain(Tactics):
    """Runs at the primary's speed, plays cards until one passes, and says no to everything else."""

    def choose(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        if question is STEP:
            return "run"
        if question is FACE:
            return "play"
        if question is SPEED:
            team: Team = subject
            return team.primary.sheet.speed
        return _rarer_answer(scene, question, subject)


def _rarer_answer(scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
    if question is REJOIN:
        return "rejoin" if subject.side is QUARRY else "stay"
    if question is AIM:
        return targets(scene, subject)[0].id
    return _ANSWERS.get(question.name, False)
