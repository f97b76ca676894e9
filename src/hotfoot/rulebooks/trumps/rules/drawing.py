"""Who shares a hand, and how it is drawn and added to."""

from typing import Final

from hotfoot.engine.playing_cards import card_entry
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.story import count
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.trumps.rules.cards import ALL_CANCELLED, Hand, name_of
from hotfoot.rulebooks.trumps.rules.state import (
    CLUSTERS,
    FAR_BEHIND,
    FOLLOWS,
    LEADS,
    NEAREST,
    ON_THEIR_HEELS,
    UNPLACED,
    Cluster,
    Scene,
)
from hotfoot.rulebooks.trumps.wording import party

_RULE: Final = (
    "Pursuers gain a step if they can beat each of the quarry's cards with a different card of"
    " their own. Otherwise they lose one. A diamond beats any other suit; after that the higher"
    " card wins, and aces are high. Those who run side by side at the same speed share a hand."
)


def form_clusters(scene: Scene) -> None:
    slowest = 0
    for runner in scene.runners:
        runner.cluster = None
        runner.moved_from = UNPLACED
        if runner.runs_for(LEADS) and (slowest == 0 or runner.ap < slowest):
            slowest = runner.ap
    scene.clusters = 1
    for runner in scene.runners:
        if runner.runs_for(LEADS) and runner.ap == slowest:
            runner.cluster = NEAREST
        elif runner.runs_for(FOLLOWS) and runner.cluster is None:
            for other in scene.runners:
                level = other.ap == runner.ap and other.position == runner.position
                if level and other.runs_for(FOLLOWS):
                    other.cluster = CLUSTERS[scene.clusters]
            scene.clusters += 1


def draw_and_buy(scene: Scene, table: Table, cluster: Cluster) -> None:
    first = scene.first_of(cluster)
    if first is None or not scene.in_play(cluster):
        return
    _draw(scene, table, cluster, first.ap)
    if table.listening and scene.in_play(cluster):
        table.tell("drew", who=cluster, cards=scene.hand(cluster).held())
    while can_buy(scene, cluster, 1):
        cards = table.choose(BUY, cluster)
        if cards == 0 or not scene.in_play(cluster):
            return
        for runner in scene.runners:
            if runner.runs_in(cluster):
                runner.health -= cards
        _draw(scene, table, cluster, cards)
        if table.listening and scene.in_play(cluster):
            bought = scene.hand(cluster).held()[-cards:]
            table.tell("bought", who=cluster, cards=bought, damage=cards)


def can_buy(scene: Scene, cluster: Cluster, cards: int) -> bool:
    too_dear = any(one.runs_in(cluster) and not one.can_take(cards) for one in scene.runners)
    return not too_dear and scene.in_play(cluster)


def cards_short(scene: Scene, cluster: Cluster) -> int:
    return max(0, scene.hand(NEAREST).size - scene.hand(cluster).size)


def _ask_to_buy(scene: Scene, cluster: Cluster) -> Prompt:
    short, each = cards_short(scene, cluster), " each" * (len(cluster.members(scene)) > 1)
    options = [Option("keep", "Keep these cards", 0, "costs nothing")]
    if can_buy(scene, cluster, 1):
        gain = "one more for the pursuers to beat" if cluster is NEAREST else "it may be a winner"
        if short:
            gain = "still too few" if short > 1 else "enough to have a chance"
        options.append(Option("buy", "Draw another card", 1, f"costs 1 health{each}; {gain}"))
    if short > 1 and can_buy(scene, cluster, short):
        detail = f"costs {short} health{each}; enough to have a chance"
        options.append(Option("match", f"Draw {short} more cards", short, detail))
    return Prompt(
        f"{party(cluster.members(scene))}: spend health on more cards?",
        options=options,
        why=standing(scene, cluster),
        stakes=at_stake(scene, cluster) + " Next, both sides try to turn cards into diamonds.",
        rule=_RULE,
        routine=len(options) == 1,
    )


BUY: Final[Question[Cluster, int]] = Question("buy", _ask_to_buy)
"""How many cards."""


def _draw(scene: Scene, table: Table, cluster: Cluster, cards: int) -> None:
    scene.to_draw = cards
    while scene.to_draw:
        card = table.draw(scene.deck, CARD, cluster)
        if scene.dealt_in != scene.round:
            _clear_the_table(scene)
        if table.listening and scene.deck.left == 1:
            table.tell("fresh-deck")
        nobody_drew_it = table.listening and scene.first_of(cluster) is None
        if not nobody_drew_it:
            scene.deck.take(card)
        scene.hand(cluster).add(card)
        scene.to_draw -= 1


def _ask_for_card(scene: Scene, cluster: Cluster) -> Prompt:
    shuffled = scene.dealt_in == scene.round
    drawn = scene.hand(cluster).size if shuffled else 0
    return Prompt(
        f"Card {drawn + 1} of {drawn + scene.to_draw} for {party(cluster.members(scene))}.",
        entry=card_entry(scene.deck, "this minute"),
        why="" if shuffled else "Shuffle all 52 cards first.",
        rule=_RULE,
        routine=not scene.in_play(cluster),
    )


CARD: Final[Question[Cluster, int]] = Question("card", _ask_for_card)


def _clear_the_table(scene: Scene) -> None:
    while len(scene.hands) < scene.clusters:
        scene.hands.append(Hand())
    for hand in scene.hands:
        hand.size = 0
        hand.holders.clear()
    for runner in scene.runners:
        if runner.cluster is not None:
            scene.hand(runner.cluster).holders.append(runner.id)
    scene.hands_out = scene.clusters
    scene.dealt_in = scene.round
    scene.compared = False


def first_unbeaten(scene: Scene, cluster: Cluster) -> int:
    """The place of a lead card that the hand cannot cancel as it stands, or ALL_CANCELLED."""
    return scene.hand(cluster).copy().line_up(scene.hand(NEAREST), scene.settings.follow_suit)


def standing(scene: Scene, cluster: Cluster) -> str:
    held, leads = [" ".join(map(name_of, scene.hand(one).held())) for one in (cluster, NEAREST)]
    if cluster is NEAREST:
        return f"Your cards: {held}."
    both = f"Your cards: {held}. To beat: {leads}."
    if short := cards_short(scene, cluster):
        return f"{both} You are {count(short, 'card')} short."
    return f"{both} So far, your hand {verdict(scene, first_unbeaten(scene, cluster))}."


def verdict(scene: Scene, unbeaten: int) -> str:
    if unbeaten == ALL_CANCELLED:
        return "beats every card"
    return f"has nothing left to beat {name_of(scene.hand(NEAREST).cards[unbeaten])}"


def at_stake(scene: Scene, cluster: Cluster) -> str:
    """What this minute's cards decide."""
    suit = ", in its own suit or with a diamond" * scene.settings.follow_suit
    if cluster is NEAREST:
        close = any(
            one.runs_for(FOLLOWS) and one.position == ON_THEIR_HEELS for one in scene.runners
        )
        result = "close in, and the nearest catch you" if close else "gain a step"
        return f"Pursuers who beat every card of yours{suit}{',' if suit else ''} {result}."
    positions = [runner.position for runner in cluster.members(scene)]
    win = "make the catch" if ON_THEIR_HEELS in positions else "gain a step"
    lose = "lose the trail" if FAR_BEHIND in positions else "lose a step"
    return f"Beat every card{suit}{',' if suit else ''} to {win}. Otherwise you {lose}."
