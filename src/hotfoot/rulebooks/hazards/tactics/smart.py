"""A sensible opponent: it plans its speed, and goes by rules of thumb for the rest of the round."""

from typing import final

from mypy_extensions import i64

from hotfoot.engine.parts import NOBODY
from hotfoot.engine.table import AnyQuestion, AnySubject, BothSides
from hotfoot.rulebooks.hazards.rules import facing
from hotfoot.rulebooks.hazards.rules.cards import Card
from hotfoot.rulebooks.hazards.rules.dealing import SPEED
from hotfoot.rulebooks.hazards.rules.effects import REJOIN, VANISH, search, stealth
from hotfoot.rulebooks.hazards.rules.facing import FACE, RETRY
from hotfoot.rulebooks.hazards.rules.gunfight import COMBAT, GRANT, first_gun, may_shoot
from hotfoot.rulebooks.hazards.rules.rounds import STEP
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.splitting import FOLLOW
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.rules.teams import NEW_PRIMARY, people_running
from hotfoot.rulebooks.hazards.tactics.chances import CERTAIN, either, share
from hotfoot.rulebooks.hazards.tactics.deck_odds import FREE
from hotfoot.rulebooks.hazards.tactics.plain import Plain
from hotfoot.rulebooks.hazards.tactics.planner import Planner, steps_left
from hotfoot.rulebooks.hazards.tactics.weights import PRESS, WEIGHTS, Weights


@final
class Smart(Plain):
    """Plays one side. It is `wary` if the other is smart as well."""

    def __init__(self, weights: Weights = WEIGHTS, wary: bool = False) -> None:
        self._wary = wary
        self._weights = weights
        self._planners: list[Planner] = []

    def choose(self, scene: Scene, question: AnyQuestion, subject: AnySubject) -> object:
        if question is STEP:
            return self._step(scene, subject)
        if question is FACE:
            return self._face(scene, subject, facing.faced_card(scene), True)
        if question is RETRY:
            return self._face(scene, subject, scene.resolved, False)
        if question is SPEED:
            return self._planner(scene, subject).speed(scene, subject)
        team = scene.team(subject.side)
        if question is VANISH:
            return team.hand > 0 and self._vanishes(scene, team)
        if question is COMBAT:
            return _stance(scene, team, subject)
        if question is GRANT:
            return _can_spare_a_card(scene, team)
        if question is REJOIN:
            return "rejoin"  # Everyone helps with the deal.
        if question is NEW_PRIMARY:
            return _fittest(scene, team)
        return question is FOLLOW or super().choose(scene, question, subject)

    def _planner(self, scene: Scene, team: Team) -> Planner:
        for planner in self._planners:
            if planner.suits(scene):
                return planner
        self._planners.append(Planner(scene, team, self._weights, self._wary))
        return self._planners[-1]

    def _step(self, scene: Scene, team: Team) -> str:
        if team.hand > 0 or not team.moving(scene.step):
            return "run"
        if _is_lost(scene, team) and first_gun(scene, team.side) is not None:
            return "open-fire"
        if not _may_rest(scene, team):
            return "run"
        planner = self._planner(scene, team)
        damage = _damage_ahead(scene, team, planner)
        if damage == 0:
            return "run"
        prospects = planner.prospects(scene, team)
        halted, onward = planner.between(scene, team, prospects, 0, 1)
        onward = either(self._weights.unslowed, onward, halted)
        onward += PRESS * planner.dawdling(scene.other(team))
        return "halt" if share(onward, CERTAIN - prospects.risk(damage)) < halted else "run"

    def _face(self, scene: Scene, team: Team, card: Card, untried: bool) -> str:
        may_pass_by = untried and facing.may_pass_by(scene, card)
        if team.hand == 0:
            return "pass" if may_pass_by else "play"
        if scene.facing.scene or facing.needs_no_check(card):
            return "play"
        if card.scene and team.is_quarry:
            return "one"
        has_plenty = _can_spare_a_card(scene, team)
        if not may_pass_by and (has_plenty or not (untried or card.optional)):
            return "play"
        stake = _favour(card, self._weights.favour)
        if may_pass_by and not stake:
            return "pass"
        tn = facing.target_number(scene, card)
        if facing.is_free(scene, card, tn):
            return "play"
        planner = self._planner(scene, team)
        odds = planner.decks.odds(team.primary.skill)
        chance = odds.chance(tn - facing.weather_modifier(scene, card))
        if not may_pass_by:
            stake += _cost_of_failing(scene, team, card, planner)
        price = self._weights.quarry_card if team.is_quarry else self._weights.pursuers_card
        if share(stake, chance) > (price >> 1 if has_plenty else price):
            return "one"
        return "pass" if may_pass_by else "stop"

    def _vanishes(self, scene: Scene, team: Team) -> bool:
        """A failure halts the quarry, once it has covered this unit."""
        planner = self._planner(scene, team)
        prospects = planner.prospects(scene, team)
        halted, running = planner.between(scene, team, prospects, 1, steps_left(scene, team))
        hidden = planner.decks.chance_to_beat(stealth(scene), search(scene))
        return either(hidden, CERTAIN, halted) > running


def by_name(first: str, rest: str) -> BothSides:
    wary = first == rest
    quarry, pursuers = [Smart(wary=wary) if name == "smart" else Plain() for name in (first, rest)]
    return BothSides(quarry, pursuers)


def _is_lost(scene: Scene, team: Team) -> bool:
    """It has not the speed left to keep the other side from winning in this round."""
    theirs = steps_left(scene, scene.other(team))
    if not team.is_quarry and 0 < scene.destination <= scene.quarry.covered + theirs:
        return True
    room: i64 = scene.gap if team.is_quarry else scene.escape - scene.gap
    return room + steps_left(scene, team) < theirs


def _damage_ahead(scene: Scene, team: Team, planner: Planner) -> i64:
    """With no cards. Pursuers can see what is next on the trail."""
    decks = planner.decks
    if team.is_quarry:
        return decks.usual_damage
    if not scene.trail:
        return decks.usual_damage >> 1  # The distance bonus carries them past the rest.
    laid, odds = scene.trail[0], decks.odds(team.primary.skill)
    if odds.against(laid.card, team.speed, laid.hardening, scene.range, False) == FREE:
        return 0
    return 0 if laid.card.optional else decks.damage(laid.card, team.speed)


def _cost_of_failing(scene: Scene, team: Team, card: Card, planner: Planner) -> i64:
    """As a share of the side's chance."""
    prospects, steps = planner.prospects(scene, team), steps_left(scene, team)
    cost = prospects.risk(planner.decks.damage(card, team.speed))
    lost: i64 = team.speed - card.speed_after_failing(team.speed) if card.has_consequences() else 0
    if lost == 0:
        return cost
    failed, passed = planner.between(scene, team, prospects, max(0, steps - lost), steps)
    return cost + (CERTAIN * (passed - failed) // passed if passed else CERTAIN)


def _favour(card: Card, companion: i64) -> i64:
    """What passing wins, apart from ground and pool."""
    effect = card.effect
    if effect in ("allies", "takes-side", "angers"):
        return companion
    return companion >> 1 if effect in ("leave", "weather") else 0


def _may_rest(scene: Scene, team: Team) -> bool:
    """The quarry must draw once, and pursuers never leave a scene change unfollowed."""
    return scene.step > 1 if team.is_quarry else not scene.out_of_sight()


def _stance(scene: Scene, team: Team, runner: Runner) -> str:
    """Asked only once a gunfight is on, when holding fire gains nothing."""
    if not may_shoot(runner):
        return "hold"
    return "steady" if _can_spare_a_card(scene, team) else "snap"


def _can_spare_a_card(scene: Scene, team: Team) -> bool:
    """It has more cards than steps left to run."""
    return team.hand > steps_left(scene, team)


def _fittest(scene: Scene, team: Team) -> int:
    people = people_running(scene, team.side)
    return max(people, key=_endurance).id if people else NOBODY


def _endurance(runner: Runner) -> int:
    """A rough measure of how long a runner's pool will last, good only for comparing."""
    return (runner.skill.rank + 1) * runner.skill.die * runner.pool
