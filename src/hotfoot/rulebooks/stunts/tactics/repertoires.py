"""The plays open to each party, and what is expected of those who only help or hinder."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.rulebooks.stunts.rules.actions import END_TURN, Action
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene
from hotfoot.rulebooks.stunts.scenario import Ability
from hotfoot.rulebooks.stunts.tactics.plain import moves_oneself, plan_of
from hotfoot.rulebooks.stunts.tactics.plays import (
    BITS,
    SURE,
    UNHURT,
    Outcome,
    Play,
    Test,
    best_margin,
    stamina,
)

_WEIGHED_IN_FULL: Final = 2
"""Any further meddlers are taken at their average."""


@final
class Repertoire:
    """A party's plays, with so many actions left."""

    def __init__(self, scene: Scene, party: Party, actions: int, difficulty: int) -> None:
        settings, crew = scene.settings, party.crew
        runs = party.role != "supporter"
        move: int = crew.move if runs else 0
        safest = best_margin(settings, crew, difficulty, True)
        testers = sorted({0, safest, best_margin(settings, crew, difficulty, False)})
        tests = {tester: Test(settings, crew, tester, difficulty) for tester in testers}

        def stunt(ability: Ability, tester: int, spent: int) -> Play:
            action = Action(ability, spent)
            return Play(settings, tests[tester], action, move, (actions - spent) * move)

        def best(ability: Ability, spent: int) -> Play:
            return max([stunt(ability, tester, spent) for tester in testers], key=_mean)

        spends = range(actions, min(actions, settings.stunt_actions if runs else actions) - 1, -1)
        walk = Play(settings, None, Action("move", actions * move), move, actions * move)
        rushes = [best("rush", spent) for spent in spends if runs]
        if rushes and rushes[0].tester != safest and stamina(scene, party) != UNHURT:
            rushes += [stunt("rush", safest, spent) for spent in spends]
        obstructs = [best("obstruct", spent) for spent in spends]
        # In a pursuit, a Shortcut for one side is the same as an Obstruct against the other.
        shortcuts = [best("shortcut", spent) for spent in spends if settings.race]
        self.plays = [walk] * runs + rushes + shortcuts + obstructs
        self.rushes = rushes
        self.habits = [walk, *rushes[:: len(spends)], max(shortcuts or obstructs, key=_mean)]
        """Those that a look ahead picks from."""
        self.helping = obstructs[0]
        """An Obstruct with every action, which shifts as far as a Shortcut would."""
        self.resting = [Play(settings, None, END_TURN, 0, 0)]
        plan = plan_of(party)
        self.as_planned = [walk if plan == "move" else stunt(plan, 0, actions)]


def _mean(play: Play) -> int:
    return int(play.mean)


@final
class Drift:
    """The ground that others give a runner in a round, or take away."""

    def __init__(self, plays: list[tuple[Play, int]]) -> None:
        """Each play comes with 1 if it helps, or -1 if it hinders."""
        others = sum([sign * int(play.mean) for play, sign in plays[_WEIGHED_IN_FULL:]])
        chances = {(others + SURE // 2) >> BITS: SURE}
        for play, sign in plays[:_WEIGHED_IN_FULL]:
            before, chances = chances, {}
            for spaces, chance in before.items():
                for one in play.outcomes(UNHURT):
                    after = spaces + sign * int(one.gain)
                    chances[after] = chances.get(after, 0) + (chance * int(one.chance) >> BITS)
        self.outcomes = [Outcome(chance, 0, spaces, UNHURT) for spaces, chance in chances.items()]
        self.most: i64 = max(0, *chances)
        self.least: i64 = min(0, *chances)


NO_DRIFT: Final = Drift([])


@final
class Repertoires:
    """For one line-up, in which a party's size tells who is left in it.

    The active party's side is expected to play well. So is any other if `wary`, and otherwise it
    is expected to follow its `plan`.
    """

    def __init__(self, wary: bool) -> None:
        self.wary = wary
        self._known: dict[int, Repertoire] = {}
        self._drifts: dict[tuple[tuple[Play, int], ...], Drift] = {}

    def of(self, scene: Scene, party: Party) -> Repertoire:
        """For a whole turn."""
        return self.with_actions(scene, party, scene.settings.actions, UNSET)

    def with_actions(self, scene: Scene, party: Party, actions: i64, difficulty: i64) -> Repertoire:
        key: int = ((difficulty << 4 | actions) << 7 | party.crew.size) << 7 | party.index
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = Repertoire(scene, party, actions, difficulty)
        return known

    def expected(self, scene: Scene, runner: Party) -> list[Play]:
        """The plays with which a runner may move themselves in a turn to come."""
        known = self.of(scene, runner)
        if self._plays_well(scene, runner):
            return known.habits
        return known.resting if self._meddles(scene, runner) else known.as_planned

    def drift(self, scene: Scene, meddlers: list[Party], runner: Party) -> Drift:
        plays: list[tuple[Play, int]] = []
        for party in meddlers:
            known, helps = self.of(scene, party), party.side is runner.side
            play = known.helping if self._plays_well(scene, party) else known.as_planned[0]
            # In a race, a Shortcut reaches only its own side, and an Obstruct only the others.
            if not scene.settings.race or helps == (plan_of(party) == "shortcut"):
                plays.append((play, 1 if helps else -1))
        if not plays:
            return NO_DRIFT
        key = tuple(plays)
        if key not in self._drifts:
            self._drifts[key] = Drift(plays)
        return self._drifts[key]

    def meddlers(self, scene: Scene) -> list[Party]:
        """Those who are expected to spend their turns on Obstruct or Shortcut."""
        return [party for party in scene.parties if self._meddles(scene, party) and party.in_play()]

    def _meddles(self, scene: Scene, party: Party) -> bool:
        if party.role in ("supporter", "quarry"):
            return party.role == "supporter"
        return not (self._plays_well(scene, party) or moves_oneself(party.crew.plan))

    def _plays_well(self, scene: Scene, party: Party) -> bool:
        return self.wary or party.side is scene.active.side


def still_to_act(scene: Scene, parties: list[Party]) -> list[Party]:
    return [party for party in parties if not party.acted and party is not scene.active]
