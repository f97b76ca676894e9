"""The parts of `trumps`, put together."""

from collections.abc import Iterable
from pathlib import Path

from hotfoot.decks.places.place import Kind
from hotfoot.engine.edits import BY_THE_MASTER, SIDE, Edits, blanks_for, by_one_of
from hotfoot.engine.fields import Number
from hotfoot.engine.parts import SIDES
from hotfoot.engine.playing_cards import PACK
from hotfoot.engine.prompts import Option
from hotfoot.engine.rulebook import Rulebook, both_sides, outcomes_for
from hotfoot.engine.saving import Saving
from hotfoot.engine.table import CAUGHT, ESCAPED, SPLIT, AnyQuestion
from hotfoot.rulebooks.scenery import Use, cards, scenery
from hotfoot.rulebooks.trumps.board import board
from hotfoot.rulebooks.trumps.from_sheet import from_sheet
from hotfoot.rulebooks.trumps.ideas import IDEAS
from hotfoot.rulebooks.trumps.knobs import knobs
from hotfoot.rulebooks.trumps.reference import REFERENCE
from hotfoot.rulebooks.trumps.rules import endings
from hotfoot.rulebooks.trumps.rules.cards import as_drawn
from hotfoot.rulebooks.trumps.rules.minutes import play_round
from hotfoot.rulebooks.trumps.rules.state import (
    FAR_BEHIND,
    ON_THEIR_HEELS,
    UNPLACED,
    Scene,
    begin,
    enlist,
)
from hotfoot.rulebooks.trumps.scenario import Lead, TrumpsScenario
from hotfoot.rulebooks.trumps.tactics.plain import Plain
from hotfoot.rulebooks.trumps.tactics.smart import Smart
from hotfoot.rulebooks.trumps.tactics.temperaments import Temperaments
from hotfoot.rulebooks.trumps.upgrade import upgrade
from hotfoot.rulebooks.trumps.wording import GLOSSARY, TERMS, WORDING


def _not_searching(scene: Scene, question: AnyQuestion) -> bool:
    """No follow is on the track during a search, so any edit would end the chase."""
    return question not in (endings.SEARCH_ROLL, endings.HIDE_ROLL)


def _asides(scene: Scene, question: AnyQuestion, subject: object) -> Iterable[Option]:
    running = [one for one in scene.runners if one.is_running() and _not_searching(scene, question)]
    return by_one_of(running, "give-up", "Give up", endings.give_up)


def _check_hands(scene: Scene) -> None:
    cards = [as_drawn(card) for hand in scene.hands for card in hand.cards]
    holders = [holder for hand in scene.hands for holder in hand.holders]
    overfull = any(hand.size > len(hand.cards) for hand in scene.hands)
    if overfull or max(cards, default=0) >= PACK or max(holders, default=0) >= len(scene.runners):
        raise ValueError("state: the cards on the table cannot be")


_EDITS = Edits(
    allowed=_not_searching,
    settle=lambda scene, table: endings.take_stock(scene, BY_THE_MASTER),
    enlist=lambda scene, side, one: enlist(
        scene, SIDES[side], one, getattr(one, "position", 0) or UNPLACED
    ),
    blanks=lambda scene: [
        SIDE,
        *blanks_for(Lead, "ap"),
        Number(
            "position",
            "Position, if a pursuer (2 is 1 step behind)",
            ON_THEIR_HEELS,
            FAR_BEHIND,
            FAR_BEHIND,
        ),
        *blanks_for(Lead, "strength", "constitution", "gymnast", "understanding", "health"),
    ],
    remove=lambda scene, table, runner: runner.leave("removed", scene.round),
    removable=lambda scene, runner: runner.is_running(),
    outcomes=lambda scene: [CAUGHT, SPLIT if endings.has_captives(scene) else ESCAPED],
)

_IN_THE_WAY: tuple[Kind, ...] = ("hazard", "barrier", "break")
_DESCRIBED = (
    Use("Turning ♣ to ♦", _IN_THE_WAY, ["endure", "shove", "swim"]),
    Use("Turning ♠ to ♦", _IN_THE_WAY, ["climb", "jump", "balance", "squeeze", "dodge"]),
    Use("Turning ♥ to ♦", _IN_THE_WAY, ["notice", "sneak", "talk", "tinker", "know", "handle"]),
    Use("A stumble", ["hazard", "barrier"], ways=()),
)

RULEBOOK = Rulebook(
    name="trumps",
    pitch="Beat their cards to close the gap. Best for a quick chase, or a crowded one.",
    origin="The mechanics are from “Chases and Pursuits”, azintheen.blogspot.com, 2019.",
    scenario=TrumpsScenario,
    examples=Path(__file__).parent / "examples",
    begin=begin,
    play_round=play_round,
    wording=WORDING,
    terms=TERMS,
    glossary=GLOSSARY,
    round_name="minute",
    aftermath=endings.aftermath,
    outcomes=lambda scenario: outcomes_for(scenario.quarry),
    tactics=both_sides(Plain, Smart),
    temperaments=Temperaments,
    rollout_choices=lambda scene: 25_000,
    asides=_asides,
    edits=_EDITS,
    ideas=IDEAS,
    board=board,
    scenery=scenery(*_DESCRIBED),
    plays=cards(*_DESCRIBED),
    saving=Saving(finish=_check_hands),
    version=3,
    upgrade=upgrade,
    knobs=knobs,
    reference=REFERENCE,
    from_sheet=from_sheet,
)
