"""A `locations` chase as it stands: the runners, their actions and the route."""

from typing import Annotated, Final, cast, final

from mypy_extensions import mypyc_attr

from hotfoot.engine.dealing import Deal
from hotfoot.engine.fates import Fate, Fated
from hotfoot.engine.parts import NOBODY, PURSUERS, QUARRY, Between, Count, Editable, Side
from hotfoot.engine.remembering import once_for_each
from hotfoot.engine.skills import MAX_PERCENTAGE
from hotfoot.engine.table import State
from hotfoot.rulebooks.locations.route_entry import MAX_HP, RouteEntry
from hotfoot.rulebooks.locations.rules.route import FAILURE, REGULAR, Location, location_from
from hotfoot.rulebooks.locations.rules.settings import Settings
from hotfoot.rulebooks.locations.scenario import (
    MAX_BEHIND,
    MAX_BUILD,
    MAX_MOVE,
    MAX_ROUTE,
    LocationsScenario,
    Participant,
)
from hotfoot.rulebooks.locations.skills import USUAL

CON: Final[int] = USUAL.index("con")
DEX: Final[int] = USUAL.index("dex")
DODGE: Final[int] = USUAL.index("dodge")
BRAWL: Final[int] = USUAL.index("brawl")
DRIVE: Final[int] = USUAL.index("drive")
LUCK: Final[int] = USUAL.index("luck")

MOST_DICE: Final = 2
"""Bonus dice or penalty dice."""
MAX_ACTIONS: Final[int] = MAX_MOVE + 2
MAX_OWED: Final = 99
_BEHIND: Final[int] = MAX_BEHIND


@final
class Sheet:
    """What never changes about a character."""

    def __init__(self, character: Participant, skills: list[str], rank: int, driver: int) -> None:
        vehicle = character.vehicle
        self.values: list[int] = [character.value_of(skill) for skill in skills]
        self.character = character
        self.move: int = vehicle.move if vehicle else character.move
        self.build: int = vehicle.build if vehicle else 0
        self.hp: int = character.hp
        self.luck: int = character.luck if character.hero else 0
        self.captives: int = character.captives
        self.location: int | None = character.location
        self.rank = rank
        """The highest acts first."""
        self.driver = driver
        """For a passenger."""


_AT = Editable(
    "{who}'s location",
    -MAX_BEHIND,
    lambda scene, one: scene.goal - 1,
    lambda scene, one: scene.started and not one.is_passenger(),
)
_ACTIONS = Editable(
    "{who}'s actions a round",
    1,
    MAX_ACTIONS,
    lambda scene, one: scene.started and not one.is_passenger(),
)
_LEFT = Editable("{who}'s actions left", 0, MAX_ACTIONS, lambda scene, one: scene.active == one.id)
_OWED = Editable("{who}'s actions owed", 0, MAX_OWED, lambda scene, one: scene.started)
_HP = Editable("{who}'s hit points", 0, MAX_HP)
_BUILD = Editable("{who}'s vehicle's build", 0, MAX_BUILD, lambda scene, one: one.is_driver())
_LUCK = Editable("{who}'s Luck", 0, MAX_PERCENTAGE, lambda scene, one: one.hero)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Runner(Fated):
    at: Annotated[int, Between(-MAX_BEHIND, MAX_ROUTE), _AT] = 0
    actions: Annotated[int, Between(1, MAX_ACTIONS), _ACTIONS] = 1
    left: Annotated[int, Between(0, MAX_ACTIONS), _LEFT] = 0
    """Actions, in their own turn."""
    owed: Annotated[int, Between(0, MAX_OWED), _OWED] = 0
    hp: Annotated[int, Between(0, MAX_HP), _HP] = 0
    build: Annotated[int, Between(0, MAX_BUILD), _BUILD] = 0
    luck: Annotated[int, Between(0, MAX_PERCENTAGE), _LUCK] = 0
    move: Annotated[int, Between(0, MAX_MOVE + 1)] = 0
    rolled_speed: bool = False
    helped: Annotated[int, Between(0, MOST_DICE)] = 0
    """Bonus dice for their next roll."""

    def __init__(self, id: int, name: str, side: Side, hero: bool, sheet: Sheet) -> None:
        super().__init__(id, name, side, hero)
        self.sheet: Final = sheet
        self.acted_in = 0
        self.grabbed = False
        self.care = 0
        """Bonus dice that they have bought for the hazard ahead."""
        self.crashed = False
        """For a passenger, until the Master has said what the crash did."""
        # Their latest roll.
        self.skill = CON
        self.difficulty = REGULAR
        self.dice = 0
        """Bonus dice, or penalty dice if it is negative."""
        self.rolled = 0
        self.only_stated = False
        """The players said how it went, and not what the dice showed."""
        self.level = FAILURE
        self.wanted = REGULAR
        """The level that Luck could buy."""
        self.to_win = ""

    def is_driver(self) -> bool:
        return self.sheet.build > 0

    def is_passenger(self) -> bool:
        return self.sheet.driver != NOBODY

    def sets_pace_for(self, side: Side) -> bool:
        """Passengers neither set the pace nor can be grabbed."""
        return self.runs_for(side) and not self.is_passenger()

    def value(self, skill: int) -> int:
        return self.sheet.values[skill]

    def leave(self, state: State, fate: Fate) -> None:
        """Passengers share their driver's fate."""
        scene = cast(Scene, state)
        self.at = scene.where(self)
        super().leave(state, fate)
        if self.is_driver():
            for passenger in scene.passengers_of(self):
                passenger.leave(state, fate)

    def copy(self) -> "Runner":
        twin = Runner(self.id, self.name, self.side, self.hero, self.sheet)
        twin.at, twin.actions, twin.left, twin.owed = self.at, self.actions, self.left, self.owed
        twin.hp, twin.build, twin.luck, twin.move = self.hp, self.build, self.luck, self.move
        twin.rolled_speed, twin.helped = self.rolled_speed, self.helped
        self.copy_fate_to(twin)
        return twin


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scene(State):
    dealt: Deal | None = None
    runners: list[Runner]
    changed: list[Location]
    """Those that are no longer as the scenario has them."""
    started: bool = False
    """Everyone has been placed."""
    speeds_due: bool = True
    described: Count = 0
    """The furthest location whose text has been read."""

    def __init__(
        self,
        settings: Settings,
        runners: list[Runner],
        route: list[Location],
        changed: list[Location],
    ) -> None:
        super().__init__()
        self.settings: Final = settings
        self.runners = runners
        # Copies share these two lists, so they are replaced and never changed in place.
        self.route = route
        self.changed = changed
        self.written = settings.first_route
        """The route before anything changed in play."""
        self.goal = len(route) - 1 - _BEHIND
        self.active = NOBODY
        self.crashes_due = False
        self.entering = ""
        """The kind of result that the Master is entering."""
        self.facing = route[0]
        """What the open check is to get past."""
        self.grabbed_at = NOBODY
        self.penalty = 0
        """Dice, while a driver goes flat out."""

    def lay_out(self, deal: Deal) -> None:
        self.dealt = deal
        self.route = self.written = self.settings.route_of(deal)

    def location(self, number: int) -> Location:
        return self.route[number + _BEHIND]

    def as_written(self, number: int) -> Location:
        return self.written[number + _BEHIND]

    def ahead_of(self, runner: Runner) -> Location:
        return self.location(runner.at + 1)

    def rebuilt(self, number: int, checks: list[int], keys: dict[str, object]) -> Location:
        """That location with something else in the way, given by the keys of a route's entry."""
        written, skills = self.as_written(number), self.settings.skills
        named = {"name": "-", "text": written.text, "checks": [skills[one] for one in checks]}
        entry = RouteEntry.model_validate({**keys, **named})
        return location_from(entry, number, written.name, skills)

    def change(self, location: Location) -> None:
        self.route = self.route.copy()
        self.route[location.number + _BEHIND] = location
        self.changed = [one for one in self.changed if one.number != location.number] + [location]

    def where(self, runner: Runner) -> int:
        is_aboard = runner.is_passenger() and runner.is_running()
        return self.runners[runner.sheet.driver].at if is_aboard else runner.at

    def passengers_of(self, driver: Runner) -> list[Runner]:
        return [one for one in self.runners if one.sheet.driver == driver.id and one.is_running()]

    def copy(self) -> "Scene":
        runners = [runner.copy() for runner in self.runners]
        twin = Scene(self.settings, runners, self.route, self.changed)
        twin.started, twin.speeds_due = self.started, self.speeds_due
        twin.described, twin.dealt, twin.written = self.described, self.dealt, self.written
        return self.alike(twin)


_settings_of: Final = once_for_each(Settings)


def begin(scenario: LocationsScenario) -> Scene:
    settings = _settings_of(scenario)
    scene = Scene(settings, [], settings.first_route, [])
    cast = [*scenario.quarry, *scenario.pursuers]
    ids = {one.name.casefold(): id for id, one in enumerate(cast)}
    for id, one in enumerate(cast):
        side = QUARRY if id < len(scenario.quarry) else PURSUERS
        enlist(scene, side, one, ids[one.rides_with.casefold()] if one.rides_with else NOBODY)
    return scene


def enlist(scene: Scene, side: Side, character: Participant, driver: int = NOBODY) -> None:
    id = len(scene.runners)
    rank = (2 * character.dex + int(side is QUARRY)) * 1000 + 999 - id
    sheet = Sheet(character, scene.settings.skills, rank, driver)
    runner = Runner(id, character.name, side, character.hero, sheet)
    runner.hp, runner.build, runner.luck = sheet.hp, sheet.build, sheet.luck
    runner.move = sheet.move
    usual = 0 if side is QUARRY else -scene.settings.lead
    runner.at = usual if sheet.location is None else min(sheet.location, scene.goal - 1)
    scene.runners.append(runner)
    scene.speeds_due = True
