"""A scenario's cards, by how far each moves the odds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import reduce
from math import ceil, isqrt, sqrt
from operator import iadd
from statistics import fmean, linear_regression, variance
from typing import Final

from hotfoot.engine.scenario import Scenario
from hotfoot.errors import BadInput
from hotfoot.odds.batches import Counts
from hotfoot.odds.cards import Cards
from hotfoot.odds.report import Z95, Chance, Odds, summarise
from hotfoot.odds.simulation import Progress, simulate_in_blocks

MAX_RUNS_A_CARD: Final = 1_000_000
_FEWEST_BLOCKS: Final = 100
"""With this many, the spread between blocks is a fair measure of the noise."""
_LARGEST_BLOCK: Final = 500


@dataclass(frozen=True)
class Ranked:
    name: str
    copies: int
    shift: float
    """The chance with the card, less the chance without it."""
    margin: float
    """Half a 95% interval around the shift."""
    rounds: float
    """What it adds to the mean length."""

    @property
    def too_close(self) -> bool:
        return abs(self.shift) <= self.margin


@dataclass(frozen=True)
class Ranking:
    runs: int
    """Without each card."""
    outcome: str
    chance: Chance
    """Of that outcome, with every card."""
    mean_rounds: float
    cards: list[Ranked]

    def to_json(self) -> dict[str, object]:
        cards = [asdict(card) | {"too_close": card.too_close} for card in self.cards]
        return asdict(self) | {"cards": cards}

    def as_rows(self) -> Iterator[list[object]]:
        yield ["name", "copies", f"shift in {self.outcome}", "margin", "too close", "rounds"]
        for card in self.cards:
            shift, margin, rounds = (round(n, 4) for n in (card.shift, card.margin, card.rounds))
            yield [card.name, card.copies, shift, margin, "yes" if card.too_close else "no", rounds]


def cards_to_rank(scenario: Scenario) -> Cards:
    cards = Cards.of(scenario)
    if not cards:
        cause = "it has no deck or course of obstacles, and a place is only its scenery"
        raise BadInput(f"{scenario.rules} has no cards to rank: {cause}")
    if len(cards.copies()) < 2:
        noun = cards.listed.noun
        raise BadInput(f"there is nothing to rank: fewer than two {noun}s are in a runner's way")
    return cards


def chases_to_play(cards: Cards, runs: int) -> int:
    size, blocks = _plan(len(cards.copies()), runs)
    return size * sum(blocks)


def rank(
    cards: Cards,
    *,
    runs: int,
    seed: int | None,
    tactics: str,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Ranking:
    """Play the scenario as it is and without each card, all on the same random numbers."""
    copies = cards.copies()
    size, blocks = _plan(len(copies), runs)
    scenarios = [cards.scenario, *map(cards.without, copies)]
    whole, *others = simulate_in_blocks(scenarios, blocks, size, seed, tactics, jobs, progress)
    outcome = cards.rulebook.outcomes(cards.scenario)[0]

    def odds(played: list[Counts]) -> Odds:
        return summarise(reduce(iadd, played, Counter()), cards.scenario)

    def shares(played: list[Counts]) -> list[float]:
        return [sum(n for end, n in block.items() if end[0] == outcome) / size for block in played]

    runs, with_all, paired_rounds = (
        size * blocks[1],
        shares(whole),
        odds(whole[: blocks[1]]).mean_rounds,
    )
    ranked = []
    for name, played in zip(copies, others, strict=True):
        shift, margin = _compared(with_all, shares(played))
        # What never showed in so many runs may still happen three times in as many.
        margin = max(margin, 3 / runs)
        ranked.append(
            Ranked(name, copies[name], shift, margin, paired_rounds - odds(played).mean_rounds)
        )
    ranked.sort(key=lambda card: (card.too_close, -abs(card.shift)))
    overall = odds(whole)
    return Ranking(runs, outcome, overall.chance_of(outcome), overall.mean_rounds, ranked)


def _plan(cards: int, runs: int) -> tuple[int, list[int]]:
    """The size of a block, and how many to play with every card and then without each.

    The first figure enters every comparison, so it is worth more runs than the others.
    """
    if not _FEWEST_BLOCKS <= runs <= MAX_RUNS_A_CARD:
        raise BadInput(f"runs: must be from {_FEWEST_BLOCKS} to {MAX_RUNS_A_CARD:,}, not {runs}")
    size = min(runs // _FEWEST_BLOCKS, _LARGEST_BLOCK)
    each = ceil(runs / size)
    return size, [each * isqrt(cards), *[each] * cards]


def _compared(with_it: Sequence[float], without: Sequence[float]) -> tuple[float, float]:
    """The difference between the means, and its margin.

    Blocks on the same random numbers share some of their luck. A regression finds how much, and
    takes that much of it out: the blocks with the card are a control variate.
    """
    paired = with_it[: len(without)]
    shared = linear_regression(paired, without).slope if len(set(paired)) > 1 else 0
    rest = [theirs - shared * ours for ours, theirs in zip(paired, without, strict=True)]
    noise = variance(rest) / len(rest) + (1 - shared) ** 2 * variance(with_it) / len(with_it)
    return (1 - shared) * fmean(with_it) - fmean(rest), Z95 * sqrt(noise)
