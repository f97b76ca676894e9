"""How the panicked and the bold run. The primary's temperament is the side's."""

from typing import Final, final

from hotfoot.engine.parts import Actor
from hotfoot.engine.table import AnyQuestion, AnySubject
from hotfoot.engine.temperaments import ByTemperament
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED
from hotfoot.rulebooks.hazards.rules.dealing import SPEED
from hotfoot.rulebooks.hazards.rules.effects import VANISH
from hotfoot.rulebooks.hazards.rules.facing import FACE, RETRY
from hotfoot.rulebooks.hazards.rules.gunfight import COMBAT, may_shoot
from hotfoot.rulebooks.hazards.rules.rounds import STEP
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene

_HARD: Final = 3
"""The least speed that looks like a chase."""


@final
class Temperaments(ByTemperament):
    def decider(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> Actor | None:
        if isinstance(subject, Team):
            return subject.primary
        return subject if isinstance(subject, Runner) else None

    def panicked(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Top speed, every try on whatever comes first, and no stopping to hide or to aim."""
        if question is STEP:
            return "run"
        if question is FACE or question is RETRY:
            return "play"
        if question is SPEED:
            return TOP_SPEED
        if question is VANISH:
            return False
        if question is COMBAT:
            return "snap" if may_shoot(subject) else "hold"
        return self.cunning.choose(scene, question, subject)

    def bold(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Never dawdles, but meets each obstacle with a cool head."""
        answer = self.cunning.choose(scene, question, subject)
        if question is SPEED and isinstance(answer, int):
            return max(answer, _HARD)
        return answer
