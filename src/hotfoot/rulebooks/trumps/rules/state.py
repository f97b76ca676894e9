"""A `trumps` chase as it stands: the leads, the follows and the cards on the table."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, final

from mypy_extensions import mypyc_attr

from hotfoot.engine.chance import Dice, Pile
from hotfoot.engine.parts import PURSUERS, QUARRY, Actor, Between, Count, Editable, Side, Subject
from hotfoot.engine.table import State
from hotfoot.rulebooks.trumps.rules.cards import CLUBS, SPADES, SUIT_SIZE, Hand
from hotfoot.rulebooks.trumps.scenario import MAX_AP, MAX_HEALTH, Lead, TrumpsScenario

LEADS: Final = QUARRY
FOLLOWS: Final = PURSUERS

UNPLACED: Final = 0
CAUGHT_UP: Final = 1
ON_THEIR_HEELS: Final = 2
FAR_BEHIND: Final = 5
LOST_THEM: Final = 6

D20: Final = Dice([20])
GRADES: Final = ("apprentice", "professional", "expert", "master")
TOP_GRADE: Final = 3
PAST_MASTER: Final = 5

Status = Literal["running", "dropped-out", "caught", "escaped", "captor", "lost", "removed"]


@final
class Sheet:
    """What never changes about a character."""

    def __init__(self, character: Lead) -> None:
        self.free_minutes = max(0, character.strength - 3)
        self.constitution = character.constitution
        self.gymnast = character.gymnast
        self.understanding = character.understanding
        self.health = character.health

    def modifier(self, suit: int) -> int:
        """For converting a card of this suit."""
        if suit == CLUBS:
            return self.constitution
        return self.gymnast if suit == SPADES else self.understanding


@final
class Cluster(Subject):
    """Those who share a hand this minute. The first is the leads', and the rest are follows'."""

    def __init__(self, number: int) -> None:
        super().__init__(FOLLOWS if number else LEADS)
        self.number = number

    def members(self, scene: "Scene") -> Sequence["Runner"]:
        return [runner for runner in scene.runners if runner.runs_in(self)]


CLUSTERS: Final = [Cluster(number) for number in range(100)]
NEAREST: Final = CLUSTERS[0]

_AP = Editable("{who}'s AP", 1, MAX_AP, lambda scene, one: one.is_running())
_HEALTH = Editable("{who}'s health", 1, MAX_HEALTH, lambda scene, one: one.is_running())
_POSITION = Editable(
    "{who}'s position", ON_THEIR_HEELS, FAR_BEHIND, lambda scene, one: one.runs_for(FOLLOWS)
)


@final
@mypyc_attr(acyclic=True)
class Runner(Actor):
    position: Annotated[int, Between(UNPLACED, LOST_THEM), _POSITION] = UNPLACED
    ap: Annotated[int, Between(1, MAX_AP), _AP] = 1
    health: Annotated[int, Between(1, MAX_HEALTH), _HEALTH] = 1
    free_until: Count = 0
    """The last minute without a fatigue test."""
    status: Status = "running"
    left_in: Count = 0
    """The minute in which they stopped running."""

    def __init__(self, id: int, name: str, side: Side, hero: bool, sheet: Sheet) -> None:
        super().__init__(id, name, side, hero)
        self.sheet = sheet
        self.cluster: Cluster | None = None
        self.moved_from = UNPLACED
        """Where they stood as clusters formed, if an idea has moved them since."""

    def is_running(self) -> bool:
        return self.status == "running"

    def is_present(self, scene: "Scene") -> bool:
        """Those who have lost the leads may yet search for them."""
        return self.status in ("running", "lost")

    def is_unplaced(self) -> bool:
        return self.side is FOLLOWS and self.position == UNPLACED

    def runs_for(self, side: Side) -> bool:
        return self.side is side and self.is_running()

    def runs_in(self, cluster: Cluster) -> bool:
        return self.cluster is cluster and self.is_running()

    def can_take(self, damage: int) -> bool:
        return damage < self.health

    def leave(self, status: Status, minute: int) -> None:
        self.status = status
        self.left_in = minute

    def copy(self) -> "Runner":
        twin = Runner(self.id, self.name, self.side, self.hero, self.sheet)
        twin.position, twin.ap, twin.health = self.position, self.ap, self.health
        twin.free_until, twin.status, twin.left_in = self.free_until, self.status, self.left_in
        return twin


@final
class Settings:
    def __init__(self, scenario: TrumpsScenario) -> None:
        self.follow_suit = scenario.follow_suit
        self.search = scenario.search
        self.difficulties = list(scenario.difficulties().values())

    def difficulty(self, grade: int) -> int:
        if grade <= TOP_GRADE:
            return self.difficulties[grade]
        return self.difficulties[TOP_GRADE] + PAST_MASTER * (grade - TOP_GRADE)


@final
@mypyc_attr(acyclic=True)
class Scene(State):
    runners: list[Runner]
    searched: bool = False
    # The cards on the table, which lie there until the first of the next minute is drawn.
    hands: list[Hand]
    hands_out: Count = 0
    dealt_in: Count = 0
    compared: bool = False

    def __init__(self, settings: Settings, runners: list[Runner], hands: list[Hand]) -> None:
        super().__init__()
        self.settings = settings
        self.runners = runners
        self.hands = hands
        self.deck = Pile(4 * SUIT_SIZE)
        self.clusters = 0
        self.to_draw = 0
        self.trying = 0
        """The card whose conversion is being rolled."""
        self.shortfall = 0
        self.search_total = 0

    def hand(self, cluster: Cluster) -> Hand:
        return self.hands[cluster.number]

    def has_running(self, side: Side) -> bool:
        return any(runner.runs_for(side) for runner in self.runners)

    def first_of(self, cluster: Cluster) -> Runner | None:
        return next((runner for runner in self.runners if runner.runs_in(cluster)), None)

    def in_play(self, cluster: Cluster) -> bool:
        """Not so once an aside has emptied the cluster, or the one that it is chasing."""
        return self.first_of(cluster) is not None and self.has_rival(cluster)

    def has_rival(self, cluster: Cluster) -> bool:
        return cluster is NEAREST or self.first_of(NEAREST) is not None

    def copy(self) -> "Scene":
        runners = [runner.copy() for runner in self.runners]
        twin = Scene(self.settings, runners, [hand.copy() for hand in self.hands])
        twin.searched, twin.hands_out = self.searched, self.hands_out
        twin.dealt_in, twin.compared = self.dealt_in, self.compared
        return self.alike(twin)


def begin(scenario: TrumpsScenario) -> Scene:
    scene = Scene(Settings(scenario), [], [])
    for lead in scenario.quarry:
        enlist(scene, LEADS, lead, UNPLACED)
    for follow in scenario.pursuers:
        enlist(scene, FOLLOWS, follow, follow.position or scenario.position or UNPLACED)
    return scene


def enlist(scene: Scene, side: Side, character: Lead, position: int) -> None:
    runner = Runner(len(scene.runners), character.name, side, character.hero, Sheet(character))
    runner.position, runner.ap, runner.health = position, character.ap, character.health
    runner.free_until = scene.round - 1 + runner.sheet.free_minutes
    scene.runners.append(runner)
