"""A live table with every card typed in, and an action deck that is easy to read.

A number in a test is an action card that gives that result for any skill and any damage.
"""

import re

import hotfoot
from hotfoot.engine.story import Narrator
from hotfoot.rulebooks.hazards.wording import TERMS, reading
from hotfoot.scenarios import build_scenario
from tests.random_play import told

CRITICAL = 900
"""Would read 15."""
EXTRA_3, EXTRA_4 = 903, 904
TELLTALE = 999
"""Shows what read it: 3d8 gives 83, and 2d10 gives 102."""

_DICE = (4, 6, 8, 10, 12)
_COPIES = range(0, 600, 100)


def _action_card(number, result, mark=""):
    return {"card": number, "mark": mark} | {f"d{die}": f"{result} 0 0 0 0" for die in _DICE}


ACTION_CARDS = [
    *(_action_card(copy + result, result) for copy in _COPIES for result in range(17)),
    _action_card(CRITICAL, 15, "cf"),
    _action_card(EXTRA_3, 3, "extra"),
    _action_card(EXTRA_4, 4, "extra"),
    {"card": TELLTALE} | {f"d{d}": " ".join(f"{d}{rank}" for rank in range(1, 6)) for d in _DICE},
]
_PLACES = {card["card"]: place for place, card in enumerate(ACTION_CARDS)}
_OPEN_GROUND = {"name": "Open Ground", "kind": "break", "copies": 20}


def scenario(*, fox=(), hound=(), quarry=(), pursuers=(), **keys):
    """Fox runs from Hound. `quarry` and `pursuers` are those who run with them."""
    sides = {
        "quarry": [{"name": "Fox", **dict(fox)}, *quarry],
        "pursuers": [{"name": "Hound", **dict(hound)}, *pursuers],
    }
    return build_scenario({"rules": "hazards", **sides, **keys}, "test")


_FOOT_CARDS = scenario().deck.model_dump(exclude_none=True)["cards"]


class Table:
    """The pursuit deck is the foot deck, with `cards` and some open ground added."""

    def __init__(self, *, cards=(), paused=(), **keys):
        deck = {"cards": [*_FOOT_CARDS, _OPEN_GROUND, *cards]}
        self.chase = hotfoot.start(
            scenario(deck=deck, action_deck={"cards": ACTION_CARDS}, **keys),
            seed=1,
            typed=["all"],
            paused=paused,
        )
        self._paused = paused

    def play(self, *moves):
        """Numbers are action cards, and words are answers. A side with no cards runs on."""
        for move in moves:
            if isinstance(move, int):
                if self.asked in ("face", "retry"):
                    self.chase.answer("play")
                assert self.asked.endswith("-card"), self.chase.prompt.text
                assert self.asked != "pursuit-card", self.chase.prompt.text
                move = self._unturned(move)
            self.do(move)
        return self

    def do(self, key, **fields):
        self.chase.answer(key, **fields)
        while self.asked == "step" and not self._paused:
            self.chase.answer("run")
        return self

    def quarry(self, *moves):
        assert self.chase.prompt.side == "quarry", self.chase.prompt.text
        return self.play(*moves)

    def pursuers(self, *moves):
        assert self.chase.prompt.side == "pursuers", self.chase.prompt.text
        return self.play(*moves)

    def clear(self, draws=1):
        for _ in range(draws):
            self.play("Open Ground")
            if self.asked == "face" and self.scene.facing.card.name == "Open Ground":
                self.play("pass" if "pass" in self.options else "go")
        return self

    def round(self, speeds=(3, 3), hands=(4, 4)):
        """Deal, have the Master put the hands right, and declare."""
        self.play(16, 16)
        if self.asked == "cut-card":
            self.play(1, 2)
        for side, hand in zip(("quarry", "pursuers"), hands, strict=True):
            if getattr(self.scene, side).hand != hand:
                self.do("set", what=f"{side} hand", to=hand)
        for _ in range(2):
            self.do(speeds[self.chase.prompt.side == "pursuers"])
        return self

    def _unturned(self, result):
        if result >= CRITICAL:
            return result
        return next(c + result for c in _COPIES if self.scene.action_deck.has(_PLACES[c + result]))

    @property
    def scene(self):
        return self.chase.state

    @property
    def asked(self):
        return self.chase.prompt.question if self.chase.prompt else "nothing"

    @property
    def options(self):
        return [option.key for option in self.chase.prompt.options]

    @property
    def asides(self):
        return [aside.key for aside in self.chase.prompt.asides]

    @property
    def sum(self):
        """Of the card being faced, as in "Fence 4 + speed 3 = 7"."""
        needs, terms = re.match(r"Needs (\d+|any).*?\((.*)\)", self.chase.prompt.why).groups()
        return f"{terms} = {needs}"

    @property
    def hands(self):
        return self.scene.quarry.hand, self.scene.pursuers.hand

    @property
    def speeds(self):
        return self.scene.quarry.speed, self.scene.pursuers.speed

    @property
    def covered(self):
        return self.scene.quarry.covered, self.scene.pursuers.covered

    @property
    def trail(self):
        return [laid.seen_as(laid.card).name for laid in self.scene.trail]

    @property
    def ending(self):
        return self.scene.outcome, self.scene.reason

    def __getitem__(self, name):
        return next(runner for runner in self.scene.runners if runner.name == name)

    def roles(self, side):
        return {panel.name: panel.role for panel in self.chase.board().panels if panel.side == side}

    def told(self, kind):
        """The facts of each event of this kind. Every event is put into words on the way."""
        self.chase.story()
        return [
            facts | {"check": Narrator([], terms=TERMS).fill(reading, facts)}
            if "turned" in facts
            else facts
            for facts in told(self.chase, kind)
        ]

    def last(self, kind):
        return self.told(kind)[-1]


def running(speeds=(3, 3), hands=(4, 4), **keys):
    """A chase at its first pursuit card."""
    return Table(**keys).round(speeds, hands)
