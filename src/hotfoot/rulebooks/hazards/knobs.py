"""What balancing may change, and what to change in a chase that does not end."""

from collections.abc import Sequence
from typing import Final

from hotfoot.engine.knobs import Knob, of_the, opposition
from hotfoot.rulebooks.hazards.rules.cards import DIE_SIZES, Skill
from hotfoot.rulebooks.hazards.scenario import MAX_HARDER, HazardsScenario, Member

_REACH: Final = 15
_NEW_DESTINATIONS: Final = (40, 35, 30, 27, 24, 21, 18, 16, *range(14, 3, -1))
"""Far first, because a distant destination is the smallest change to a chase that has none."""
_SKILLS: Final = sorted(
    (Skill(rank, die) for rank in range(1, 6) for die in DIE_SIZES),
    # About the mean of the best die, so that each skill is a little better than the last.
    key=lambda skill: skill.die * skill.rank / (skill.rank + 1) + skill.rank / 4,
)
_SKILL_STEPS: Final = 10


def knobs(scenario: HazardsScenario) -> list[Knob]:
    foes = opposition(scenario.quarry, scenario.pursuers)
    pools = {f"{one.name}.pool": scenario.pool_of(one) for one in foes}
    return [
        *of_the(
            "scene",
            Knob.of("range", scenario.range, 1, scenario.range + _REACH),
            Knob.around("escape", scenario.escape_distance, _REACH, 2),
            Knob.around("destination", scenario.destination, 2 * _REACH, 1)
            if scenario.destination
            else Knob.through("destination", None, [], _NEW_DESTINATIONS),
        ),
        *of_the("place", Knob.around("harder", scenario.harder, 3, -MAX_HARDER, MAX_HARDER)),
        *of_the("opposition", _skill(foes), Knob.together(pools, 24, 4, 9999, step=2)),
    ]


def _skill(foes: Sequence[Member]) -> Knob:
    written = [str(skill) for skill in _SKILLS]
    ranked = {f"{one.name}.skill": written.index(one.skill) for one in foes}
    steps = Knob.together(ranked, _SKILL_STEPS, 0, len(written) - 1)
    return steps.written_as(written)


def why_unfinished(scenario: HazardsScenario) -> str:
    cards = [card for card in scenario.deck.cards if card.copies]
    lacks = {"harm": not any(card.damage for card in cards)}
    lacks["scene changes"] = not any(card.scene for card in cards)
    if lacking := " and no ".join(what for what, is_missing in lacks.items() if is_missing):
        return (
            f"The deck has no {lacking} to end them. Use it as the place and not as the deck,"
            " which adds what it lacks, or set a destination."
        )
    return (
        "Neither side gains ground or tires. Set a destination, or an escape distance nearer to"
        " the range."
    )
