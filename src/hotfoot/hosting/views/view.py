"""What one seat sees of a chase."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from hotfoot.decks.places.place import place_of
from hotfoot.engine.board import Board
from hotfoot.engine.controls import Pace
from hotfoot.engine.cues import Cue, cues
from hotfoot.engine.fields import Field
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.permissions import hidden_from, is_asked, may_claim, own_options
from hotfoot.hosting.seats import Seat, SeatKind
from hotfoot.hosting.views.beats import Line
from hotfoot.hosting.views.narrowing import narrowed
from hotfoot.hosting.views.shared import SharedView


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    detail: str
    fields: Sequence[Field]
    who: Sequence[str] = ()
    """Whose option it is, where several are asked at once."""


@dataclass(frozen=True)
class Question:
    text: str
    side: str
    who: Sequence[str]
    yours: bool
    options: Sequence[Choice] = ()
    hint: str | None = None
    """How to type a real card or roll, if that is what is asked."""
    samples: Sequence[str] = ()
    why: str = ""
    chance: float | None = None
    stakes: str = ""
    rule: str = ""
    dice_hint: str = ""
    """Set if dice can stand in for the card. What they show is typed after "rolled"."""
    is_check: bool = False
    """Then `samples` are the ways that it can go."""
    taps: bool = False
    """It is a check, which "auto" rolls, for someone who has not asked to use real dice."""


@dataclass(frozen=True)
class Switches:
    """For a side, or for a player's own characters."""

    who: str
    automatic: bool
    typed: bool
    paused: bool
    tapped: bool


@dataclass(frozen=True)
class Idea:
    who: str
    text: str
    """Empty if it was only said aloud."""


@dataclass(frozen=True)
class Desk:
    """What only the Master has."""

    edits: Sequence[Choice]
    can_undo: bool
    can_step_back: bool
    can_redo: bool
    hide_figures: bool
    share_odds: bool
    notice: str
    notes: str
    cues: Sequence[Cue]
    is_opening: bool
    """Nobody has answered yet."""
    pace: Pace
    temperaments: Mapping[str, str]
    """By name, for those who play by one."""


@dataclass(frozen=True)
class View:
    title: str
    rules: str
    seat: SeatKind
    characters: Sequence[str]
    number: int
    """Names the open prompt. An answer must quote it."""
    outcome: str | None
    reason: str | None
    sides: Sequence[str]
    board: Board
    prompt: Question | None
    asides: Sequence[Choice]
    story: Sequence[Line]
    """The latest lines; the recap has them all."""
    switches: Sequence[Switches]
    desk: Desk | None
    free_heroes: Sequence[str] | None
    """Only for a player whose character is not in the chase, who may claim one of these."""
    ideas: Sequence[Idea]
    """Those that wait for the Master's ruling."""


def shared_view(hosted: HostedChase, seat: Seat) -> SharedView:
    chase = hosted.chase
    has_secrets = bool(chase.rulebook.master_board or place_of(chase.scenario))
    sees = hidden_from(hosted, seat), seat.is_master and has_secrets
    if sees not in hosted.shared_views:
        hosted.shared_views[sees] = SharedView(chase, *sees, hosted.told.setdefault(sees, {}))
    return hosted.shared_views[sees]


def view_of(hosted: HostedChase, seat: Seat) -> View:
    chase, shared = hosted.chase, shared_view(hosted, seat)
    asides = _asides(hosted, seat)
    return View(
        title=chase.title,
        rules=chase.scenario.rules,
        seat=seat.kind,
        characters=list(hosted.characters(seat)),
        number=chase.history.number,
        outcome=chase.outcome,
        reason=chase.reason,
        sides=chase.sides,
        board=shared.board,
        prompt=_question(hosted, seat, chase.prompt, shared.hidden) if chase.prompt else None,
        asides=[_choice(aside) for aside in asides if aside.who],
        story=shared.story,
        switches=_switches(hosted, seat),
        desk=_desk(hosted, asides) if seat.is_master else None,
        free_heroes=hosted.free_heroes() if may_claim(hosted, seat) else None,
        ideas=[Idea(who, text) for who, text in shared.ideas.items()],
    )


def _asides(hosted: HostedChase, seat: Seat) -> Sequence[Option]:
    asides = hosted.chase.prompt.asides if hosted.chase.prompt else ()
    if seat.is_master:
        return asides
    own = hosted.characters(seat).keys()
    return [narrowed(aside, own) for aside in asides if not own.isdisjoint(aside.who)]


def _choice(option: Option) -> Choice:
    return Choice(option.key, option.label, option.detail, option.fields)


def _question(hosted: HostedChase, seat: Seat, prompt: Prompt, hidden: Collection[str]) -> Question:
    def is_secret(subjects: Sequence[str]) -> bool:
        """Even from a teammate, who may answer."""
        shown = [*subjects, *prompt.reveals]
        return bool(hidden) and (not prompt.who or any(name in hidden for name in shown))

    options = [
        Choice(
            one.key,
            one.label,
            "" if is_secret(one.who or prompt.subjects) else one.detail,
            one.fields,
            one.who,
        )
        for one in own_options(hosted, seat)
    ]
    if is_secret(prompt.subjects):
        prompt = replace(prompt, why="", chance=None, stakes="")
    yours = is_asked(hosted, seat)
    entry = prompt.entry if yours else None
    is_typed = hosted.chase.history.controls.types_in(prompt, hosted.chase.cast) if entry else False
    return Question(
        prompt.text,
        prompt.side,
        prompt.who,
        yours,
        options=options,
        hint=entry.hint if entry else None,
        samples=entry.samples if entry else (),
        why=prompt.why,
        chance=prompt.chance,
        stakes=prompt.stakes,
        rule=prompt.rule,
        dice_hint=entry.dice_hint if entry else "",
        is_check=bool(entry and entry.is_check),
        taps=bool(entry and entry.is_check and not is_typed),
    )


def _switches(hosted: HostedChase, seat: Seat) -> list[Switches]:
    chase = hosted.chase
    controls, cast = chase.history.controls, chase.cast
    each = (controls.automatic, controls.typed, controls.paused)
    if seat.is_master:
        # Players turn this on by joining, so the Master needs to see it to turn it off.
        taps = {role.side for id, role in enumerate(cast) if controls.tapped.has(id, cast)}
        return [
            Switches(side, *[*(whom.has_side(side) for whom in each), side in taps])
            for side in chase.sides
        ]
    return [
        Switches(name, *(whom.has(id, cast) for whom in (*each, controls.tapped)))
        for name, id in hosted.characters(seat).items()
    ]


def _desk(hosted: HostedChase, asides: Sequence[Option]) -> Desk:
    chase = hosted.chase
    return Desk(
        edits=[_choice(aside) for aside in asides if not aside.who],
        can_undo=chase.steps_to_undo() > 0,
        can_step_back=chase.steps_to_undo(single=True) > 0,
        can_redo=bool(chase.history.undone),
        hide_figures=chase.history.controls.hide_figures,
        share_odds=chase.history.controls.share_odds,
        notice=chase.notice,
        notes=chase.scenario.prep.notes if chase.scenario.prep else "",
        cues=cues(chase),
        is_opening=chase.steps_to_undo() == 0,
        pace=chase.history.controls.pace,
        temperaments=chase.temperaments,
    )
