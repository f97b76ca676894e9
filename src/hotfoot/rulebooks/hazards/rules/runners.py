"""The people, animals and vehicles in a chase, and the two teams that they run in."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.parts import (
    NOBODY,
    QUARRY,
    Actor,
    AnyState,
    Between,
    Count64,
    Editable,
    Side,
    Subject,
)
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED, Damage, Skill

MAX_RUNNERS: Final = 400
"""Room for 100 characters and their mounts, and as many newcomers as could matter."""

Status = Literal["running", "flanker", "screen", "down", "captured", "guard", "out"]
Id = Annotated[i64, Between(NOBODY, MAX_RUNNERS)]


@final
class Weapon:
    def __init__(self, name: str, damage: Damage, unaimed: int) -> None:
        self.name = name
        self.damage = damage
        self.unaimed = unaimed


@final
class Sheet:
    """What never changes about a runner. As made here they have one skill and one die for all."""

    def __init__(self, kind: str, skill: Skill, trait: int, health: int) -> None:
        self.kind = kind
        """A character or a vehicle; or of those whom a card brings, newcomer, armed or animal."""
        self.is_vehicle = kind == "vehicle"
        self.is_person = kind not in ("vehicle", "animal")
        self.hero = False
        self.riders: list[str] = []
        self.skill = self.untrained = self.shooting = skill
        self.skills: dict[str, Skill] = {}
        """Other skills and bare traits, by their names in lower case."""
        self.skill_names: list[str] = []
        self.reflexes: i64 = trait
        self.essence = trait
        self.pool: i64 = 2 * trait
        self.stamina = 2 * trait
        self.ct: i64 = 0
        """0 for a runner who has no Concussion Threshold."""
        self.health: i64 = health
        self.pace_bonus = self.large = False
        self.speed = 3
        self.weapon: Weapon | None = None


_POOL = Editable(
    "{who}'s {pool:word}",
    0,
    9999,
    lambda scene, runner: runner.sheet.is_person,
    lambda scene: {"pool": scene.course.pool},
)
_CT = Editable("{who}'s CT (Consciousness)", 0, 9999, lambda scene, runner: runner.sheet.ct)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Runner(Actor):
    health: Annotated[i64, Editable("{who}'s health", 0, 9999)]
    wound: Annotated[Count64, Editable("{who}'s pace wound", 0, 9999)] = 0
    pool: Annotated[i64, _POOL]
    ct: Annotated[i64, _CT] = 0
    skill: Skill
    items: list[str]
    """Replaced and never changed in place, so that copies can share it."""
    status: Status = "running"
    vehicle: Id = NOBODY
    left_as: Count64 = 0
    """Flankers and screens are numbered in the order they left."""
    cancels: Id = NOBODY
    came_as: list[str] | None = None
    """For one whom a card brought: their side, their kind, and the card's name if they go by it."""

    def __init__(self, id: int, name: str, side: Side, sheet: Sheet, items: list[str]) -> None:
        super().__init__(id, name, side, sheet.hero)
        self.sheet: Final = sheet
        self.items = items
        self.skill = sheet.skill
        self.pool, self.ct, self.health = sheet.pool, sheet.ct, sheet.health
        self.has_shot = False

    def skill_named(self, key: str) -> Skill:
        return self.sheet.skills.get(key, self.sheet.untrained)

    def is_running(self) -> bool:
        return self.status == "running"

    def is_standing(self) -> bool:
        """Running, or free to rejoin."""
        return self.status in ("running", "flanker", "screen")

    def is_knocked_out(self) -> bool:
        return self.health <= 0 or (self.sheet.ct > 0 and self.ct <= 0)

    def is_present(self, scene: AnyState) -> bool:
        return self.status != "out"

    def voices(self, scene: AnyState) -> Sequence[Actor]:
        """A character answers for themselves. Those whom a card brought belong to their side."""
        people = [one for one in scene.runners if one.side is self.side and one.sheet.is_person]
        return [self] if self.sheet.kind == "character" else people

    def riders(self) -> list[str]:
        return self.sheet.riders

    def copy(self) -> "Runner":
        twin = Runner(self.id, self.name, self.side, self.sheet, self.items)
        twin.health, twin.wound, twin.pool, twin.ct = self.health, self.wound, self.pool, self.ct
        twin.skill, twin.status, twin.vehicle = self.skill, self.status, self.vehicle
        twin.left_as, twin.cancels, twin.came_as = self.left_as, self.cancels, self.came_as
        return twin


_HAND = Editable("{side} hand", 0, lambda scene, team: team.hand_limit())
_SPEED = Editable("{side} speed", 0, TOP_SPEED, lambda scene, team: scene.step)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Team(Subject):
    """A side as it runs. Its primary speaks for it."""

    primary: Runner
    hand: Annotated[i64, Between(0, 6), _HAND] = 0
    speed: Annotated[i64, Between(0, TOP_SPEED), _SPEED] = 0
    covered: Count64 = 0
    weatherproof: bool = False

    def __init__(self, primary: Runner) -> None:
        super().__init__(primary.side)
        self.is_quarry = primary.side is QUARRY
        self.primary = primary
        self.halted = False

    def moving(self, step: i64) -> bool:
        return self.speed >= step and not self.halted

    def hand_limit(self) -> i64:
        return self.primary.skill.rank + 1

    def members(self, scene: AnyState) -> Sequence[Actor]:
        return [self.primary]

    def voices(self, scene: AnyState) -> Sequence[Actor]:
        return self.primary.voices(scene)

    def in_events(self, scene: AnyState) -> object:
        return self.primary

    def copy(self, runners: list[Runner]) -> "Team":
        twin = Team(runners[self.primary.id])
        twin.hand, twin.speed = self.hand, self.speed
        twin.covered, twin.weatherproof = self.covered, self.weatherproof
        return twin
