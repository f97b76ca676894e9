"""The six positions, the characters, and the cards on the table."""

from collections.abc import Collection, Iterator

from hotfoot.engine.board import Board, Ending, Face, Gauge, Mark, Panel, Row, Token, Track
from hotfoot.engine.playing_cards import RANKS, SUITS
from hotfoot.engine.story import count
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.trumps.rules import cards
from hotfoot.rulebooks.trumps.rules.converting import SKILLS
from hotfoot.rulebooks.trumps.rules.drawing import verdict
from hotfoot.rulebooks.trumps.rules.fatigue import fatigue_grade
from hotfoot.rulebooks.trumps.rules.state import (
    CAUGHT_UP,
    FAR_BEHIND,
    FOLLOWS,
    LEADS,
    LOST_THEM,
    Runner,
    Scene,
)
from hotfoot.rulebooks.trumps.wording import behind, party

_MARKS = (Mark(LOST_THEM, "Trail lost", "escape"), Mark(CAUGHT_UP, "Within reach", "catch"))
_STOPPED = {
    "dropped-out": "dropped out",
    "caught": "caught",
    "escaped": "escaped",
    "captor": "made the catch",
    "lost": "lost the trail",
}


def board(scene: Scene, hidden: Collection[str]) -> Board:
    shown = [one for one in scene.runners if one.status != "removed"]
    shown.sort(key=lambda one: one.side is FOLLOWS)
    nearest, whole = min(map(_place, _follows_who_count(scene))), LOST_THEM - CAUGHT_UP
    return Board(
        heading=f"Minute {scene.round}"
        + (" · suits must match" if scene.settings.follow_suit else ""),
        track=Track(LOST_THEM, CAUGHT_UP, [_token(one) for one in shown], _MARKS, "trumps"),
        panels=[_panel(scene, one, one.name in hidden) for one in shown],
        rows=list(_rows(scene)),
        endings=[
            Ending.within("A capture", CAUGHT, nearest - CAUGHT_UP, whole, "step", "to close"),
            Ending.within("A getaway", ESCAPED, LOST_THEM - nearest, whole, "step", "to gain"),
        ],
        gap=None if any(one.is_unplaced() for one in shown) else nearest,
        gap_label="Gap (1 is caught, 6 is away)",
    )


def _follows_who_count(scene: Scene) -> list[Runner]:
    """Those who are running, and at the end those who just were."""
    follows = [one for one in scene.runners if one.side is FOLLOWS]
    last = [one for one in follows if one.is_running() or one.left_in == scene.round]
    counted = ("running", "captor", "lost") if scene.over else ("running",)
    return [one for one in last if one.status in counted] or last or follows


def _place(runner: Runner) -> int:
    return CAUGHT_UP if runner.side is LEADS else runner.position or FAR_BEHIND


def _token(runner: Runner) -> Token:
    if not runner.is_running():
        note = _STOPPED[runner.status]
    elif runner.position:
        note = behind(runner.position)
    else:
        note = "" if runner.side is LEADS else "about to set off"
    return Token(runner.name, _place(runner), runner.side.name, note)


def _panel(scene: Scene, runner: Runner, hidden: bool) -> Panel:
    sheet, running = runner.sheet, runner.is_running()
    role = ("quarry" if runner.side is LEADS else "pursuer") if running else _token(runner).note
    gauges, facts = [], [f"{count(runner.ap, 'card')} a minute"]
    if not hidden:
        gauges.append(Gauge.of("Health", runner.health, sheet.health))
        facts += [f"{SUITS[n]} {skill} {sheet.modifier(n):+}" for n, skill in enumerate(SKILLS)]
        if running and not scene.over:
            fresh = fatigue_grade(scene, runner) < 0
            facts.append(f"tires in minute {runner.free_until + 1}" if fresh else "tiring")
    return Panel(runner.name, runner.side.name, role, gauges, facts, running)


def _rows(scene: Scene) -> Iterator[Row]:
    for number, hand in enumerate(scene.hands[: scene.hands_out]):
        holders = [scene.runners[id] for id in hand.holders]
        if number == 0:
            when = "" if scene.dealt_in == scene.round else f" in minute {scene.dealt_in}"
            yield Row(
                party(holders), _faces(hand.held()), f"the cards to beat{when}", who=_names(holders)
            )
        elif hand.size:
            yield _pairing(scene, holders, hand.copy())


def _names(runners: list[Runner]) -> list[str]:
    return [runner.name for runner in runners]


def _pairing(scene: Scene, holders: list[Runner], hand: cards.Hand) -> Row:
    leads = scene.hands[0]
    unbeaten = hand.line_up(leads, scene.settings.follow_suit)
    paired = leads.size if unbeaten == cards.ALL_CANCELLED else unbeaten
    against = [*_faces(leads.held()[:paired]), *[None] * (hand.size - paired)]
    note = ("" if scene.compared else "so far, ") + verdict(scene, unbeaten)
    return Row(party(holders), _faces(hand.held()), note, against, _names(holders))


def _faces(held: list[int]) -> list[Face]:
    return [
        Face(
            RANKS[cards.rank_of(card)],
            f"was {SUITS[cards.suit_of(cards.as_drawn(card))]}" if card & cards.CONVERTED else "",
            SUITS[cards.suit_of(card)],
        )
        for card in held
    ]
