"""A racer's chance of winning, from each racer's chance of being home by each round."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.cache import MOST_KEPT
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.tactics.plays import BITS, OUT, SURE, Outcome, Play, roughly, stamina
from hotfoot.rulebooks.stunts.tactics.repertoires import (
    NO_DRIFT,
    Drift,
    Repertoires,
    still_to_act,
)
from hotfoot.rulebooks.stunts.tactics.weighing import HORIZON, Weighing, blur, fastest, watched

_STILL_IN_IT: Final = SURE - (SURE >> 8)
"""The worth of being on one's feet when no rival is home by the horizon. It is no sure thing."""


@final
class Run:
    """One racer's way home. In each round they make the best of their plays, and then drift."""

    def __init__(self, plays: list[Play], drift: Drift) -> None:
        self._plays = plays
        self._drift = drift
        self._fastest = fastest(plays) + drift.most
        self._blur = blur(self._fastest)
        self.known: dict[int, int] = {}

    def before_turn(self, rounds: i64, position: i64, health: i64, drifts: bool) -> i64:
        """The chance of being home in this round or so many more."""
        if position > (rounds + 1) * self._fastest:
            return 0
        position &= self._blur
        key: int = ((position << 14 | health) << 4 | rounds) << 1 | (1 if drifts else 0)
        known = self.known.get(key)
        if known is not None:
            return known
        best: i64 = 0
        for play in self._plays:
            chance: i64 = 0
            for one in play.outcomes(health):
                chance += one.chance * self.after_turn(
                    rounds, position - one.gain, one.health, drifts
                )
            best = max(best, chance >> BITS)
            if best == SURE:
                break
        self.known[key] = best
        return best

    def after_turn(self, rounds: i64, position: i64, health: i64, drifts: bool) -> i64:
        if position <= 0 or health == OUT:
            return SURE if position <= 0 else 0
        if not drifts:
            drifts_next = self._drift is not NO_DRIFT
            return self.before_turn(rounds - 1, position, health, drifts_next) if rounds else 0
        chance: i64 = 0
        for one in self._drift.outcomes:
            chance += one.chance * self.after_turn(rounds, position - one.gain, health, False)
        return chance >> BITS


Runs = dict[tuple[Play, Drift], Run]


@final
class _Racer:
    def __init__(
        self, scene: Scene, party: Party, known: Repertoires, runs: Runs, meddling: list[Party]
    ) -> None:
        plays, drift = known.expected(scene, party), known.drift(scene, meddling, party)
        run = runs.get((plays[-1], drift))
        if run is None or len(run.known) > MOST_KEPT:
            run = runs[plays[-1], drift] = Run(plays, drift)
        self.party = party
        self.health = roughly(stamina(scene, party))
        self._run = run
        self._waits = not party.acted and party is not scene.active
        self._drifts = drift is not NO_DRIFT and (
            known.drift(scene, still_to_act(scene, meddling), party) is not NO_DRIFT
        )

    def home_by(self, rounds: i64, gain: i64, health: i64) -> i64:
        position = self.party.position - gain
        if self._waits and position > 0:
            return self._run.before_turn(rounds, position, health, self._drifts)
        return self._run.after_turn(rounds, position, health, self._drifts)


@final
class Race(Weighing):
    """`own` is the racer whom the active party wants to win."""

    def __init__(self, scene: Scene, own: Party, known: Repertoires, runs: Runs) -> None:
        super().__init__(scene)
        meddling = known.meddlers(scene)
        self._own = _Racer(scene, own, known, runs, meddling)
        self._rivals = [_Racer(scene, one, known, runs, meddling) for one in watched(scene, own)]
        self._wary = known.wary
        self._opens_next = self._listed_last = True
        for party in scene.parties:
            if party.side is not own.side and party.in_play():
                self._opens_next = self._opens_next and party.acted
                self._listed_last = self._listed_last and party.index < own.index
        self._deadlines: dict[int, list[int]] = {}

    def ground(self, play: Play, outcome: Outcome) -> i64:
        return outcome.moved if play.action.ability == "obstruct" else outcome.gain

    def chance_after(self, play: Play, outcome: Outcome) -> i64:
        own, gain = self._own, self.ground(play, outcome)
        health = outcome.health if own.party is self.scene.active else own.health
        if gain >= own.party.position or health == OUT:
            return SURE if gain >= own.party.position else 0
        deadlines = self._deadlines_after(outcome.gain - gain)
        won: i64 = 0
        undecided: i64 = SURE
        for rounds in range(len(deadlines)):
            chance: i64 = deadlines[rounds]
            if chance and rounds:
                won += chance * own.home_by(rounds - 1, gain, health)
            undecided -= chance
        return (won + undecided * (_STILL_IN_IT if self._rivals else SURE)) >> BITS

    def _deadlines_after(self, setback: i64) -> list[int]:
        """For each round, the chance that it is the first in which to finish is too late."""
        deadlines = self._deadlines.get(setback)
        if deadlines is None:
            deadlines = self._deadlines[setback] = [0]
            before: i64 = SURE
            while before and len(deadlines) <= HORIZON:
                in_time = self._in_time(len(deadlines), setback)
                deadlines.append(before - in_time)
                before = in_time
        return deadlines

    def _in_time(self, rounds: i64, setback: i64) -> i64:
        """The chance that no rival is home before our turn, so many rounds after this one."""
        # Who ends a round can open the next. Plain rivals give that up, and go in file order.
        opens, alternates = self._opens_next, self._wary or self._listed_last
        leads = (rounds == 1 and opens) or (alternates and (rounds & 1 == 1) == opens)
        chance: i64 = SURE
        for rival in self._rivals:
            sooner = leads or (not self._wary and self._own.party.index < rival.party.index)
            home = rival.home_by(rounds - 1 if sooner else rounds, -setback, rival.health)
            chance = chance * (SURE - home) >> BITS
        return chance
