"""The figures by which smart tactics judge what a card is worth."""

from typing import Final, final

from mypy_extensions import i64

FITTED: Final = {
    "good_diamond": 10,
    "close_diamond": 7,
    "reserve": 5,
    "dearer": 6,
    "to_capture": 22,
    "to_stay_in": 5,
    "to_gain": 4,
    "to_match": 2,
    "likely": 17,
}
"""As `benchmarks/fit_weights.py trumps` prints them."""


@final
class Weights:
    def __init__(self, of: dict[str, int]) -> None:
        self.good_diamond: i64 = of["good_diamond"]
        """The rank that is enough for the leads, where 0 is the two."""
        self.close_diamond: i64 = of["close_diamond"]
        """The same, with follows on their heels."""
        self.reserve: i64 = of["reserve"]
        """Health that the leads keep for fatigue, unless the follows are on their heels."""
        self.dearer: i64 = of["dearer"]
        """Each card does less than the last, so the leads want this much more health to buy it."""
        # What a minute is worth to the follows: the cards it may take, in tenths of their health.
        self.to_capture: i64 = of["to_capture"]
        self.to_stay_in: i64 = of["to_stay_in"]
        self.to_gain: i64 = of["to_gain"]
        self.to_match: i64 = of["to_match"]
        """A short hand cannot win, so cards to match the leads count only so many tenths."""
        self.likely: i64 = of["likely"]
        """So many twentieths of a better diamond will do against the leads' best."""


WEIGHTS: Final = Weights(FITTED)
