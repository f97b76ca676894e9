"""How the panicked and the bold spend a turn. A team has the temperament of its first member."""

from typing import final

from mypy_extensions import i64

from hotfoot.engine.parts import Actor
from hotfoot.engine.table import AnyQuestion, AnySubject
from hotfoot.engine.temperaments import ByTemperament
from hotfoot.rulebooks.stunts.rules.actions import ACTION, Action
from hotfoot.rulebooks.stunts.rules.attributes import best_dice
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene


@final
class Temperaments(ByTemperament):
    def decider(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> Actor | None:
        """A supporter cannot run, and loses nothing by trying a stunt."""
        party = scene.active
        if question is not ACTION or scene.actions < scene.settings.stunt_actions:
            return None
        return party.crew.members[0] if party.running() else None

    def panicked(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        return Action("rush", scene.actions)

    def bold(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Always makes ground: by a Rush, if that is needed and is a fair bet for any of them."""
        party = scene.active
        spaces = scene.actions * party.crew.move
        if party.role == "quarry" or party.position > spaces:
            for tester in range(party.crew.size):
                if _is_a_fair_bet(scene, party, tester):
                    return Action("rush", scene.actions)
        return Action("move", spaces)


def _is_a_fair_bet(scene: Scene, party: Party, tester: i64) -> bool:
    """An average roll passes, and the average damage of a failure would put nobody out."""
    member = party.crew.members[tester]
    dice, risk = best_dice(scene.settings, party.crew, tester, scene.difficulty), member.risk
    difficulty = member.difficulty if scene.difficulty == UNSET else scene.difficulty
    if dice.lowest + dice.highest < 2 * difficulty:
        return False
    if risk is not None:
        for one in party.crew.members:
            if one.health and 2 * scene.health[one.id] <= risk.lowest + risk.highest:
                return False
    return True
