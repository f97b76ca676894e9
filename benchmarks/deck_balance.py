"""What each built-in pursuit deck holds, and how it plays: the tables in docs/decks.md."""

import argparse
from collections.abc import Callable

import hotfoot
from hotfoot.rulebooks.hazards.decks.pursuit import PursuitCard
from hotfoot.rulebooks.hazards.scenario import HazardsScenario

MODES = ("foot", "car", "ride", "air")
PLAY = (("plain", 2), ("plain", 3), ("plain", 4), ("smart", 3))
REASONS = ("range", "distance", "shaken", "spent")
KINDS: dict[str, Callable[[PursuitCard], bool]] = {
    "change the scene": lambda card: card.scene,
    "are breaks": lambda card: card.kind == "break",
    "are dares": lambda card: card.kind != "break" and card.is_optional,
    "deal damage": lambda card: bool(card.damage),
    "take off speed": lambda card: bool(card.slow),
    "cap speed": lambda card: card.cap is not None,
    "cap it at 0": lambda card: card.cap == 0,
    "allow no distance bonus": lambda card: not card.distance,
}


def one_on_one(mode: str, speed: int) -> HazardsScenario:
    return HazardsScenario.model_validate(
        {
            "rules": "hazards",
            "mode": mode,
            "quarry": [{"name": "Fugitive", "speed": speed}],
            "pursuers": [{"name": "Marshal", "speed": speed}],
        }
    )


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def count_the_cards() -> None:
    print_row("cards that", *(f"`{mode}`" for mode in MODES))
    print("|---" * (1 + len(MODES)) + "|")
    decks = [one_on_one(mode, 3).deck.cards for mode in MODES]
    for kind, is_one in KINDS.items():
        print_row(kind, *(str(sum(card.copies for card in filter(is_one, deck))) for deck in decks))
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20_000)
    runs = parser.parse_args().runs
    count_the_cards()
    headings = ("tactics", "deck", "caught", *(f"`{reason}`" for reason in REASONS), "rounds")
    print_row(*headings)
    print("|---" * len(headings) + "|")
    for tactics, speed in PLAY:
        label = f"`plain`, speed {speed}" if tactics == "plain" else f"`{tactics}`"
        for mode in MODES:
            odds = hotfoot.simulate(one_on_one(mode, speed), runs=runs, seed=1, tactics=tactics)
            shares = [odds.chance_of("caught").p, *(odds.reasons.get(why, 0) for why in REASONS)]
            figures = (f"{share:.1%}" for share in shares)
            print_row(label, f"`{mode}`", *figures, f"{odds.mean_rounds:.1f}")


if __name__ == "__main__":
    main()
