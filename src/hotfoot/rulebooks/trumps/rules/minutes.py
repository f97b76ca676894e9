"""A minute of the chase, from the fatigue tests to the new positions."""

from typing import Final

from hotfoot.engine.playing_cards import card_entry
from hotfoot.engine.prompts import Prompt
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.trumps.rules.cards import ALL_CANCELLED, face_of, suit_of
from hotfoot.rulebooks.trumps.rules.converting import convert
from hotfoot.rulebooks.trumps.rules.drawing import draw_and_buy, form_clusters
from hotfoot.rulebooks.trumps.rules.endings import settle
from hotfoot.rulebooks.trumps.rules.fatigue import tire
from hotfoot.rulebooks.trumps.rules.state import CLUSTERS, FOLLOWS, NEAREST, Cluster, Scene

OPENINGS: Final = [4, 5, 3, 2]
"""The position that each suit gives: clubs, spades, hearts, diamonds."""


def play_round(scene: Scene, table: Table) -> None:
    if scene.round == 1 and any(runner.is_unplaced() for runner in scene.runners):
        _open(scene, table)
    tire(scene, table)
    if scene.over:
        return
    form_clusters(scene)
    scene.deck.shuffle()
    for number in range(scene.clusters):
        draw_and_buy(scene, table, CLUSTERS[number])
    for number in range(scene.clusters):
        convert(scene, table, CLUSTERS[number])
    for number in range(1, scene.clusters):
        if scene.in_play(CLUSTERS[number]):
            _compare(scene, table, CLUSTERS[number])
    scene.compared = True
    settle(scene, table)


def _open(scene: Scene, table: Table) -> None:
    card = table.draw(scene.deck, OPENING_CARD, None)
    for runner in scene.runners:
        if runner.is_unplaced():
            runner.position = OPENINGS[suit_of(card)]
    if table.listening:
        table.tell("opened", card=card, position=OPENINGS[suit_of(card)])


def _ask_for_opening(scene: Scene, nobody: None) -> Prompt:
    return Prompt(
        "Draw a card to see how far behind the pursuers start.",
        FOLLOWS.name,
        [runner.name for runner in scene.runners if runner.is_unplaced()],
        entry=card_entry(scene.deck, "this minute"),
        stakes="♦ puts them 1 step behind, ♥ 2 steps, ♣ 3 and ♠ 4.",
        rule="Pursuers who close every step make the catch. At 5 steps behind they lose the trail.",
    )


OPENING_CARD: Final[Question[None, int]] = Question("opening-card", _ask_for_opening)


def _compare(scene: Scene, table: Table, cluster: Cluster) -> None:
    unbeaten = scene.hand(cluster).line_up(scene.hand(NEAREST), scene.settings.follow_suit)
    for runner in scene.runners:
        if runner.runs_in(cluster):
            runner.position += -1 if unbeaten == ALL_CANCELLED else 1
    if table.listening:
        _tell_pairing(scene, table, cluster, unbeaten)


def _tell_pairing(scene: Scene, table: Table, cluster: Cluster, unbeaten: int) -> None:
    """The Master may have moved one member, so each position gets a line of its own."""
    cards, leads = [list(map(face_of, scene.hand(one).held())) for one in (cluster, NEAREST)]
    members = cluster.members(scene)
    for position in sorted({runner.position for runner in members}):
        who = [runner for runner in members if runner.position == position]
        if unbeaten == ALL_CANCELLED:
            table.tell(
                "gained",
                who=who,
                cards=cards[: len(leads)],
                leads=leads,
                position=position,
                quarry=NEAREST,
            )
        else:
            table.tell(
                "fell-back", who=who, card=leads[unbeaten], position=position, quarry=NEAREST
            )
