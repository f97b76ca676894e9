"""What balancing may change in a race or a pursuit."""

from collections.abc import Sequence
from typing import Final

from hotfoot.engine.knobs import Knob, each, of_the, opposition
from hotfoot.rulebooks.stunts.scenario import (
    MAX_DIFFICULTY,
    MAX_POSITION,
    Member,
    Pursuer,
    Pursuit,
    Racer,
    StuntsScenario,
    teams_of,
)

_LEAST_REACH: Final = 60
_ROUNDS: Final = 6


def knobs(scenario: StuntsScenario) -> list[Knob]:
    if scenario.racers:
        teams = teams_of(scenario.racers)
        extras = [team for team in teams if not any(racer.hero for racer in team)]
        rivals = extras if 0 < len(extras) < len(teams) else teams[1:]
        reach = max(racer.position for racer in scenario.racers) * 2
        foes = [racer for team in rivals if team in extras for racer in team]
        return [*of_the("scene", *[_starts(rivals, 1, reach)] if rivals else []), *_numbers(foes)]
    pursuit = scenario.pursuit or Pursuit.model_validate({})
    reach = max(pursuit.shake * 2, _LEAST_REACH)
    return [
        *of_the(
            "scene",
            _starts(teams_of(scenario.pursuers), 0, reach),
            Knob.around("pursuit.time_limit", pursuit.time_limit, _ROUNDS, 1),
            Knob.around("pursuit.shake", pursuit.shake, 2 * reach, 1),
        ),
        *_numbers(opposition(scenario.quarry, scenario.pursuers)),
    ]


def _starts(teams: Sequence[Sequence[Racer | Pursuer]], nearest: int, reach: int) -> Knob:
    """Shifts them all by the same amount. A team starts where its first member does."""
    starts = each([team[0] for team in teams], "position")
    knob = Knob.together(starts, max(reach, _LEAST_REACH), nearest, MAX_POSITION)
    return Knob(knob.up, knob.down[: min(starts.values()) - nearest], starts)


def _numbers(foes: Sequence[Member]) -> list[Knob]:
    return of_the(
        "opposition",
        Knob.together(each(foes, "move"), 5, 1, 999),
        Knob.together(each(foes, "difficulty"), 10, 2, MAX_DIFFICULTY),
    )
