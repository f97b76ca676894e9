"""What a runner can do with an action, and how the choice is put to them."""

from dataclasses import replace
from typing import Final, final

from hotfoot.engine.fields import Number
from hotfoot.engine.parts import QUARRY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.scenario import MAX_CHARACTERS
from hotfoot.engine.story import count, listed, percent
from hotfoot.engine.table import Question
from hotfoot.rulebooks.locations.route_entry import MAX_CHECKS, MAX_HP
from hotfoot.rulebooks.locations.rules import grabs, moving
from hotfoot.rulebooks.locations.rules.rolls import net_dice, skill_of
from hotfoot.rulebooks.locations.rules.route import BARRIER, CLEAR, HAZARD
from hotfoot.rulebooks.locations.rules.setbacks import DAMAGE_PER_BUILD
from hotfoot.rulebooks.locations.rules.state import MAX_ACTIONS, MOST_DICE, Runner, Scene
from hotfoot.rulebooks.locations.skills import title_of
from hotfoot.rulebooks.locations.wording import dice_words, obstacle_name, place_name, stakes_of

WAITING: Final = 0
GOING: Final = 1
RUNNING: Final = 2
TAKING_CARE: Final = 3
FLAT_OUT: Final = 4
BREAKING: Final = 5
STRIKING: Final = 6
GRABBING: Final = 7
TRIPPING: Final = 8
OTHER: Final = 9


@final
class Action:
    """Each is made once, so that tactics and options can be compared by identity."""

    def __init__(self, kind: int, number: int = 0) -> None:
        self.kind = kind
        self.number = number


WAIT: Final = Action(WAITING)
TAKE_CARE: Final = Action(TAKING_CARE)
BREAK: Final = Action(BREAKING)
SOMETHING_ELSE: Final = Action(OTHER)
GO_BY_CHECK: Final = [Action(GOING, check) for check in range(MAX_CHECKS)]
RUN_BY_LOCATIONS: Final = [Action(RUNNING, far) for far in range(MAX_ACTIONS + 1)]
FLAT_OUT_BY_LOCATIONS: Final = [Action(FLAT_OUT, far) for far in range(moving.FLAT_OUT + 1)]
GRAB_BY_ID: Final = [Action(GRABBING, id) for id in range(MAX_CHARACTERS)]
TRIP_BY_ID: Final = [Action(TRIPPING, id) for id in range(MAX_CHARACTERS)]


def can_move(scene: Scene, runner: Runner) -> bool:
    has_action = runner.left > 0 and runner.is_running()
    return has_action and runner.at < scene.goal and not runner.is_passenger()


def can_take_care(scene: Scene, runner: Runner) -> bool:
    is_worth_more = runner.care < MOST_DICE and net_dice(runner, runner.care) < MOST_DICE
    return scene.ahead_of(runner).kind == HAZARD and runner.left > 1 and is_worth_more


def room_ahead(scene: Scene, runner: Runner) -> int:
    """Locations to the goal, or for a pursuer to the next quarry, and 0 if there is none."""
    if runner.side is QUARRY:
        return scene.goal - runner.at
    room = -1
    for one in scene.runners:
        gap = one.at - runner.at
        if gap >= 0 and (room < 0 or gap < room) and one.sets_pace_for(QUARRY):
            room = gap
    return max(0, room)


def _ask_for_action(scene: Scene, runner: Runner) -> Prompt:
    wait = Option("wait", "End the turn", WAIT, "Stay here, and lose any actions left")
    if runner.left == 0 or not runner.is_running():
        return Prompt(f"{runner.name} has no action left.", options=[wait], routine=True)
    other = Option(
        "other", "Something else", SOMETHING_ELSE, "1 action: shoot, cast, hide, help, lock a door"
    )
    if not can_move(scene, runner):
        return Prompt(f"What does {runner.name} do?", options=[wait, other])
    ahead = scene.ahead_of(runner)
    near = [one for one in scene.runners if grabs.is_in_reach(runner, one) and not runner.grabbed]
    near.sort(key=lambda one: -one.sheet.rank)
    moves = _moves(scene, runner)
    if near:
        options = [*_grabs(scene, runner, near), *moves, other, wait]
    else:
        options = [*moves, other, wait] if room_ahead(scene, runner) else [wait, *moves, other]
    facing = "" if ahead.kind == CLEAR else f" Ahead: {obstacle_name(ahead)}."
    level = f", with {listed([one.name for one in near[:3]])} in reach" if near else ""
    return Prompt(
        f"{runner.name} has {count(runner.left, 'action')}{level}.{'' if near else facing}",
        options=options,
        stakes=f"{facing if near else ''} {stakes_of(ahead)}".strip(),
        rule=grabs.RULE if near else moving.RULES[ahead.kind],
        reveals=[one.name for one in near],
    )


ACTION: Final[Question[Runner, Action]] = Question("action", _ask_for_action)


def _moves(scene: Scene, runner: Runner) -> list[Option]:
    ahead = scene.ahead_of(runner)
    if ahead.kind == CLEAR:
        return _over_clear_ground(scene, runner)
    options = [
        replace(option, value=GO_BY_CHECK[check])
        for option in moving.approaches(scene, runner)
        if isinstance(check := option.value, int)
    ]
    if can_take_care(scene, runner):
        skill = ahead.checks[moving.best_check(runner, ahead)]
        odds = percent(moving.chance_ahead(scene, runner, skill, 1))
        detail = (
            f"1 action · the chance with {title_of(scene.settings.skills[skill])} becomes {odds}"
        )
        options.append(Option("care", "Take care first", TAKE_CARE, detail))
    if ahead.kind == BARRIER and ahead.hp:
        options += _breaking(runner, ahead.hp)
    return options + _flat_out(scene, runner)


def _to(scene: Scene, runner: Runner, locations: int) -> str:
    location = scene.location(runner.at + locations)
    return place_name(location.number, location.name)


def _over_clear_ground(scene: Scene, runner: Runner) -> list[Option]:
    step = Option("go", f"Go on to {_to(scene, runner, 1)}", GO_BY_CHECK[0], "1 action, no roll")
    reach = moving.FLAT_OUT if runner.is_driver() else runner.left
    far = moving.clear_ground(scene, runner, min(reach, room_ahead(scene, runner)))
    if runner.is_driver():
        # Over clear ground it costs nothing to go flat out, so that is the usual choice.
        options = [step, *_flat_out(scene, runner)]
        return sorted(options, key=lambda one: one.value is not FLAT_OUT_BY_LOCATIONS[far])
    if far < 2:
        return [step]
    label = f"Keep going to {_to(scene, runner, far)}"
    return [Option("run", label, RUN_BY_LOCATIONS[far], f"{far} actions, no roll"), step]


def _flat_out(scene: Scene, runner: Runner) -> list[Option]:
    options = []
    for far in range(moving.open_road(scene, runner) if runner.is_driver() else 0, 1, -1):
        hazards = sum(scene.location(runner.at + 1 + n).kind == HAZARD for n in range(far))
        risk = f"{count(hazards, 'roll')} on the way{dice_words(-moving.penalty_for(far))}"
        detail = f"{far} locations for 1 action, {risk if hazards else 'all clear'}"
        label = f"Flat out to {_to(scene, runner, far)}"
        options.append(Option(f"flat-out-{far}", label, FLAT_OUT_BY_LOCATIONS[far], detail))
    return options


def _with_a_weapon(damage: int) -> Action:
    return Action(STRIKING, damage)


def _breaking(runner: Runner, hp: int) -> list[Option]:
    odds = percent(moving.chance_to_break(runner, hp))
    detail = f"{moving.blow_dice(runner)} needs {hp} or more"
    if runner.is_driver():
        cost = min(runner.build, hp // 2 // DAMAGE_PER_BUILD)
        dent = f", losing {cost} bodywork" if cost else ""
        return [Option("break", "Ram it", BREAK, f"{detail} · {odds}{dent}, or else a wreck")]
    detail = f"{moving.blow_dice(runner)} off its {count(hp, 'hit point')} · at 0 it opens for all"
    damage = Number("damage", "A weapon's damage", 0, MAX_HP)
    return [
        Option("break", "Break it down", BREAK, detail),
        Option(
            "weapon", "Use a weapon on it", _with_a_weapon, "Roll its damage yourself", [damage]
        ),
    ]


def _grabs(scene: Scene, runner: Runner, near: list[Runner]) -> list[Option]:
    catches, trips = [], []
    skill = skill_of(scene, runner, grabs.skill_of(runner)) + dice_words(net_dice(runner, 0))
    for one in near:
        odds = f"{skill} · {percent(grabs.chance_to_catch(runner, one))}"
        whom = f" {one.name}" if len(near) > 1 else ""
        catch, trip = ("Stop", "Force aside") if one.is_driver() else ("Grab", "Trip")
        option = Option(f"grab{whom}", f"{catch} {one.name}", GRAB_BY_ID[one.id])
        catches.append(replace(option, detail=f"{odds} to catch them", saved_as=f"grab#{one.id}"))
        option = Option(f"trip{whom}", f"{trip} {one.name}", TRIP_BY_ID[one.id])
        detail = f"{odds} to cost them 1 to 3 actions"
        trips.append(replace(option, detail=detail, saved_as=f"trip#{one.id}"))
    return catches + trips
