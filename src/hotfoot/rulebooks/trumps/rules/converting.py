"""Turning cards into diamonds."""

from dataclasses import replace
from typing import Final, Literal

from hotfoot.engine.checks import Check, added_to
from hotfoot.engine.playing_cards import RANKS
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.story import percent
from hotfoot.engine.table import Question, Table
from hotfoot.rulebooks.trumps.rules.cards import (
    ALL_CANCELLED,
    CONVERTED,
    TRIED,
    grade_of,
    is_convertible,
    name_of,
    rank_of,
    suit_of,
)
from hotfoot.rulebooks.trumps.rules.drawing import at_stake, cards_short, first_unbeaten, standing
from hotfoot.rulebooks.trumps.rules.state import (
    D20,
    NEAREST,
    ON_THEIR_HEELS,
    Cluster,
    Runner,
    Scene,
)
from hotfoot.rulebooks.trumps.wording import party

SKILLS: Final = ("Constitution", "Gymnast", "Understanding")
_RULE: Final = (
    "Each card gets one roll to become a diamond, which beats every other suit. Roll Constitution"
    " for a club, Gymnast for a spade and Understanding for a heart. Higher cards need higher"
    " rolls. Pursuers who are 1 step behind cannot try."
)


def may_convert(scene: Scene, cluster: Cluster) -> bool:
    first = scene.first_of(cluster)
    if first is None:
        return False
    # An idea that gains a step must not cost the minute's conversions.
    return (first.moved_from or first.position) != ON_THEIR_HEELS and scene.has_rival(cluster)


def convert(scene: Scene, table: Table, cluster: Cluster) -> None:
    hand = scene.hand(cluster)
    while hand.has_convertible() and may_convert(scene, cluster):
        choice = table.choose(CONVERT, cluster)
        if choice == "stop":
            return
        every_card = choice == "all"
        for place in range(hand.size):
            if is_convertible(hand.cards[place]) and (every_card or choice == place):
                _try_converting(scene, table, cluster, place)


def _ask_to_convert(scene: Scene, cluster: Cluster) -> Prompt:
    every = Option("all", "Try every card", detail="one roll for each, at no risk")
    stop = Option("stop", "Play them as they are", detail="no more rolls")
    singly = [
        Option(
            RANKS[rank_of(card)].lower() + "csh"[suit_of(card)],
            f"Try {name_of(card)}",
            place,
            _one_try(_check(scene, cluster, card), card),
        )
        for place, card in enumerate(scene.hand(cluster).held())
        if is_convertible(card)
    ]
    # The leads have finished, so no roll can change the result for these follows.
    decided = cluster is not NEAREST and (
        cards_short(scene, cluster) > 0 or first_unbeaten(scene, cluster) == ALL_CANCELLED
    )
    options = [stop, every, *singly] if decided else [every, *singly, stop]
    return Prompt(
        f"{party(cluster.members(scene))}: try to turn cards into diamonds?",
        options=options if may_convert(scene, cluster) else [stop],
        why=standing(scene, cluster),
        stakes=f"A diamond beats any other suit, and trying is free. {at_stake(scene, cluster)}",
        rule=_RULE,
        routine=decided or not may_convert(scene, cluster),
    )


def _one_try(check: Check, card: int) -> str:
    chance, rolled = percent(check.chance or 0), added_to(str(D20), check.modifiers)
    return f"{chance} to make it {name_of(card | CONVERTED)} · needs {check.needs} on {rolled}"


CONVERT: Final[Question[Cluster, Literal["all", "stop"] | int]] = Question(
    "convert", _ask_to_convert
)
"""A number is the place of one card in the hand."""


def _best_at(scene: Scene, cluster: Cluster, suit: int) -> Runner | None:
    best: Runner | None = None
    for runner in scene.runners:
        is_better = best is None or runner.sheet.modifier(suit) > best.sheet.modifier(suit)
        if is_better and runner.runs_in(cluster):
            best = runner
    return best


def _try_converting(scene: Scene, table: Table, cluster: Cluster, place: int) -> None:
    cards = scene.hand(cluster).cards
    card = scene.trying = cards[place]
    die = table.roll(D20, CONVERSION_TEST, cluster)
    # While the roll was asked for, the Master may have moved or removed any of them,
    # or an idea may have converted the card.
    tester = _best_at(scene, cluster, suit_of(card))
    if tester is None or cards[place] != card or not may_convert(scene, cluster):
        return
    total = die + tester.sheet.modifier(suit_of(card))
    difficulty = scene.settings.difficulty(grade_of(card))
    cards[place] = card | TRIED | (CONVERTED if total >= difficulty else 0)
    if table.listening:
        kind = "converted" if total >= difficulty else "not-converted"
        table.tell(kind, who=tester, card=card, total=table.if_rolled(total), difficulty=difficulty)


def _check(scene: Scene, cluster: Cluster, card: int) -> Check:
    suit, grade = suit_of(card), grade_of(card)
    tester = _best_at(scene, cluster, suit)
    skill = [(SKILLS[suit], tester.sheet.modifier(suit) if tester else 0)]
    return Check(D20, scene.settings.difficulty(grade), skill, any_total=True)


def _ask_for_test(scene: Scene, cluster: Cluster) -> Prompt:
    card, tester = scene.trying, _best_at(scene, cluster, suit_of(scene.trying))
    still_open = card in scene.hand(cluster).held() and may_convert(scene, cluster)
    who = [tester.name] if tester and still_open else []
    stakes = f"Pass, and it becomes {name_of(card | CONVERTED)}. Fail, and it stays as it is."
    text = f"{tester.name if tester else 'Nobody'} tries to turn {name_of(card)} into a diamond."
    prompt = _check(scene, cluster, card).prompt(text, stakes, _RULE)
    return replace(prompt, side=cluster.side.name, who=who, about=who)


CONVERSION_TEST: Final[Question[Cluster, int]] = Question("conversion-test", _ask_for_test)
