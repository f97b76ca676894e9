"""How the panicked and the bold spend health. Those who share a hand go by the first of them."""

from typing import Final, final

from hotfoot.engine.parts import Actor
from hotfoot.engine.table import AnyQuestion, AnySubject
from hotfoot.engine.temperaments import ByTemperament
from hotfoot.rulebooks.trumps.rules.drawing import BUY, can_buy, cards_short
from hotfoot.rulebooks.trumps.rules.state import NEAREST, Cluster, Scene

_FLAT_OUT: Final = 3
"""The cards that the panicked buy each minute, beyond any that match the leads' hand."""


@final
class Temperaments(ByTemperament):
    def decider(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> Actor | None:
        return scene.first_of(subject) if question is BUY else None

    def panicked(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Buys whatever they hold, down to their last point of health."""
        return 1 if _spare_cards(scene, subject) < _FLAT_OUT and can_buy(scene, subject, 1) else 0

    def bold(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        """Always has a card to spare, for as long as they have over half their health."""
        if _spare_cards(scene, subject) < 1:
            cards = max(1, cards_short(scene, subject))
            if _stay_fresh(scene, subject, cards):
                return cards
        return self.cunning.choose(scene, question, subject)


def _spare_cards(scene: Scene, cluster: Cluster) -> int:
    """Beyond their own draw and, for the follows, the leads' hand."""
    first = scene.first_of(cluster)
    usual = 0 if first is None else first.ap
    if cluster is not NEAREST:
        usual = max(usual, scene.hand(NEAREST).size)
    return scene.hand(cluster).size - usual


def _stay_fresh(scene: Scene, cluster: Cluster, cards: int) -> bool:
    for runner in scene.runners:
        if runner.runs_in(cluster) and 2 * (runner.health - cards) < runner.sheet.health:
            return False
    return can_buy(scene, cluster, cards)
