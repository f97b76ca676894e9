"""A sensible way to play: the turn that does most for the side's chance of winning."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.engine.cache import UNKNOWN, AnswerCache
from hotfoot.engine.parts import NOBODY
from hotfoot.rulebooks.stunts.rules.actions import END_TURN, Action
from hotfoot.rulebooks.stunts.rules.parties import Party
from hotfoot.rulebooks.stunts.rules.state import UNSET, Scene, Settings
from hotfoot.rulebooks.stunts.tactics.plain import ByTurn, Plain
from hotfoot.rulebooks.stunts.tactics.plays import Play, stamina
from hotfoot.rulebooks.stunts.tactics.pursuits import Duels, Pursuit
from hotfoot.rulebooks.stunts.tactics.races import Race, Runs
from hotfoot.rulebooks.stunts.tactics.repertoires import Repertoires

_PATIENCE: Final = 20
"""After this round a racer stops obstructing, or two could hold each other back for ever."""
_SMALL: Final = 256
"""Answers are kept only for figures below this, which are packed into one key."""
_FAR: Final = 1 << 28


@final
class _Memory:
    """All that has been worked out for one line-up."""

    def __init__(self, settings: Settings, wary: bool) -> None:
        self.settings = settings
        self.repertoires = Repertoires(wary)
        self.runs: Runs = {}
        self.duels: Duels = {}
        self.answers = AnswerCache()
        self.actions: list[Action] = []
        """The answers are places in this list."""


@final
class Smart(Plain):
    """Each answer depends on the scene alone. It is kept because the same scenes keep coming up."""

    def __init__(self, wary: bool) -> None:
        self._wary = wary
        """The other sides play as well as this one does, and are not bound by their `plan`."""
        self._memory: _Memory | None = None

    def action(self, scene: Scene, party: Party) -> Action:
        if party.role == "supporter" and not scene.settings.race:
            return Action("obstruct", scene.actions)
        memory = self._memory_for(scene)
        high, low = _key(scene)
        place: i64 = memory.answers.get(high, low) if low else UNKNOWN
        if place != UNKNOWN:
            return memory.actions[place]
        action = _weigh(scene, party, memory)
        if low:
            if action not in memory.actions:
                memory.actions.append(action)
            memory.answers.put(high, low, memory.actions.index(action))
        return action

    def tester(self, scene: Scene) -> int:
        """Who Rushes may decide the risk as well as the roll, and that choice is weighed."""
        memory, party = self._memory_for(scene), scene.active
        actions = scene.actions + scene.spent
        known = memory.repertoires.with_actions(scene, party, actions, scene.difficulty)
        if scene.stunt != "rush" or not party.running():
            return known.helping.tester
        rushes = [play for play in known.rushes if play.action.amount == scene.spent]
        return (rushes[0] if len(rushes) == 1 else _best(scene, party, memory, rushes)).tester

    def _memory_for(self, scene: Scene) -> _Memory:
        memory = self._memory
        if memory is None or memory.settings is not scene.settings:
            memory = self._memory = _Memory(scene.settings, self._wary)
        return memory

    def next_party(self, scene: Scene) -> int:
        best = NOBODY
        earliest: i64 = 0
        for party in scene.parties:
            if party.waiting():
                rank = _rank(scene, party)
                if best == NOBODY or rank < earliest:
                    best, earliest = party.index, rank
        return best


def by_name(first: str, rest: str) -> ByTurn:
    if first == rest == "smart":
        both = Smart(True)
        return ByTurn(both, both)
    return ByTurn(*[Smart(False) if name == "smart" else Plain() for name in (first, rest)])


def _weigh(scene: Scene, actor: Party, memory: _Memory) -> Action:
    own = _own_runner(scene, actor)
    if own is None:
        return END_TURN
    plays = memory.repertoires.with_actions(scene, actor, scene.actions, scene.difficulty).plays
    if scene.settings.race and own is actor and scene.round > _PATIENCE:
        plays = [play for play in plays if play.action.ability != "obstruct"]
    return _best(scene, own, memory, plays).action


def _best(scene: Scene, own: Party, memory: _Memory, plays: list[Play]) -> Play:
    if scene.settings.race:
        return Race(scene, own, memory.repertoires, memory.runs).best(plays)
    return Pursuit(scene, memory.repertoires, memory.duels).best(plays)


def _own_runner(scene: Scene, actor: Party) -> Party | None:
    """The one whom the party wants to win."""
    if actor.running():
        return actor
    own: Party | None = None
    for party in scene.parties:
        is_ours = party.side is actor.side and party.running()
        if is_ours and (own is None or party.position < own.position):
            own = party
    return own


def _key(scene: Scene) -> tuple[i64, i64]:
    """All that a weighing reads and that play can change, or zeros if it does not pack."""
    if scene.difficulty != UNSET:
        return 0, 0
    stage: i64 = scene.round
    if scene.settings.race:
        stage = 2 if stage > _PATIENCE else 1
    word: i64 = (stage << 4 | scene.actions) << 7 | scene.active.index
    earlier: i64 = 0
    for party in scene.parties:
        mortal = party.crew.mortal
        if word >> (36 if mortal else 51):
            if earlier:
                return 0, 0
            earlier, word = word, 1
        health = stamina(scene, party) if mortal else 0
        if health >= _SMALL or party.position >= _SMALL:
            return 0, 0
        if mortal:
            word = (word << 8 | health) << 7 | party.crew.size
        word = (word << 8 | party.position) << 1 | (1 if party.acted else 0)
        word = word << 2 | (2 if mortal else 1 if party.crew.size else 0)
    return earlier, word


def _rank(scene: Scene, party: Party) -> i64:
    """The lowest goes next. A race is won by acting first, and a pursuit by having the last word.

    Supporters go before their runners, who then know how much they need.
    """
    friend, supports = party.side is scene.active.side, party.role == "supporter"
    position: i64 = party.position
    if scene.settings.race and friend:
        return -_FAR - int(supports)
    if scene.settings.race:
        return -position
    if friend and supports:
        return _FAR + 1
    if friend:
        return 2 * _FAR - position
    # The nearest pursuer goes first, since ground made past the quarry is wasted.
    if supports:
        return _FAR if scene.active.side.first else -1
    return position
