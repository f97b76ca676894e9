"""From a scenario to the state in which its chase begins."""

from collections.abc import Callable
from functools import cache, partial

from hotfoot.engine.chance import Pile
from hotfoot.engine.parts import SIDES
from hotfoot.engine.remembering import once_for_each
from hotfoot.errors import BadInput
from hotfoot.rulebooks.hazards.decks.pursuit import PursuitCard, PursuitDeck, card_of, cards_of
from hotfoot.rulebooks.hazards.notation import read_damage, read_skill
from hotfoot.rulebooks.hazards.rules.cards import CLEAR, MODES, TRAITS, Course, Skill
from hotfoot.rulebooks.hazards.rules.runners import MAX_RUNNERS, Runner, Sheet, Team, Weapon
from hotfoot.rulebooks.hazards.rules.state import Scene, Settings
from hotfoot.rulebooks.hazards.rules.teams import free_name
from hotfoot.rulebooks.hazards.scenario import UNARMED, HazardsScenario, Member
from hotfoot.rulebooks.hazards.wording import OUR_CARDS

_VEHICLES = {"car": "car", "ride": "mount", "air": "aircraft"}


def begin(scenario: HazardsScenario) -> Scene:
    runners: list[Runner] = []
    teams = []
    for among, members in (("quarry", scenario.quarry), ("pursuers", scenario.pursuers)):
        primary = len(runners) + next((n for n, one in enumerate(members) if one.primary), 0)
        for member in members:
            runners.append(_runner(scenario, len(runners), among, member))
        teams.append(Team(runners[primary]))
    if scenario.mode != "foot":
        _add_vehicles(scenario, runners)
    settings = _settings_of(scenario)
    course = settings.courses[scenario.mode]
    scene = Scene(settings, course, runners, teams[0], teams[1], Pile(len(course.deck)))
    scene.target = runners[next((n for n, one in enumerate(scenario.quarry) if one.target), 0)]
    scene.range = scene.gap = scenario.range
    scene.escape = scenario.escape_distance
    scene.destination = scenario.destination or 0
    return scene


@once_for_each
def _settings_of(scenario: HazardsScenario) -> Settings:
    decks: dict[str, PursuitDeck | None] = {
        "foot": scenario.foot_deck,
        scenario.mode: scenario.deck,
    }
    courses = {
        mode: _courses_of(deck)(mode, scenario.harder) for mode, deck in decks.items() if deck
    }
    return Settings(scenario, courses, _newcomers(scenario))


def enlist(scene: Scene, among: str, member: Member) -> None:
    """One whom the Master adds."""
    if len(scene.runners) >= MAX_RUNNERS:
        raise BadInput(f"There is no room for {member.name!r}: the chase is full.")
    scene.runners.append(_runner(scene.settings.scenario, len(scene.runners), among, member))


def _runner(scenario: HazardsScenario, id: int, among: str, member: Member) -> Runner:
    chase_skill = MODES[scenario.mode][0]
    sheet = Sheet(
        "character", read_skill(member.skill), member.reflexes, member.health or scenario.health
    )
    sheet.hero = member.hero
    sheet.skills = {trait: Skill(1, getattr(member, trait)) for trait in TRAITS}
    sheet.skills |= {name.casefold(): read_skill(skill) for name, skill in member.skills.items()}
    sheet.skills[chase_skill] = sheet.skill
    sheet.skill_names = list(member.skills)
    sheet.untrained = Skill(1, member.reflexes)
    sheet.shooting = sheet.skills.get("shooting") or read_skill(scenario.shooting)
    sheet.essence = member.essence
    sheet.pool = scenario.pool_of(member)
    sheet.stamina = member.fortitude + member.strength
    sheet.ct = member.ct or 0
    sheet.pace_bonus = member.pace_bonus
    sheet.large = member.large
    sheet.speed = member.speed
    sheet.weapon = _weapon(scenario, member.weapon)
    return Runner(id, member.name, SIDES[among], sheet, member.items)


def _weapon(scenario: HazardsScenario, name: str) -> Weapon | None:
    keys = None if name == UNARMED else scenario.weapon(name)
    if keys is None:
        return None
    return Weapon(scenario.weapon_names().get(name, name), read_damage(keys.damage), keys.unaimed)


def _add_vehicles(scenario: HazardsScenario, runners: list[Runner]) -> None:
    """Unless it names vehicles, a side shares one car or aircraft, and riders have a mount each."""
    vehicles: dict[object, Runner] = {}
    for member, runner in zip(scenario.characters(), runners.copy(), strict=True):
        unnamed = runner.id if scenario.mode == "ride" else runner.side
        key = member.vehicle.casefold() if member.vehicle else unnamed
        if key not in vehicles:
            name = free_name(
                runners, member.vehicle or f"{member.name}'s {_VEHICLES[scenario.mode]}"
            )
            sheet = Sheet("vehicle", Skill(1, 4), 4, scenario.vehicle_health)
            vehicles[key] = Runner(len(runners), name, runner.side, sheet, [])
            vehicles[key].vehicle = len(runners)
            runners.append(vehicles[key])
        runner.vehicle = vehicles[key].id
        vehicles[key].sheet.riders.append(runner.name)


def _newcomers(scenario: HazardsScenario) -> dict[str, Sheet]:
    skill, trait = read_skill(scenario.newcomer_skill), scenario.newcomer_trait
    kinds = ("newcomer", "armed", "animal")
    sheets = {kind: Sheet(kind, skill, trait, scenario.health) for kind in kinds}
    sheets["armed"].weapon = _weapon(scenario, scenario.newcomer_weapon)
    return sheets


@once_for_each
def _courses_of(deck: PursuitDeck) -> Callable[[str, int], Course]:
    """Balancing tries hundreds of scenarios that share a deck."""
    return cache(partial(_course, deck))


def _course(deck: PursuitDeck, mode: str, harder: int) -> Course:
    cards, copies = cards_of(deck.harder_by(harder)), deck.copies()
    by_key = {card.key: card for card in [_OBSTACLE, *reversed(cards)]}
    in_order = {
        card.key: card for card in [CLEAR, *sorted(by_key.values(), key=lambda one: one.name)]
    }
    return Course(
        mode, [cards[one.row] for one in copies], [one.number for one in copies], in_order
    )


_OBSTACLE = card_of(
    PursuitCard.model_construct(name=OUR_CARDS["obstacle"], slow=1, damage="1(1)")
).of_our_own("obstacle")
"""The Master may turn any card into an Obstacle, even with a deck that has none."""
