"""How the panicked and the bold run."""

from typing import final

from hotfoot.engine.table import AnyQuestion, AnySubject
from hotfoot.engine.temperaments import ByTemperament
from hotfoot.rulebooks.dashes.rules import exhaustion
from hotfoot.rulebooks.dashes.rules.complications import APPROACH, TAKE_IT
from hotfoot.rulebooks.dashes.rules.rolls import REROLL
from hotfoot.rulebooks.dashes.rules.state import Runner, Scene
from hotfoot.rulebooks.dashes.rules.turns import ACTION, ONLY_DASHES, most_dashes


@final
class Temperaments(ByTemperament):
    def panicked(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Dashes until they drop, and meets a complication with the first check that it names."""
        if question is ACTION:
            return ONLY_DASHES[most_dashes(scene, subject)]
        if question is APPROACH:
            assert scene.trouble is not None
            return scene.trouble.checks[0].number if scene.trouble.checks else TAKE_IT
        return question is not REROLL and self.cunning.choose(scene, question, subject)

    def bold(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Dashes all they can, and only counts the cost when one failed roll would put them out."""
        if question is ACTION and not _is_nearly_spent(subject):
            return ONLY_DASHES[most_dashes(scene, subject)]
        return self.cunning.choose(scene, question, subject)


def _is_nearly_spent(runner: Runner) -> bool:
    return exhaustion.speed_at(runner.sheet.old, runner.base_speed, runner.exhaustion + 1) == 0
