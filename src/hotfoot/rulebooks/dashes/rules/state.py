"""A `dashes` chase as it stands: who is where, and what they have left."""

from typing import Annotated, Final, final

from mypy_extensions import i64, mypyc_attr

from hotfoot.engine.chance import Dice
from hotfoot.engine.fates import Fated
from hotfoot.engine.notation import read_dice
from hotfoot.engine.parts import PURSUERS, QUARRY, Between, Editable, Side
from hotfoot.engine.remembering import once_for_each
from hotfoot.engine.skills import skill_title
from hotfoot.engine.table import State
from hotfoot.rulebooks.dashes.complication import Complication
from hotfoot.rulebooks.dashes.notation import CHECKS, MAX_SPEED, SAVES
from hotfoot.rulebooks.dashes.rules import exhaustion
from hotfoot.rulebooks.dashes.scenario import (
    MAX_FEET,
    MAX_HP,
    Creature,
    DashesScenario,
)

_USUAL: Final = [*CHECKS, "initiative"]
OWN: Final = "skill-"
"""Begins the key of any other skill, which could otherwise pass for an aside's."""


@final
class Roll:
    """A skill, an ability or a save."""

    def __init__(self, number: int, name: str) -> None:
        self.number = number
        self.name = name
        self.key = ("" if name in _USUAL else OWN) + name.replace(" ", "-")
        self.title = skill_title(name)
        self.is_save = name in SAVES


ROLLS: Final = [Roll(number, name) for number, name in enumerate(_USUAL)]
NAMED: Final = {roll.key: roll for roll in ROLLS}
INITIATIVE: Final = NAMED["initiative"]


def rolls_for(table: list[Complication]) -> list[Roll]:
    """The usual ones, and then any other skills that these call for."""
    own = dict.fromkeys(name for one in table for name in one.checks if name not in CHECKS)
    return ROLLS + [Roll(len(ROLLS) + n, name) for n, name in enumerate(own)]


@final
class Sheet:
    """What never changes about a character."""

    def __init__(self, creature: Creature, old: bool, rolls: list[Roll]) -> None:
        initiative = creature.dexterity if creature.initiative is None else creature.initiative
        self.modifiers: Final[list[i64]] = [
            initiative if roll is INITIATIVE else creature.modifier(roll.name) for roll in rolls
        ]
        """By a roll's number."""
        self.skills: dict[str, int] = creature.skills
        """As listed, with any that the chase never calls for."""
        self.perception: i64 = creature.modifier("perception")
        self.grab_dc = 8 + creature.strength + creature.proficiency
        self.free_dashes = max(0 if old else 1, 3 + creature.constitution)
        self.most_dashes: i64 = 2 if creature.bonus_dash else 1
        self.hp = creature.hp
        self.exhaustion = creature.exhaustion
        self.inspired = creature.inspiration
        self.tracker = creature.tracker
        self.captives = creature.captives
        self.old = old
        """Whether they play by the 2014 edition."""


@final
class Trouble:
    """A complication."""

    def __init__(self, written: Complication, rolls: list[Roll] | None = None) -> None:
        named = {roll.name: roll for roll in rolls or rolls_for([written])}
        self.name = written.name
        self.text = written.text
        self.checks = [named[name] for name in dict.fromkeys(written.checks)]
        self.phrases = {skill_title(name): words for name, words in written.phrases.items()}
        self.dc: i64 = written.dc
        self.lose: i64 = written.lose
        self.prone = written.prone
        self.stop = written.stop
        self.damage = read_dice(written.damage) if written.damage else None
        self.cover = written.cover
        self.hinders = bool(written.lose or written.prone or written.stop or written.damage)


@final
class Settings:
    def __init__(self, scenario: DashesScenario) -> None:
        self.old = scenario.edition == 2014
        self.sight: i64 = scenario.sight
        self.escape: i64 = scenario.escape
        self.destination: i64 = scenario.destination or 0
        self.good_hiding = scenario.hiding == "good"
        self.poor_hiding = scenario.hiding == "poor"
        table = scenario.table()
        self.rolls: Final = rolls_for(table)
        self.faces: list[Trouble] = []
        """What each face of the complication die shows."""
        for written in table:
            self.faces += [Trouble(written, self.rolls)] * written.copies
        self.die: Final = Dice([max(1, len(self.faces))])


TO_MOVE: Final = 0
MOVED: Final = 1
HAS_GRABBED: Final = 2

MAX_FREE_DASHES: Final = 99

_POSITION = Editable("{who}'s position in feet", -MAX_FEET, MAX_FEET)
_HP = Editable("{who}'s hit points", 0, MAX_HP)
_SPEED = Editable("{who}'s speed before exhaustion", 0, MAX_SPEED)
_FREE = Editable("{who}'s free Dashes", 0, MAX_FREE_DASHES)
_EXHAUSTION = Editable("{who}'s exhaustion", 0, exhaustion.WORST)
_INSPIRATION = Editable("{who}'s inspiration", 0, 1, lambda scene, one: one.hero)
_INITIATIVE = Editable("{who}'s initiative", -99, 199, lambda scene, one: one.has_initiative)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Runner(Fated):
    position: Annotated[i64, _POSITION] = 0
    hp: Annotated[i64, Between(0, MAX_HP), _HP] = 0
    base_speed: Annotated[i64, Between(0, MAX_SPEED), _SPEED] = 0
    free_dashes: Annotated[i64, Between(0, MAX_FREE_DASHES), _FREE] = 0
    exhaustion: Annotated[i64, Between(0, 6), _EXHAUSTION] = 0
    inspiration: Annotated[i64, Between(0, 1), _INSPIRATION] = 0
    initiative: Annotated[i64, _INITIATIVE] = 0
    has_initiative: bool = False
    held: bool = False
    advantage: bool = False
    """On their next d20 roll, as `disadvantage` is."""
    disadvantage: bool = False

    def __init__(self, id: int, name: str, side: Side, hero: bool, sheet: Sheet) -> None:
        super().__init__(id, name, side, hero)
        self.sheet: Final = sheet
        self.stage: i64 = TO_MOVE
        self.unseen = False

    def speed(self) -> i64:
        return exhaustion.speed_at(self.sheet.old, self.base_speed, self.exhaustion)

    def modifier(self, roll: Roll) -> i64:
        return self.sheet.modifiers[roll.number] - exhaustion.penalty(
            self.sheet.old, self.exhaustion
        )

    def passive_perception(self) -> i64:
        return exhaustion.passive_perception(self.sheet.old, self.sheet.perception, self.exhaustion)

    def acts_before(self, other: "Runner") -> bool:
        if self.initiative != other.initiative:
            return self.initiative > other.initiative
        return self.id < other.id if self.side is other.side else self.side is QUARRY

    def copy(self) -> "Runner":
        twin = Runner(self.id, self.name, self.side, self.hero, self.sheet)
        self.copy_fate_to(twin)
        twin.position, twin.hp, twin.base_speed = self.position, self.hp, self.base_speed
        twin.free_dashes, twin.exhaustion = self.free_dashes, self.exhaustion
        twin.initiative, twin.has_initiative = self.initiative, self.has_initiative
        twin.inspiration, twin.held = self.inspiration, self.held
        twin.advantage, twin.disadvantage = self.advantage, self.disadvantage
        return twin


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Scene(State):
    runners: list[Runner]
    under_way: bool = False
    """Whether anyone has had a turn."""

    def __init__(self, settings: Settings, runners: list[Runner]) -> None:
        super().__init__()
        self.settings: Final = settings
        self.runners = runners
        # The turn in hand.
        self.trouble: Trouble | None = None
        self.lost: i64 = 0
        self.stopped = False
        # The d20 roll in hand.
        self.purpose: i64 = 0
        self.roll = INITIATIVE
        self.dice = settings.die
        self.dc: i64 = 0
        self.rival: Runner | None = None
        """Whoever it is made against."""

    def next_at(self, stage: i64) -> Runner | None:
        """The first in initiative of those who are running and have got only so far this round."""
        first: Runner | None = None
        for one in self.runners:
            if (
                one.stage == stage
                and one.is_running()
                and (first is None or one.acts_before(first))
            ):
                first = one
        return first

    def foremost(self, side: Side) -> Runner | None:
        first: Runner | None = None
        for one in self.runners:
            if one.runs_for(side) and (
                first is None
                or one.position > first.position
                or (one.position == first.position and one.acts_before(first))
            ):
                first = one
        return first

    def hindmost(self, side: Side) -> Runner | None:
        last: Runner | None = None
        for one in self.runners:
            if one.runs_for(side) and (
                last is None
                or one.position < last.position
                or (one.position == last.position and one.acts_before(last))
            ):
                last = one
        return last

    def nearest_rival(self, runner: Runner) -> Runner | None:
        """The one of the other side who sets the gap."""
        return self.foremost(PURSUERS) if runner.side is QUARRY else self.hindmost(QUARRY)

    def tracked(self) -> bool:
        lead = self.foremost(PURSUERS)
        return lead is not None and lead.sheet.tracker

    def copy(self) -> "Scene":
        twin = Scene(self.settings, [runner.copy() for runner in self.runners])
        twin.under_way = self.under_way
        return self.alike(twin)


_settings_of: Final = once_for_each(Settings)


def begin(scenario: DashesScenario) -> Scene:
    scene = Scene(_settings_of(scenario), [])
    for creature in scenario.quarry:
        _enlist(scene, QUARRY, creature, scenario.gap)
    for creature in scenario.pursuers:
        _enlist(scene, PURSUERS, creature, 0)
    return scene


def join(scene: Scene, side: Side, creature: Creature) -> None:
    """A newcomer starts level with the hindmost of their side."""
    last = scene.hindmost(side)
    _enlist(scene, side, creature, last.position if last else 0)


def _enlist(scene: Scene, side: Side, creature: Creature, position: int) -> None:
    sheet = Sheet(creature, scene.settings.old, scene.settings.rolls)
    runner = Runner(len(scene.runners), creature.name, side, creature.hero, sheet)
    runner.position = position if creature.position is None else creature.position
    runner.hp = exhaustion.hp_at(sheet.old, sheet.hp, sheet.hp, sheet.exhaustion)
    runner.base_speed, runner.free_dashes = creature.speed, sheet.free_dashes
    runner.exhaustion, runner.inspiration = sheet.exhaustion, int(sheet.inspired)
    scene.runners.append(runner)
