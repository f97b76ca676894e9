"""An `obstacles` chase as it stands: where each side is on the course."""

from collections.abc import Sequence
from typing import Annotated, Final, final

from mypy_extensions import mypyc_attr

from hotfoot.engine.dealing import Deal
from hotfoot.engine.fates import Fated
from hotfoot.engine.parts import (
    PURSUERS,
    QUARRY,
    SIDES,
    Between,
    Count,
    Editable,
    Side,
    Subject,
    TeamOf,
)
from hotfoot.engine.remembering import once_for_each
from hotfoot.engine.table import State
from hotfoot.rulebooks.obstacles.course import MAX_DELAY, MAX_OBSTACLES, MAX_POINTS
from hotfoot.rulebooks.obstacles.rules.course import Course, Obstacle, Settings
from hotfoot.rulebooks.obstacles.scenario import MAX_HERO_POINTS, Member, ObstaclesScenario

NOWHERE: Final = -1
"""In place of an obstacle's id: on open ground, past the end, or still to pick at a fork."""


@final
class Approach:
    """One member's way past an obstacle. It never changes, so it can be an answer."""

    def __init__(self, runner: int, skill: str, modifier: int, dc: int) -> None:
        self.runner = runner
        self.skill = skill
        self.modifier = modifier
        self.dc = dc


@final
class Sheet:
    """What never changes about a character."""

    def __init__(self, id: int, skills: dict[str, int], challenges: int) -> None:
        self.skills = skills
        self._id = id
        self._approaches: list[list[Approach] | None] = [None] * challenges

    def approach(self, skill: str, dc: int) -> Approach:
        return Approach(self._id, skill, self.skills.get(skill, 0), dc)

    def approaches(self, obstacle: Obstacle) -> list[Approach]:
        """The likeliest first, and otherwise as listed."""
        known = self._approaches[obstacle.asks.number]
        if known is None:
            known = [self.approach(skill, dc) for skill, dc in obstacle.asks.dcs.items()]
            known.sort(key=_to_roll)
            self._approaches[obstacle.asks.number] = known
        return known


def _to_roll(approach: Approach) -> int:
    return approach.dc - approach.modifier


_HERO_POINTS = Editable(
    "{who}'s hero points", 0, MAX_HERO_POINTS, lambda scene, one: scene.party(one.side).rolls
)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Runner(Fated):
    hero_points: Annotated[int, Between(0, MAX_HERO_POINTS), _HERO_POINTS] = 0
    rerolls: Count = 0
    """The hero points that they have spent."""

    def __init__(self, id: int, name: str, side: Side, hero: bool, sheet: Sheet) -> None:
        super().__init__(id, name, side, hero)
        self.sheet: Final = sheet
        self.to_act = False
        """Their side's turn is under way, and they have not had theirs."""

    def copy(self) -> "Runner":
        twin = Runner(self.id, self.name, self.side, self.hero, self.sheet)
        twin.hero_points, twin.rerolls = self.hero_points, self.rerolls
        self.copy_fate_to(twin)
        return twin


_STAGE = Editable(
    "{side} stage",
    lambda scene, party: 1 if party.rolls or party.side is QUARRY else min(0, party.stage),
    lambda scene, party: scene.settings.last_stage,
)
_POINTS = Editable("{side} points", 0, MAX_POINTS, lambda scene, party: party.rolls)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Party(Subject):
    """A side, which moves as one."""

    stage: Annotated[int, Between(-MAX_OBSTACLES, MAX_OBSTACLES + 1), _STAGE] = 1
    obstacle: Annotated[int, Between(NOWHERE, MAX_OBSTACLES)] = NOWHERE
    points: Annotated[int, Between(0, MAX_POINTS), _POINTS] = 0
    turns_here: Annotated[int, Between(-MAX_DELAY, 10**9)] = 0
    """How many of its turns in a row have cleared nothing, less any that a steady side has lost."""

    def __init__(self, side: Side, team: str, rolls: bool, stage: int) -> None:
        super().__init__(side)
        self.team = team
        """Its name, if the scenario gives it one."""
        self.rolls = rolls
        self.stage = stage
        self.settled_at = stage
        """Its stage when the rules last moved it, by which they notice the Master's edit."""
        self.has_moved = False
        """In this turn."""

    def members(self, scene: "Scene") -> Sequence[Runner]:
        return [runner for runner in scene.runners if runner.runs_for(self.side)]

    def size(self, scene: "Scene") -> int:
        size = 0
        for runner in scene.runners:
            if runner.runs_for(self.side):
                size += 1
        return size

    def is_present(self, scene: "Scene") -> bool:
        return self.size(scene) > 0

    def in_events(self, scene: "Scene") -> object:
        members = self.members(scene)
        return self.team or (members if len(members) < 2 else TeamOf(members[0]))

    def copy(self) -> "Party":
        twin = Party(self.side, self.team, self.rolls, self.stage)
        twin.obstacle, twin.points, twin.turns_here = self.obstacle, self.points, self.turns_here
        return twin


NO_APPROACH: Final = Approach(-1, "", 0, 0)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scene(State):
    dealt: Deal | None = None
    runners: list[Runner]
    quarry: Party
    pursuers: Party
    face_up: list[bool]
    """For each obstacle."""

    def __init__(
        self, settings: Settings, quarry: Party, pursuers: Party, face_up: list[bool]
    ) -> None:
        super().__init__()
        self.settings: Final = settings
        self.course: Course = settings.first_course
        self.runners = []
        self.quarry = quarry
        self.pursuers = pursuers
        self.face_up = face_up
        self.acting: Party | None = None
        # What the open question is about.
        self.ways = self.course.obstacles
        self.approach = NO_APPROACH
        self.attempted = NOWHERE
        """The obstacle that the check is made at."""
        self.die = 0
        """What the check's first roll showed, once it is made."""

    def lay_out(self, deal: Deal) -> None:
        self.dealt, self.course = deal, self.settings.course_of(deal)

    def party(self, side: Side) -> Party:
        return self.quarry if side is QUARRY else self.pursuers

    def obstacle(self, party: Party) -> Obstacle:
        return self.course.obstacles[party.obstacle]

    def needed(self, party: Party) -> int:
        return self.settings.points_for(self.obstacle(party), party.size(self))

    def next_to_act(self) -> Runner | None:
        for runner in self.runners:
            if runner.to_act:
                return runner
        return None

    def copy(self) -> "Scene":
        twin = Scene(self.settings, self.quarry.copy(), self.pursuers.copy(), self.face_up.copy())
        twin.runners = [runner.copy() for runner in self.runners]
        twin.dealt, twin.course = self.dealt, self.course
        return self.alike(twin)


_settings_of: Final = once_for_each(Settings)


def begin(scenario: ObstaclesScenario) -> Scene:
    quarry, pursuers = [
        Party(side, scenario.team_of(key), scenario.rolls(key), scenario.start_of(key))
        for key, side in SIDES.items()
    ]
    settings = _settings_of(scenario)
    face_up = [not scenario.face_down] * len(settings.first_course.obstacles)
    scene = Scene(settings, quarry, pursuers, face_up)
    for member in scenario.quarry:
        enlist(scene, QUARRY, member)
    for member in scenario.pursuers:
        enlist(scene, PURSUERS, member)
    return scene


def enlist(scene: Scene, side: Side, member: Member) -> None:
    """One who joins during their side's turn has a turn in it."""
    id, party = len(scene.runners), scene.party(side)
    sheet = Sheet(id, member.skills, len(scene.settings.challenges))
    runner = Runner(id, member.name, side, member.hero, sheet)
    runner.hero_points = member.hero_points
    runner.to_act = party.rolls and party is scene.acting
    scene.runners.append(runner)
