"""The state of a chase."""

from typing import Annotated, Final, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.chance import Pile
from hotfoot.engine.parts import QUARRY, Count64, Editable, Part, Side
from hotfoot.engine.table import CAUGHT, ESCAPED, State
from hotfoot.rulebooks.hazards.notation import read_skill
from hotfoot.rulebooks.hazards.rules.cards import CLEAR, ActionCard, Card, Course, Damage, Skill
from hotfoot.rulebooks.hazards.rules.runners import Runner, Sheet, Team
from hotfoot.rulebooks.hazards.scenario import HazardsScenario


@final
class Settings:
    """What the scenario fixes for the whole chase."""

    def __init__(
        self, scenario: HazardsScenario, courses: dict[str, Course], sheets: dict[str, Sheet]
    ) -> None:
        rows = scenario.action_deck.cards
        self.scenario = scenario
        self.action_deck: Final = [ActionCard(row.card, row.columns, row.mark) for row in rows]
        self.bump: i64 = scenario.bump
        self.attack = read_skill(scenario.attack)
        self.attack_tn = scenario.attack_tn
        self.take_turns = scenario.take_turns
        self.courses = courses
        """By mode: the one that the chase begins in, and on foot."""
        self.sheets = sheets
        """By kind, for those whom a card brings."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class CardInPlay(Part):
    """Faced by a side, or lying on the trail."""

    card: Card
    hardening: Count64 = 0
    scene: bool = False
    """The quarry took it as a scene change, and the pursuers have yet to follow."""
    slammed: bool = False
    dropped: str | None = None

    def __init__(self, card: Card) -> None:
        self.card = card

    def seen_as(self, card: Card) -> Card:
        """A door that was slammed goes by the name of what it has become."""
        return card.other if self.slammed else card

    def copy(self) -> "CardInPlay":
        twin = CardInPlay(self.card)
        twin.hardening, twin.scene = self.hardening, self.scene
        twin.slammed, twin.dropped = self.slammed, self.dropped
        return twin


CLEAR_GROUND: Final = CardInPlay(CLEAR)


def empty_trail() -> list[CardInPlay]:
    """Python keeps a list's room for one item when it is popped, but gives back any more.

    Most steps lay one card and take it up again, and with this list they allocate nothing.
    """
    trail = [CLEAR_GROUND]
    trail.pop()
    return trail


_RANGE = Editable("range", 1, lambda scene, _: scene.escape - 1)
_ESCAPE = Editable("escape", lambda scene, _: scene.gap + 1, 9999)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scene(State):
    course: Course
    runners: list[Runner]
    quarry: Team
    pursuers: Team
    target: Runner
    gap: Annotated[i64, _RANGE] = 0
    """The running range. `range` is as the round began."""
    escape: Annotated[Count64, _ESCAPE] = 0
    destination: Annotated[Count64, Editable("destination", 0, 9999)] = 0
    """0 if there is none."""
    weather: bool = False
    trail: list[CardInPlay]
    pursuit_deck: Pile
    standing: dict[str, Card] | None = None
    """The Master's standing rules, by card. Replaced and never changed in place."""
    shots_stated: bool = False

    def __init__(
        self,
        settings: Settings,
        course: Course,
        runners: list[Runner],
        quarry: Team,
        pursuers: Team,
        deck: Pile,
    ) -> None:
        super().__init__()
        self.settings: Final = settings
        self.course = course
        self.runners = runners
        self.quarry = quarry
        self.pursuers = pursuers
        self.target = quarry.primary
        self.trail = empty_trail()
        self.pursuit_deck = deck

        # The rest lasts no longer than a round.
        self.range: i64 = 0
        self.action_deck: Final = Pile(len(settings.action_deck))
        self.step: i64 = 0
        self.facing = CLEAR_GROUND
        self.facer = quarry
        self.resolved = CLEAR
        """What the card being faced turned out to be, once it is too late to replace it."""
        self.faced_by_size = False
        """A large runner resolved another card in its place."""
        self.own_draw = False
        self.using: str | None = None
        """The skill chosen for this card in place of the usual one."""
        self.stated_skill: Skill | None = None
        """The dice that the Master gave for it."""
        self.granted = False
        self.request = ""
        """The skill or item that the Master is being asked about."""
        self.request_is_skill = False
        self.exposed: list[Runner] | None = None
        """Flankers who can be shot at in this exchange."""
        self.shooter: Runner | None = None
        self.shot_steady = False
        self.rolled: ActionCard | None = None
        """What real dice showed, or the table stated, in place of the card being turned."""
        self.hiding = 0
        """What the pursuers' search must reach."""
        self.damage: Damage | None = None
        """What is being turned for: which of how many times it is taken, and the sum so far."""
        self.damage_time: i64 = 0
        self.damage_times: i64 = 0
        self.damage_sum: i64 = 0

    def team(self, side: Side) -> Team:
        return self.quarry if side is QUARRY else self.pursuers

    def other(self, team: Team) -> Team:
        return self.pursuers if team.is_quarry else self.quarry

    def out_of_sight(self) -> bool:
        return any(laid.scene for laid in self.trail)

    def lose(self, team: Team, reason: str) -> None:
        self.end(CAUGHT if team.is_quarry else ESCAPED, reason)

    def has_left(self, runner: Runner) -> bool:
        """Were they taken out while the table waited? Version 1 of these rules did not look."""
        return runner.status == "out" and not runner.is_knocked_out() and self.older_version != 1

    def copy(self) -> "Scene":
        runners = [runner.copy() for runner in self.runners]
        quarry, pursuers = self.quarry.copy(runners), self.pursuers.copy(runners)
        twin = Scene(
            self.settings, self.course, runners, quarry, pursuers, self.pursuit_deck.copy()
        )
        twin.target = runners[self.target.id]
        twin.range = twin.gap = self.gap
        twin.escape, twin.destination, twin.weather = self.escape, self.destination, self.weather
        twin.standing, twin.shots_stated = self.standing, self.shots_stated
        for laid in self.trail:
            twin.trail.append(laid.copy())
        return self.alike(twin)
