"""The state of a chase."""

from typing import Annotated, Final, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.parts import Count, Editable, Side
from hotfoot.engine.table import State
from hotfoot.rulebooks.stunts.offers import Offers
from hotfoot.rulebooks.stunts.rules.parties import Party, Sheet
from hotfoot.rulebooks.stunts.scenario import MAX_POSITION, Ability, Pursuit, StuntsScenario

UNSET: Final = -1


@final
class Settings:
    """What the scenario fixes for the whole chase."""

    def __init__(self, scenario: StuntsScenario, pursuit: Pursuit, length: int) -> None:
        self.race = bool(scenario.racers)
        self.actions: i64 = scenario.actions
        self.stunt_actions: i64 = scenario.stunt_actions
        self.stunt_spaces: i64 = scenario.stunt_spaces
        self.grade_margin: i64 = scenario.grade_margin
        self.at_time_limit = pursuit.at_time_limit
        self.consequence = pursuit.consequence
        self.offers = Offers(scenario)
        self.length = length
        """The farthest that anyone starts from the goal."""


def _in_a_pursuit(scene: "Scene", _: object) -> bool:
    return not scene.settings.race


_HEALTH = Editable("{who}'s health", 0, 9999, lambda scene, one: one.health and one.in_play(scene))
_TIME_LIMIT = Editable("the time limit", lambda scene, _: scene.round, 9999, _in_a_pursuit)
_CAPTURE = Editable("the number needed to capture", 1, 9999, _in_a_pursuit)
_SHAKE = Editable("the lead needed to escape", 1, MAX_POSITION, _in_a_pursuit)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scene(State):
    runners: list[Sheet]
    """Replaced and never changed in place. Whoever is in no party is out."""
    parties: list[Party]
    active: Party
    """Whose turn it is; between turns, whose comes next."""
    health: Annotated[list[Count], _HEALTH]
    time_limit: Annotated[Count, _TIME_LIMIT] = 0
    capture: Annotated[Count, _CAPTURE] = 0
    shake: Annotated[Count, _SHAKE] = 0
    winner: str = ""
    deserters: list[Count] | None = None
    """Those who left the quarry, and so cannot rejoin. Replaced and never changed in place."""

    def __init__(
        self, settings: Settings, runners: list[Sheet], health: list[int], parties: list[Party]
    ) -> None:
        super().__init__()
        self.settings = settings
        self.runners = runners
        self.health = health
        self.parties = parties
        self.active = parties[0]

        # The rest lasts no longer than a turn.
        self.actions: i64 = 0
        self.stunt: Ability = "move"
        self.spent: i64 = 0
        """The actions that went on the stunt."""
        self.tester: i64 = 0
        """A place in the active party."""
        self.attribute: i64 = UNSET
        """A place among the tester's, once they have picked one."""
        self.difficulty: i64 = UNSET
        self.grade: i64 = 0
        self.described = ""
        """The risk of a Rush, or how any other stunt is done."""
        self.last_member: Sheet | None = None
        """Who emptied the active party by joining another."""

    def testing(self) -> Sheet:
        return self.active.crew.members[self.tester]

    def difficulty_now(self) -> i64:
        return self.testing().difficulty if self.difficulty == UNSET else self.difficulty

    def sides(self) -> dict[str, Side]:
        sides = [sheet.side for sheet in self.runners] + [party.side for party in self.parties]
        return {side.name: side for side in sides}

    def side_named(self, name: str) -> Side:
        """A new one, if nobody is on it yet."""
        return self.sides().get(name) or Side(name, False)

    def copy(self) -> "Scene":
        """Whole between turns as well as between rounds."""
        parties = [party.copy() for party in self.parties]
        twin = Scene(self.settings, self.runners, self.health.copy(), parties)
        twin.active = parties[self.active.index]
        twin.time_limit, twin.capture, twin.shake = self.time_limit, self.capture, self.shake
        twin.winner, twin.deserters = self.winner, self.deserters
        return self.alike(twin)
