"""Everything that Hotfoot needs from a rulebook."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Final, Generic, TypeVar

from hotfoot.engine.board import Board, Panel, Row
from hotfoot.engine.card_list import CardList
from hotfoot.engine.edits import Edits
from hotfoot.engine.enumerating import Turns
from hotfoot.engine.ideas import ROLL, Ideas, proposing
from hotfoot.engine.knobs import Knob
from hotfoot.engine.numbers import editable_numbers, labels_of
from hotfoot.engine.parts import AnyState
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.saving import Saving, Snapshot
from hotfoot.engine.scenario import Keys, Scenario
from hotfoot.engine.story import Narrator, Phrase, Terms
from hotfoot.engine.table import (
    CAUGHT,
    ESCAPED,
    SPLIT,
    AnyQuestion,
    AnySubject,
    BothSides,
    Listing,
    State,
    Table,
    Tactics,
)
from hotfoot.engine.temperaments import ByTemperament, Temperament, set_temperaments, temperament_of
from hotfoot.errors import BadInput, quoted, suggestion

ScenarioT = TypeVar("ScenarioT", bound=Scenario)
StateT = TypeVar("StateT", bound=State)

SMART: Final = "smart"
BY_TEMPERAMENT: Final = "temperament"
TACTICS: Final = ("plain", SMART, BY_TEMPERAMENT)
DEFAULT_TACTICS: Final = SMART
TABLE_TACTICS: Final = BY_TEMPERAMENT
"""Those of a chase that people play, and of the odds that they are shown for it."""
_NO_WAY_TO_END: Final = "Neither side gets near an ending. Bring one of the endings closer."

TacticsMaker = Callable[[str, str], Tactics]
"""Takes "plain" or "smart" for the quarry, and again for the pursuers."""


@dataclass(frozen=True)
class Role:
    """A character's place in the chase. Their id is their place in the cast, which only grows."""

    name: str
    side: str
    hero: bool
    present: bool = True
    """False once they have left for good. They are then asked nothing."""
    riders: Sequence[str] = ()
    """Only a vehicle has them."""
    listing: Listing | None = None
    """For one whom the Master added."""
    temperament: Temperament = "cunning"


@dataclass(frozen=True)
class Topic:
    """A part of the one-page reference, in plain text. The table's first row is its header."""

    title: str
    steps: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    notes: Sequence[str] = ()


def usual_wins(state: State, side: str, outcome: str) -> float:
    winning = {"quarry": ESCAPED, "pursuers": CAUGHT}.get(side, side)
    return 0.5 if outcome == SPLIT else float(outcome == winning)


def outcomes_for(quarry: Collection[object]) -> list[str]:
    """For a rulebook in which one quarry can be caught while another escapes."""
    return [CAUGHT, ESCAPED, SPLIT] if len(quarry) > 1 else [CAUGHT, ESCAPED]


def tactics_pair(names: str) -> tuple[str, str]:
    """From `plain`, or from QUARRY/PURSUERS as in `smart/plain`."""
    quarry, slash, pursuers = (part.strip() for part in names.casefold().partition("/"))
    pair = (quarry, pursuers if slash else quarry)
    for name in pair:
        if name not in TACTICS:
            raise BadInput(f"tactics: {quoted(name)} is unknown; {suggestion(name, TACTICS)}")
    return pair


def both_sides(plain: Callable[[], Tactics], smart: Callable[[], Tactics]) -> TacticsMaker:
    """For tactics that play one side, which is that of a question's subject."""
    named = {"plain": plain, "smart": smart}

    def tactics(first: str, rest: str) -> Tactics:
        # Plain tactics remember nothing, so one can answer for both sides, which is quicker.
        return plain() if first == rest == "plain" else BothSides(named[first](), named[rest]())

    return tactics


class FirstOption(Tactics):
    """Takes the usual answer to everything."""

    def choose(self, state: AnyState, question: AnyQuestion, subject: AnySubject) -> object:
        return _worded(state, question, subject).options[0].as_tape()[-1]


def _worded(state: State, question: AnyQuestion, subject: AnySubject) -> Prompt:
    assert question.prompt is not None
    prompt = question.prompt(state, subject)
    assert isinstance(prompt, Prompt)
    if prompt.side:
        return prompt
    who = [one.name for one in subject.voices(state)]
    about = [one.name for one in subject.members(state)] if prompt.about is None else prompt.about
    return replace(prompt, side=subject.side.name, who=who, about=about)


def _cast(state: AnyState) -> list[Role]:
    added = state.added or {}
    return [
        Role(
            one.name,
            one.side_now(state).name,
            one.hero,
            one.is_present(state),
            one.riders(),
            added.get(one.id),
            temperament_of(state, one),
        )
        for one in state.runners
    ]


def _with_temperaments(state: State, scenario: Scenario) -> State:
    given = {one.name: one.temperament for one in scenario.characters() if one.temperament}
    if given:
        set_temperaments(state, getattr(state, "runners", []), given)
    return state


def _plain_board(state: AnyState, hidden: Collection[str]) -> Board:
    """Each number that the Master can set is shown, with the character or in the heading."""
    narrator, facts = Narrator([one.name for one in state.runners]), defaultdict(list)
    for number in editable_numbers(state):
        facts[number.owner].append(f"{number.label(narrator)} {number.blank.default}")
    panels = [
        Panel(one.name, one.side.name, facts=() if one.name in hidden else facts[one])
        for one in state.runners
    ]
    return Board(" · ".join([f"Round {state.round}", *facts[state]]), panels=panels)


def _tell_the_end(state: State, table: Table) -> None:
    table.tell("ended", outcome=state.outcome, reason=state.reason)


@dataclass(frozen=True, kw_only=True)
class Rulebook(Generic[ScenarioT, StateT]):
    name: str
    pitch: str
    """One line on what the rulebook is good for."""
    scenario: type[ScenarioT]
    examples: Path
    """A folder of scenario files, each known to users by its stem."""
    begin: Callable[[ScenarioT], StateT]
    play_round: Callable[[StateT, Table], None]
    wording: Mapping[str, Phrase] = field(repr=False)

    # All the rest is optional.
    terms: Terms = field(default_factory=dict, repr=False)
    glossary: Mapping[str, str] = field(default_factory=dict, repr=False)
    """From the plain words on the screens to what the book calls the same thing."""
    round_name: str = "round"
    games: str = ""
    """Whose chase rules these are, as in "Fifth-edition d20". A minigame has none."""
    origin: str = ""
    """A sentence that credits the mechanics."""
    warnings: Callable[[ScenarioT], Sequence[str]] = lambda scenario: ()
    """Sentences on what looks like an oversight in a scenario that can still be played."""
    why_unfinished: Callable[[ScenarioT], str] = lambda scenario: _NO_WAY_TO_END
    """For a scenario whose chases often run out of rounds: the cause, and what to change."""
    aftermath: Callable[[StateT, Table], None] = _tell_the_end
    """Tells the ending and whatever follows it. Simulations skip this."""
    outcomes: Callable[[ScenarioT], Sequence[str]] = lambda scenario: (CAUGHT, ESCAPED)
    """The outcomes to report even if they never came up."""
    tactics: TacticsMaker = lambda first, rest: FirstOption()
    temperaments: type[ByTemperament] | None = None
    """Without this, every temperament plays by the `smart` tactics."""
    rollout_choices: Callable[[StateT], int] = lambda state: 1000
    """How many simulated choices may go into one decision at a live table, in about 10 ms."""
    automatic_asides: Collection[str] = ()
    """The keys of asides that a cunning character may take. None may need the Master's ruling."""
    improvised_options: Collection[str] = ()
    """The keys of options whose result is left to the Master, which rollouts do not try."""
    asides: Callable[[StateT, AnyQuestion, Any], Iterable[Option]] = lambda *_: ()
    """What may be done beside a question about that subject, apart from the Master's edits."""
    edits: Edits = field(default_factory=Edits)
    ideas: Ideas = field(default_factory=Ideas)
    board: Callable[[StateT, Collection[str]], Board] = _plain_board
    """Also takes the names of the characters whose figures must not be shown."""
    master_board: Callable[[StateT], Board] | None = None
    """For the Master's screen and the terminal, if `board` keeps anything face down."""
    scenery: Callable[[ScenarioT, int, int], Sequence[Row]] = lambda scenario, seed, round: ()
    """Rows for the board that take no part in the rules."""
    saving: Saving = field(default_factory=Saving)
    version: int = 1
    """Raise it when snapshots change shape, or a saved round would play differently."""
    upgrade: Callable[[ScenarioT, Snapshot, int], Snapshot] = lambda scenario, old, version: old
    """Turns a snapshot of that earlier version into one of this version."""
    wins: Callable[[StateT, str, str], float] = usual_wins
    """What an outcome is worth to a side, from 0 to 1."""
    knobs: Callable[[ScenarioT], Sequence[Knob]] = lambda scenario: ()
    """The first should be the one with the finest and widest effect."""
    turns: Turns | None = None
    """Without this, the rulebook has no exact odds."""
    reference: Sequence[Topic] = field(default=(), repr=False)
    """The rules in brief, to print on one page."""
    decks: Sequence[type[Any]] = ()
    """Its kinds of deck, as subclasses of `hotfoot.decks.deck.Deck`."""
    plays: Callable[[Any, int], Any] = lambda place, level: place
    """A `Place` with this rulebook's figures, for a party of that level: a `PlayedPlace`."""
    sheets: str = ""
    """The game whose sheets it takes as they stand: "5e", "pf2e" or "coc"."""
    from_sheet: Callable[[Any, Keys], Keys] = lambda profile, scene: {}
    """A character's keys, from their `Profile` and the scenario's `level` and `mode`."""
    quick_scene: Callable[[Keys, str], Keys] = lambda scene, heroes: {}
    """Keys that suit a pursuit with that cast, if any, in which the heroes are that side."""
    stage_name: str = ""
    """If its board is a route, what a place along it is called."""
    written_out: Callable[[ScenarioT, StateT], Keys] = lambda scenario, state: {}
    """The keys that would fix the course that has been dealt from the place."""
    troubles: Callable[[ScenarioT], Sequence[tuple[str, str]]] | None = None
    """For the crib: the name and the rule of each thing that a runner may meet."""
    card_list: Callable[[ScenarioT], CardList] | None = None
    """Without this, no card can be swept or ranked."""

    # For a rulebook that declares no state, and keeps its prompts apart from its questions.
    prompt: Callable[[StateT, AnyQuestion, Any], Prompt] = _worded
    cast: Callable[[StateT], Sequence[Role]] = _cast
    snapshot: Callable[[StateT], Snapshot] | None = None
    restore: Callable[[ScenarioT, Snapshot], StateT] | None = None

    def opening(self, scenario: ScenarioT) -> State:
        state = _with_temperaments(self.begin(scenario), scenario)
        state.through_snapshot = lambda original: self.load(scenario, self.save(original))
        return state

    def save(self, state: AnyState) -> Snapshot:
        """The state between rounds, or at the end, as JSON data."""
        return self.snapshot(state) if self.snapshot else self.saving.snapshot(state)

    def load(self, scenario: ScenarioT, snapshot: Snapshot) -> State:
        """Raises ValueError or LookupError if the snapshot is damaged."""

        def add(state: State, listing: Listing) -> None:
            self.edits.add(state, self.scenario, listing)

        if self.restore:
            return _with_temperaments(self.restore(scenario, snapshot), scenario)
        return self.saving.restore(self.opening(scenario), snapshot, add)

    def narrator(self, state: AnyState) -> Narrator:
        names = [role.name for role in self.cast(state)]
        return Narrator(names, self.wording, self.terms, labels_of(type(state)))

    def offered(self, state: AnyState, question: AnyQuestion, subject: object) -> Iterator[Option]:
        """The asides, and then the Master's edits."""
        if question is ROLL:  # The rulebook knows nothing of it, and has a question open already.
            return
        yield from self.asides(state, question, subject)
        if not self.snapshot:
            yield from proposing(state)
            yield from self.ideas.ruling(state, question, self.edits)
            yield from self.edits.offered(state, question, self.scenario, self.narrator(state))

    def tactics_named(self, names: str) -> Tactics:
        pair = tactics_pair(names)
        usual = self.tactics(*[SMART if name == BY_TEMPERAMENT else name for name in pair])
        if self.temperaments is None or BY_TEMPERAMENT not in pair:
            return usual
        return self.temperaments(usual, *[name == BY_TEMPERAMENT for name in pair])


AnyRulebook = Rulebook[Any, Any]
