"""A chase looked back on."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from hotfoot.art.backdrops import Backdrop, backdrop_for
from hotfoot.decks.faces import Tone
from hotfoot.decks.places.place import Place, place_of
from hotfoot.engine.board import Board, Panel
from hotfoot.engine.chase import Chase
from hotfoot.engine.prep import Prep
from hotfoot.engine.story import Sentence
from hotfoot.engine.table import CAUGHT, ESCAPED, SPLIT
from hotfoot.hosting.views.recap_cast import Member, cast_of, is_race
from hotfoot.odds.swings import Point
from hotfoot.odds.telling import Told, told_in

_HEADLINES = {CAUGHT: "Caught!", ESCAPED: "Escaped!", SPLIT: "Some caught, some escaped!"}


@dataclass(frozen=True)
class Chapter:
    """One round."""

    heading: str
    lines: list[Told]
    gap: int | None
    """As it ended, if it has."""

    @property
    def obstacles(self) -> list[str]:
        return list(dict.fromkeys(one.sentence.meets for one in self.lines if one.sentence.meets))


@dataclass(frozen=True)
class Setting:
    place: str
    stakes: str
    opening: str
    picture: str | None
    """The Master's own, as the scenario holds it."""
    backdrop: Backdrop
    obstacles: Mapping[str, tuple[str, Tone]]
    """By the name of each that was met, the key of its drawing and its tone."""


@dataclass(frozen=True)
class Recap:
    title: str
    outcome: str | None
    headline: str
    verdict: str
    rounds: int
    round_name: str
    gap_label: str
    gaps: Sequence[Point]
    """At the start, and after each round."""
    story: Sequence[Sentence]
    chapters: Sequence[Chapter]
    carry_back: Sequence[Panel]
    is_race: bool
    cast: Sequence[Member]
    setting: Setting


def recap_of(chase: Chase, hidden: Collection[str]) -> Recap:
    steps, prep = chase.history.steps, chase.scenario.prep
    checkpoints = [step.checkpoint for step in steps if step.checkpoint]
    boards = [chase.rulebook.board(chase.state_at(one), hidden) for one in checkpoints]
    told = told_in(chase, steps, hidden)
    story = [*(prep.for_everyone() if prep else ()), *(one.sentence for one in told)]
    verdict = " ".join(sentence.text for sentence in story if sentence.tone == "ending")
    board = chase.board(hidden)
    return Recap(
        title=chase.title,
        outcome=chase.outcome,
        headline=_headline(chase),
        verdict=verdict if chase.over else "The chase is still on.",
        rounds=chase.round,
        round_name=chase.rulebook.round_name,
        gap_label=boards[0].gap_label,
        gaps=[Point.after(n, one.gap) for n, one in enumerate(boards) if one.gap is not None],
        story=story,
        chapters=_chapters(told, boards),
        carry_back=board.carry_back if chase.over else (),
        is_race=is_race(chase),
        cast=cast_of(chase, board),
        setting=_setting(chase, board, story),
    )


def _headline(chase: Chase) -> str:
    outcome = chase.outcome
    if outcome is None:
        return "To be continued…"
    if is_race(chase) and outcome in chase.sides:
        return f"{outcome} wins!"
    return _HEADLINES.get(outcome, outcome)


def _chapters(told: Sequence[Told], boards: Sequence[Board]) -> list[Chapter]:
    gaps = (board.gap for board in boards[1:])
    chapters: list[Chapter] = []
    for one in told:
        is_heading = one.sentence.tone == "heading"
        if is_heading or not chapters:
            chapters.append(Chapter(one.sentence.text if is_heading else "", [], next(gaps, None)))
        if not is_heading:
            chapters[-1].lines.append(one)
    return chapters


def _setting(chase: Chase, board: Board, story: Sequence[Sentence]) -> Setting:
    prep = chase.scenario.prep or Prep.model_construct()
    place, mode = place_of(chase.scenario), board.track.scenery
    met = dict.fromkeys(sentence.meets for sentence in story if sentence.meets)
    return Setting(
        place=(place.title or place.name) if place else "",
        stakes=prep.stakes,
        opening=prep.opening,
        picture=prep.picture,
        backdrop=backdrop_for(place, mode, chase.title),
        obstacles={name: _drawing(place, name) for name in met},
    )


def _drawing(place: Place | None, name: str) -> tuple[str, Tone]:
    entry = place.entry(name) if place else None
    return (entry.picture, entry.tone) if entry else ("", "hazard")
