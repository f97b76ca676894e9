"""By how many points `smart` tactics beat the best `plain` plan, against a `plain` opponent."""

from scenes import RULEBOOKS, random_scene

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.odds.varying import varied

RUNS = 20_000
DEFAULTS = {"rules": "hazards", "quarry": [{"name": "Fox"}], "pursuers": [{"name": "Hound"}]}
SIDES = {"quarry": "smart/plain", "pursuers": "plain/smart"}
"""In a race, the first racer listed and the second."""


def wins(scenario: Scenario, tactics: str, outcome: str) -> float:
    odds = hotfoot.simulate(scenario, runs=RUNS, seed=1, tactics=tactics)
    return 100 * odds.chance_of(outcome).p


def plain_plans(scenario: Scenario, side: str) -> list[Scenario]:
    if scenario.rules != "hazards":
        return [scenario]
    return [varied(scenario, {f"{side}.speed": speed}) for speed in range(1, 6)]


def victories(scenario: Scenario) -> list[str]:
    outcomes = list(rulebooks.rulebook(scenario.rules).outcomes(scenario))
    return [ESCAPED, CAUGHT] if CAUGHT in outcomes else outcomes[:2]


def margin(scenario: Scenario, side: str, outcome: str) -> str:
    best = max(wins(plan, "plain", outcome) for plan in plain_plans(scenario, side))
    return f"{best:>9.1f}% {wins(scenario, SIDES[side], outcome) - best:>+6.1f}"


def main() -> None:
    named = {"defaults": scenarios.build_scenario(DEFAULTS, "defaults")}
    named |= {path.stem: hotfoot.load_scenario(path.stem) for path in scenarios.examples()}
    named |= {f"{rules} {n}": random_scene(rules, n) for rules in RULEBOOKS for n in range(12)}
    print(f"{'':<11}", *(f"{side:>10} {'smart':>6}" for side in SIDES))
    for name, scenario in named.items():
        sides = zip(SIDES, victories(scenario), strict=True)
        print(f"{name:<11}", *(margin(scenario, *side) for side in sides), flush=True)


if __name__ == "__main__":
    main()
