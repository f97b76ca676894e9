"""How a chase is played: whom the program plays, who rolls real dice, and what players see."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, Literal, Self

from pydantic import field_serializer

from hotfoot.engine.prompts import MASTER, Prompt
from hotfoot.engine.rulebook import DEFAULT_TACTICS, Role, tactics_pair
from hotfoot.engine.schema import Stored
from hotfoot.errors import BadInput, quoted, suggestion

Control = Literal["automatic", "typed", "paused", "tapped"]
CONTROLS: Final[tuple[Control, ...]] = ("automatic", "typed", "paused", "tapped")
Pace = Literal["slow", "steady", "brisk", "instant"]


class Whom(Stored):
    """Those for whom a control is on. The three are kept apart, so no name passes for another."""

    everyone: bool = False
    sides: frozenset[str] = frozenset()
    characters: frozenset[int] = frozenset()
    """By id."""

    @field_serializer("sides", "characters")
    def _in_order(self, members: frozenset[Any]) -> list[Any]:
        return sorted(members)

    @classmethod
    def named(cls, names: Collection[str], cast: Sequence[Role], control: Control) -> Self:
        """From the names of sides and characters, "all" or "master", in any letter case."""
        sides = {"master": MASTER, MASTER: MASTER} | {one.side.casefold(): one.side for one in cast}
        ids = {role.name.casefold(): id for id, role in enumerate(cast)}
        wanted = {name.casefold(): name for name in names}
        known = ["all", "master", *(name for role in cast for name in (role.name, role.side))]
        for unknown in wanted.keys() - {"all", "*", *sides, *ids}:
            hint = suggestion(unknown, known)
            raise BadInput(f"{control}: {quoted(wanted[unknown])} is unknown; {hint}")
        return cls(
            everyone=bool(wanted.keys() & {"all", "*"} - {*sides, *ids}),
            sides=frozenset(sides[name] for name in wanted if name in sides),
            characters=frozenset(ids[name] for name in wanted.keys() - sides if name in ids),
        )

    def has_side(self, side: str) -> bool:
        return self.everyone or side in self.sides

    def has(self, id: int, cast: Sequence[Role]) -> bool:
        return id in self.characters or self.has_side(cast[id].side)

    def switched(self, these: "Whom", on: bool, cast: Sequence[Role]) -> "Whom":
        """Nobody else's setting changes."""
        if these.everyone:
            return Whom(everyone=on)
        if on:
            sides, characters = self.sides | these.sides, self.characters | these.characters
            return Whom(everyone=self.everyone, sides=sides, characters=characters)
        # Whatever covers them is spelt out, so that it goes on covering the rest.
        leaving = {id for id in range(len(cast)) if these.has(id, cast)}
        broken = these.sides | {cast[id].side for id in leaving}
        sides = frozenset(role.side for role in cast if self.everyone) | self.sides
        staying = {id for id, one in enumerate(cast) if one.side in broken & sides}
        return Whom(sides=sides - broken, characters=(self.characters | staying) - leaving)


class Controls(Stored):
    """An entry of the log, which holds from there on and is never undone."""

    type: Literal["controls"]
    automatic: Whom = Whom()
    typed: Whom = Whom()
    """Whose random results come from real dice and cards."""
    paused: Whom = Whom()
    """Who is asked even routine questions."""
    tapped: Whom = Whom()
    """Whose checks wait for a person to roll them."""
    tactics: str = DEFAULT_TACTICS
    rollouts: bool = False
    """Whether automatic characters who are cunning, or play `smart`, check their choices."""
    hide_figures: bool = False
    share_odds: bool = False
    pace: Pace = "steady"
    """Of the stage."""

    def renumbered(self, ids: Mapping[int, int]) -> Self:
        """For another cast. A character who has no id in it is left out."""

        def moved(whom: Whom) -> Whom:
            characters = frozenset(ids[id] for id in whom.characters if id in ids)
            return whom.model_copy(update={"characters": characters})

        return self.model_copy(update={name: moved(getattr(self, name)) for name in CONTROLS})

    def tactics_of(self, side: str, cast: Sequence[Role]) -> str:
        """In a race, the first of a pair of tactics is the first racer's."""
        first, rest = tactics_pair(self.tactics)
        return first if side == cast[0].side else rest

    def is_automatic(self, prompt: Prompt, cast: Sequence[Role]) -> bool:
        asked = _asked(prompt, cast)
        by_name = bool(asked) and asked <= self.automatic.characters
        return by_name or self.automatic.has_side(prompt.side)

    def waits_for(self, prompt: Prompt, cast: Sequence[Role]) -> bool:
        """Must a person answer this?"""
        unattended = prompt.routine or self.is_automatic(prompt, cast)
        if prompt.entry is None:
            return _concerns(self.paused, prompt, cast) or not unattended
        is_open = prompt.entry.is_check and prompt.chance != 0
        tapped = is_open and not unattended and _concerns(self.tapped, prompt, cast)
        return tapped or (not prompt.routine and self.types_in(prompt, cast))

    def types_in(self, prompt: Prompt, cast: Sequence[Role]) -> bool:
        """Is it for real dice or cards?"""
        return _concerns(self.typed, prompt, cast)

    def automatic_share(self, prompt: Prompt, cast: Sequence[Role]) -> Prompt | None:
        """Where whoever is ready goes, one whom the program plays takes their usual option."""
        shares = (replace(prompt, who=one.who, options=[one]) for one in prompt.options if one.who)
        return next((share for share in shares if not self.waits_for(share, cast)), None)


def _concerns(whom: Whom, prompt: Prompt, cast: Sequence[Role]) -> bool:
    return whom.has_side(prompt.side) or not whom.characters.isdisjoint(_asked(prompt, cast))


def _asked(prompt: Prompt, cast: Sequence[Role]) -> set[int]:
    names = set(prompt.who)
    return {id for id, role in enumerate(cast) if role.name in names}
