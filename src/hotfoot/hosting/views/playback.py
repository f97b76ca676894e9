"""What a stage has yet to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from hotfoot.engine.board import Board
from hotfoot.engine.chase import Chase
from hotfoot.engine.moments import KEPT
from hotfoot.engine.record import Step
from hotfoot.engine.table import State
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.permissions import all_but_heroes
from hotfoot.hosting.views.beats import Beat
from hotfoot.hosting.views.shared import SharedView

_MOST_BEATS = 150


@dataclass(frozen=True)
class News:
    standing: int
    """The stage drops whatever it holds of this step and later ones."""
    beats: Sequence[Beat] = ()


class Playback:
    """Follows one stage's connection, so that it is sent each beat once and in order."""

    def __init__(self) -> None:
        self._chase = ""
        self._sent: list[Step] = []
        self._terms: tuple[bool, int] | None = None

    def news(self, hosted: HostedChase, shared: SharedView) -> News:
        chase, steps = hosted.chase, hosted.chase.history.steps
        chase.moments.draw = partial(_as_the_stage_sees, chase)
        terms = chase.history.controls.hide_figures, hosted.skips
        is_another, were = self._chase != hosted.id, self._terms
        standing = 0 if is_another else _in_common(self._sent, steps)
        self._chase, self._sent, self._terms = hosted.id, [*steps], terms
        # One who comes in late starts from the present. So do all after a skip, or a new secret.
        if chase.steps_to_undo() if is_another else terms != were:
            return News(0)
        places = range(standing, min(len(steps), standing + KEPT))
        beats = [one for n in places for one in shared.beats_of(n)][:_MOST_BEATS]
        # Of a very long stretch it plays the beginning, and then how it ended.
        is_cut = bool(beats) and beats[-1].step < len(steps) - 1
        return News(standing, beats + shared.beats_of(len(steps) - 1) * is_cut)


def _in_common(sent: Sequence[Step], steps: Sequence[Step]) -> int:
    place = min(len(sent), len(steps))
    while place and sent[place - 1] != steps[place - 1]:
        place -= 1
    return place


def _as_the_stage_sees(chase: Chase, state: State) -> Board:
    hides = chase.history.controls.hide_figures
    return chase.rulebook.board(state, all_but_heroes(chase.rulebook.cast(state)) if hides else ())
