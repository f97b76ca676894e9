"""The figures that smart tactics do not work out from the rules and the decks."""

from typing import Final, final

from mypy_extensions import i64

from hotfoot.rulebooks.hazards.tactics.chances import CERTAIN

FITTED: Final = {
    "quarry_wear": 622,
    "pursuers_wear": 331,
    "rival_wear": 2318,
    "with_destination": 619,
    "scene_change": 54,
    "left_behind": 1005,
    "stalemate": 328,
    "sprint": 13,
    "spare_card": 5,
    "quarry_card": 28,
    "pursuers_card": 35,
    "favour": 32,
    "unslowed": 619,
}
"""In thousandths, as `benchmarks/fit_weights.py hazards` prints them."""


@final
class Weights:
    def __init__(self, figures: dict[str, int]) -> None:
        of = {name: CERTAIN * thousandths // 1000 for name, thousandths in figures.items()}
        # The risk of being spent that is reckoned for damage as great as the whole pool.
        self.quarry_wear: i64 = of["quarry_wear"]
        self.pursuers_wear: i64 = of["pursuers_wear"]
        self.rival_wear: i64 = of["rival_wear"]
        self.with_destination: i64 = of["with_destination"]
        """How much of that is left when a destination keeps the chase short."""
        self.scene_change: i64 = of["scene_change"]
        """The chance that one leads to an escape, at a range of 4."""
        self.left_behind: i64 = of["left_behind"]
        """The same for two, on ground that the pursuers have yet to reach."""
        self.stalemate: i64 = of["stalemate"]
        """The worth of a chase that outlasts the look ahead."""
        self.sprint: i64 = of["sprint"]
        """The chance that a smart rival declares top speed, and not their usual one."""
        self.spare_card: i64 = of["spare_card"]
        """What a card adds to an even chance, if the next deal leaves room for it."""
        # The next three are shares of the side's chance.
        self.quarry_card: i64 = of["quarry_card"]
        self.pursuers_card: i64 = of["pursuers_card"]
        """The price of a card, when there are no more of them than steps left to run."""
        self.favour: i64 = of["favour"]
        """The worth of a companion won, or of an enemy avoided."""
        self.unslowed: i64 = of["unslowed"]
        """The chance of covering one more unit with no cards."""


WEIGHTS: Final = Weights(FITTED)

PRESS: Final = CERTAIN // 20
"""What a unit gains in worth for each point by which a smart rival is below their usual speed.

It is set and not fitted: its job is to keep two wary sides from dragging a chase out.
"""
