"""The part of a table that looks the same from many seats, worked out once for them all."""

from collections.abc import Collection, Mapping
from functools import cached_property

from hotfoot.art.looks import Look, looks_in
from hotfoot.decks.places.place import place_of
from hotfoot.engine.board import Board, Row
from hotfoot.engine.chase import Chase
from hotfoot.engine.cues import waiting_ideas
from hotfoot.engine.moments import KEPT
from hotfoot.engine.prep import Prep
from hotfoot.hosting.views.beats import Beat, Line, beats_of, opens_a_turn
from hotfoot.hosting.views.recap import Recap, recap_of

_STORY_LINES = 40

Told = dict[int, list[Beat]]
"""The beats of steps, by their `id`. They outlast a view, since the story only grows."""


class SharedView:
    """Good until the chase next changes."""

    def __init__(self, chase: Chase, hidden: Collection[str], is_masters: bool, told: Told) -> None:
        self._chase = chase
        self._is_masters = is_masters
        self._told = told
        self.hidden = hidden
        self.glossary = chase.rulebook.glossary
        self.place = place_of(chase.scenario)
        prep = chase.scenario.prep or Prep.model_construct()
        self.stakes, self.opening, self.has_picture = prep.stakes, prep.opening, bool(prep.picture)

    @cached_property
    def board(self) -> Board:
        return self._chase.master_board() if self._is_masters else self._chase.board(self.hidden)

    @cached_property
    def looks(self) -> Mapping[str, Look]:
        return looks_in(self._chase)

    @cached_property
    def vehicles(self) -> set[str]:
        return {role.name for role in self._chase.cast if role.riders}

    @cached_property
    def last_pairings(self) -> list[Row]:
        """A round ends and the next is dealt in one breath, so its pairings would go unseen."""
        chase = self._chase
        if not self.board.rows or not any(face.suit for face in self.board.rows[0].faces):
            return []
        opening = chase.rulebook.board(chase.state_at(chase.history.this_round()[0]), self.hidden)
        return [row for row in opening.rows if row.against and row not in self.board.rows]

    def beats_of(self, place: int) -> list[Beat]:
        step = self._chase.history.steps[place]
        if place and not step.events:
            return []
        if id(step) not in self._told:
            if len(self._told) >= KEPT:
                self._told.clear()
            self._told[id(step)] = beats_of(self._chase, place, self.hidden, self._is_masters)
        return self._told[id(step)]

    @cached_property
    def turns(self) -> list[list[Beat]]:
        """The latest beats, split wherever a person answered."""
        steps, beats = self._chase.history.steps, 0
        turns: list[list[Beat]] = [[]]
        for place in reversed(range(len(steps))):
            turns[0][:0] = told = self.beats_of(place)
            if (beats := beats + len(told)) >= _STORY_LINES:
                break
            if opens_a_turn(steps[place]):
                turns.insert(0, [])
        return [turn for turn in turns if turn]

    @cached_property
    def story(self) -> list[Line]:
        return [beat.line for turn in self.turns for beat in turn]

    @cached_property
    def ideas(self) -> dict[str, str]:
        return waiting_ideas(self._chase)

    @cached_property
    def recap(self) -> Recap:
        return recap_of(self._chase, self.hidden)
