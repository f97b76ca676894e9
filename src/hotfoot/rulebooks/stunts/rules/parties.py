"""Characters, and the parties in which they take their turns."""

from collections.abc import Sequence
from typing import Annotated, Literal, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.chance import Dice
from hotfoot.engine.notation import read_dice
from hotfoot.engine.parts import Actor, AnyState, Between, Count, Editable, Side, Subject, TeamOf
from hotfoot.engine.story import team_of
from hotfoot.rulebooks.stunts.scenario import MAX_POSITION, Ability, Member, Supporter

Role = Literal["racer", "quarry", "pursuer", "supporter"]


@final
class Sheet(Actor):
    """What never changes about a character. Their `side` is the one on which they set out."""

    def __init__(self, id: int, member: Member, side: Side) -> None:
        super().__init__(id, member.name, side, member.hero)
        self.move = member.move
        self.dice = read_dice(member.dice)
        listed = member.attributes or {}
        self.attributes: list[str] = list(listed)
        self.test_dice: list[Dice] = [read_dice(dice) for dice in listed.values()] or [self.dice]
        """For each attribute. One who has none tests with their `dice`."""
        lendable = [read_dice(member.team_die)] if member.team_die else self.test_dice
        self.team_die = max([max(dice.sides) for dice in lendable])
        self.difficulty: i64 = member.difficulty
        self.risk = read_dice(member.risk) if member.risk else None
        self.health: i64 = member.health or 0
        """0 for a character whom risks cannot hurt."""
        self.plan = member.plan
        self.helps = (member.helps if isinstance(member, Supporter) else side.name).casefold()

    def party(self, scene: AnyState) -> "Party | None":
        """None for one who is out."""
        return next((party for party in scene.parties if self in party.crew.members), None)

    def is_present(self, scene: AnyState) -> bool:
        return self.party(scene) is not None

    def in_play(self, scene: AnyState) -> bool:
        party = self.party(scene)
        return party is not None and party.in_play()

    def side_now(self, scene: AnyState) -> Side:
        return (self.party(scene) or self).side


@final
class Crew:
    """Those still in a party. Replaced and never changed, so copies of a chase share it."""

    def __init__(self, members: list[Sheet], team: str) -> None:
        self.members = members
        self.team = team
        self.size: i64 = len(members)
        self.move: i64 = min([member.move for member in members]) if members else 0
        self.plan: Ability = members[0].plan if members else "move"
        self.mortal = any(member.health > 0 for member in members)
        self.rankings: dict[int, list[int]] = {}
        """Kept here by `attributes.ranked`."""
        most = max([len(member.test_dice) for member in members]) if members else 0
        self._dice: list[Dice | None] = [None] * (most * len(members))
        self._without: list[Crew | None] = [None] * self.size

    def dice(self, tester: i64, attribute: i64) -> Dice:
        """The dice of the member at that place, and one from each of the others."""
        slot = attribute * self.size + tester
        dice = self._dice[slot]
        if dice is None:
            own = self.members[tester]
            lent = [member.team_die for member in self.members if member is not own]
            rolled = own.test_dice[attribute]
            dice = self._dice[slot] = Dice(rolled.sides + lent, rolled.bonus)
        return dice

    def without(self, leaver: Sheet) -> "Crew":
        place = self.members.index(leaver)
        crew = self._without[place]
        if crew is None:
            members = [member for member in self.members if member is not leaver]
            crew = self._without[place] = Crew(members, self.team)
        return crew

    def names(self) -> list[str]:
        return [member.name for member in self.members]

    def name(self) -> str:
        """As a race's outcome gives it."""
        return self.team or self.members[0].name


_POSITION = Editable(
    "{who}'s position", 0, MAX_POSITION, lambda scene, one: one.running() and one.role != "quarry"
)


@final
@mypyc_attr(acyclic=True)
class Party(Subject):
    """A character alone, or a team: one position and one turn."""

    role: Role
    side: Side
    crew: Crew
    position: Annotated[i64, Between(0, 10**9), _POSITION]
    """Spaces from the goal. The quarry is the goal, and a supporter has no position."""
    acted: bool = False
    place: Count = 0
    """Where a racer finished."""

    def __init__(self, index: i64, role: Role, side: Side, crew: Crew, position: i64) -> None:
        super().__init__(side)
        self.index: i64 = index
        self.role = role
        self.crew = crew
        self.position = position

    def in_play(self) -> bool:
        return self.crew.size > 0 and self.place == 0

    def running(self) -> bool:
        return self.in_play() and self.role != "supporter"

    def waiting(self) -> bool:
        return not self.acted and self.in_play()

    def title(self) -> str:
        crew = self.crew
        return team_of(crew.name()) if crew.size > 1 and not crew.team else crew.name()

    def members(self, scene: AnyState) -> Sequence[Actor]:
        return self.crew.members

    def in_events(self, scene: AnyState) -> object:
        leader = self.crew.members[0]
        return self.crew.team or (TeamOf(leader) if self.crew.size > 1 else leader)

    def teammates(self) -> list[Sheet] | None:
        """For an event, in which a team's name would not tell whom it concerns."""
        return self.crew.members if self.crew.size > 1 or self.crew.team else None

    def key(self, scene: AnyState) -> int | str:
        """The id of the character whose name it goes by, or else its own name."""
        namesakes: list[int] = [one.id for one in scene.runners if one.name == self.crew.name()]
        return namesakes[0] if namesakes else self.crew.team

    def copy(self) -> "Party":
        twin = Party(self.index, self.role, self.side, self.crew, self.position)
        twin.acted, twin.place = self.acted, self.place
        return twin
