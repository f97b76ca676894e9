"""The quarry's chance of escape: exact to the end of this round, and then pursuer by pursuer."""

from typing import final

from mypy_extensions import i64

from hotfoot.engine.cache import MOST_KEPT
from hotfoot.engine.table import ESCAPED
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.tactics.plays import BITS, OUT, SURE, Outcome, Play, roughly, stamina
from hotfoot.rulebooks.stunts.tactics.repertoires import Drift, Repertoires, still_to_act
from hotfoot.rulebooks.stunts.tactics.weighing import HORIZON, Weighing, blur, fastest, watched


@final
class Duel:
    """The quarry's chance against one pursuer alone, with each making the best of their plays.

    In each round the quarry goes, then the pursuer, and then those who help or hinder.
    """

    def __init__(
        self, scene: Scene, fleeing: list[Play], chasing: list[Play], drift: Drift, catches: bool
    ) -> None:
        self._fleeing = fleeing
        self._chasing = chasing
        self._drift = drift.outcomes
        self._catches = catches
        self._shake: i64 = scene.shake
        self._at_the_end = _at_the_end(scene)
        self._closing = fastest(chasing) + drift.most
        self._opening = fastest(fleeing) - drift.least
        self._blur = blur(max(self._closing, self._opening))
        self.known: dict[int, int] = {}

    def escape(self, rounds: i64, gap: i64, quarry: i64, pursuer: i64) -> i64:
        """With so many rounds to come, and the two at that health."""
        if rounds == 0 or rounds * self._closing < gap < self._shake - rounds * self._opening:
            return self._at_the_end
        gap &= self._blur
        key: int = _key(rounds, gap, quarry, pursuer)
        known = self.known.get(key)
        if known is not None:
            return known
        best: i64 = 0
        for play in self._fleeing:
            chance: i64 = 0
            for one in play.outcomes(quarry):
                if one.health != OUT:
                    chance += one.chance * self._chased(rounds, gap + one.gain, one.health, pursuer)
            best = max(best, chance >> BITS)
            if best == SURE:
                break
        self.known[key] = best
        return best

    def _chased(self, rounds: i64, gap: i64, quarry: i64, pursuer: i64) -> i64:
        key: int = _key(rounds, gap, quarry, pursuer) + 1
        known = self.known.get(key)
        if known is not None:
            return known
        least: i64 = SURE
        for play in self._chasing:
            chance: i64 = 0
            for one in play.outcomes(pursuer):
                chance += one.chance * self._ended(rounds, gap - one.gain, quarry, one.health)
            least = min(least, chance >> BITS)
            if least == 0:
                break
        self.known[key] = least
        return least

    def _ended(self, rounds: i64, gap: i64, quarry: i64, pursuer: i64) -> i64:
        if pursuer == OUT:
            return SURE
        chance: i64 = 0
        for one in self._drift:
            left = _nearer(_nearer(gap, 0), one.gain)
            if left >= self._shake:
                chance += one.chance * SURE
            elif left or not self._catches:
                chance += one.chance * self.escape(rounds - 1, left, quarry, pursuer)
        return chance >> BITS


Duels = dict[tuple[Play, Play, Drift, int], Duel]


def _key(rounds: i64, gap: i64, quarry: i64, pursuer: i64) -> i64:
    return (((quarry << 14 | pursuer) << 4 | rounds) << 28 | gap) << 1


def _nearer(gap: i64, spaces: i64) -> i64:
    return gap - spaces if gap > spaces else 0


def _at_the_end(scene: Scene) -> i64:
    """The quarry's chance when the look ahead runs out."""
    if scene.time_limit - scene.round > HORIZON:
        return SURE >> 1
    return SURE if scene.settings.at_time_limit == ESCAPED else 0


@final
class _Pursuer:
    """Where one may end this round: at hand, near, or gone, which is shaken off or out."""

    def __init__(self, scene: Scene, party: Party, plays: list[Play], duel: Duel) -> None:
        self.party = party
        self.size = party.crew.size
        self.gap = party.position
        self.health = roughly(stamina(scene, party))
        self._plays = plays
        self._duel = duel
        self._rounds: i64 = max(0, min(HORIZON, scene.time_limit - scene.round))
        self._shake: i64 = scene.shake
        self._catches = self.size >= scene.capture
        # Each is the chance of ending there, and that of then also being beaten in the duel.
        self.at_hand: tuple[i64, i64] = (0, 0)
        self.near: tuple[i64, i64] = (0, 0)
        self.gone: tuple[i64, i64] = (0, 0)

    def finish_round(self, fled: i64, drift: i64, quarry: i64) -> None:
        """With their best play, if their turn is still to come."""
        if self.health == OUT:
            self.at_hand, self.near, self.gone = (0, 0), (0, 0), (SURE, SURE)
            return
        least: i64 = 2 * SURE * SURE
        for play in self._plays:
            at_hand: tuple[i64, i64] = (0, 0)
            near: tuple[i64, i64] = (0, 0)
            gone: tuple[i64, i64] = (0, 0)
            for one in play.outcomes(self.health):
                gap = _nearer(_nearer(self.gap + fled, one.gain), drift)
                if one.health == OUT:
                    gone = _added(gone, one.chance, SURE)
                elif gap == 0 and self._catches:
                    at_hand = _added(at_hand, one.chance, 0)
                else:
                    beaten = self._duel.escape(self._rounds, gap, quarry, one.health)
                    if gap >= self._shake:
                        gone = _added(gone, one.chance, beaten)
                    elif gap:
                        near = _added(near, one.chance, beaten)
                    else:
                        at_hand = _added(at_hand, one.chance, beaten)
            # Being at hand breaks a tie, where a capture takes several.
            escape = (gone[0] + near[1] + at_hand[1]) * SURE - at_hand[0]
            if escape < least:
                least, self.at_hand, self.near, self.gone = escape, at_hand, near, gone


def _added(sums: tuple[i64, i64], chance: i64, beaten: i64) -> tuple[i64, i64]:
    return sums[0] + chance, sums[1] + (chance * beaten >> BITS)


@final
class Pursuit(Weighing):
    def __init__(self, scene: Scene, known: Repertoires, duels: Duels) -> None:
        super().__init__(scene)
        actor, quarry, meddling = scene.active, scene.parties[0], known.meddlers(scene)
        chasing = watched(scene, actor) + ([] if actor is quarry else [actor])
        fleeing = known.expected(scene, quarry)
        drift = known.drift(scene, meddling, chasing[0])
        outlasts = scene.settings.at_time_limit == ESCAPED
        self._pursuers: list[_Pursuer] = []
        self._capture: i64 = scene.capture
        for party in scene.parties:
            if party.role == "pursuer" and not any(party is one for one in chasing):
                self._capture = max(1, self._capture - party.crew.size)
        for party in chasing:
            plays = known.expected(scene, party)
            key = (fleeing[-1], plays[-1], drift, int(_at_the_end(scene)))
            duel = duels.get(key)
            if duel is None or len(duel.known) > MOST_KEPT:
                catches = outlasts or party.crew.size >= scene.capture
                duel = duels[key] = Duel(scene, fleeing, plays, drift, catches)
            if party.acted or party is actor:
                plays = known.of(scene, party).resting
            self._pursuers.append(_Pursuer(scene, party, plays, duel))
        self._duels_to_lose: i64 = self._capture if outlasts else 1
        """If time is on the pursuers' side, it is enough that one of them stays near."""
        self._health = roughly(stamina(scene, quarry))
        self._flights = known.of(scene, quarry).resting if quarry.acted else fleeing
        self._drift = known.drift(scene, still_to_act(scene, meddling), chasing[0]).outcomes

    def chance_after(self, play: Play, outcome: Outcome) -> i64:
        actor = self.scene.active
        if actor.role == "quarry":
            return self._after_flight(outcome)
        for pursuer in self._pursuers:
            is_actor = pursuer.party is actor
            pursuer.gap = _nearer(
                pursuer.party.position, outcome.gain if is_actor else outcome.shifted
            )
            if is_actor:
                pursuer.health = outcome.health
        best: i64 = 0
        for flight in self._flights:
            escape: i64 = 0
            for one in flight.outcomes(self._health):
                escape += one.chance * self._after_flight(one)
            best = max(best, escape >> BITS)
        return SURE - best

    def _after_flight(self, flight: Outcome) -> i64:
        if flight.health == OUT:
            return 0
        escape: i64 = 0
        for drift in self._drift:
            shaken: i64 = SURE
            for pursuer in self._pursuers:
                pursuer.finish_round(flight.gain, drift.gain, flight.health)
                shaken = shaken * pursuer.gone[0] >> BITS
            later = self._gets_away(0, self._capture, self._duels_to_lose, False)
            if shaken:  # That is an escape, however the duels would have gone.
                later -= self._gets_away(0, self._capture, self._duels_to_lose, True)
            escape += drift.chance * (shaken + later)
        return escape >> BITS

    def _gets_away(self, first: i64, now: i64, later: i64, all_gone: bool) -> i64:
        """That of the pursuers from `first` on, under `now` are at hand and under `later` win."""
        if now <= 0 or later <= 0 or first == len(self._pursuers):
            return SURE if now > 0 and later > 0 else 0
        pursuer = self._pursuers[first]
        if all_gone:
            return self._from(pursuer.gone, first, now, later, True)
        away = (pursuer.gone[0] + pursuer.near[0], pursuer.gone[1] + pursuer.near[1])
        at_hand = self._from(pursuer.at_hand, first, now - pursuer.size, later, False)
        return at_hand + self._from(away, first, now, later, False)

    def _from(self, ending: tuple[i64, i64], at: i64, now: i64, later: i64, all_gone: bool) -> i64:
        chance, beaten = ending
        if chance == 0:
            return 0
        fewer = later - self._pursuers[at].size
        total = beaten * self._gets_away(at + 1, now, later, all_gone)
        return (total + (chance - beaten) * self._gets_away(at + 1, now, fewer, all_gone)) >> BITS
