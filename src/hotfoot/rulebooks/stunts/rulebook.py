"""The parts of `stunts`, put together."""

import re
from pathlib import Path

from hotfoot.engine.rulebook import Rulebook, usual_wins
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.scenery import cards
from hotfoot.rulebooks.stunts.asides import EDITS, asides
from hotfoot.rulebooks.stunts.board import board
from hotfoot.rulebooks.stunts.from_sheet import from_sheet
from hotfoot.rulebooks.stunts.ideas import IDEAS
from hotfoot.rulebooks.stunts.knobs import knobs
from hotfoot.rulebooks.stunts.offers import USES, scenery
from hotfoot.rulebooks.stunts.quick_scene import quick_scene
from hotfoot.rulebooks.stunts.reference import REFERENCE
from hotfoot.rulebooks.stunts.rules.endings import aftermath
from hotfoot.rulebooks.stunts.rules.exact import StuntTurns
from hotfoot.rulebooks.stunts.rules.rounds import play_round
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.saving import SAVING
from hotfoot.rulebooks.stunts.scenario import NO_WINNER, StuntsScenario, teams_of
from hotfoot.rulebooks.stunts.setting_up import begin
from hotfoot.rulebooks.stunts.tactics.smart import by_name
from hotfoot.rulebooks.stunts.tactics.temperaments import Temperaments
from hotfoot.rulebooks.stunts.upgrade import upgrade
from hotfoot.rulebooks.stunts.wording import GLOSSARY, TERMS, WORDING


def _outcomes(scenario: StuntsScenario) -> list[str]:
    if not scenario.racers:
        return [CAUGHT, ESCAPED]
    names = [team[0].team or team[0].name for team in teams_of(scenario.racers)]
    return names + [NO_WINNER] * all(racer.health for racer in scenario.racers)


def _wins(scene: Scene, side: str, outcome: str) -> float:
    """In a race, the share of the winners with whom that side runs, as the teams now stand."""
    if not scene.settings.race:
        return usual_wins(scene, side, outcome)
    ours = {
        name: party.side.name == side
        for party in scene.parties
        if party.role == "racer" and party.crew.size
        for name in (party.crew.name(), *party.crew.names())
    }
    # A name may itself have an "and" in it, so the longest are tried first.
    names = "|".join(map(re.escape, sorted(ours, key=len, reverse=True)))
    winners = re.findall(f"(?:^| and )({names})(?= and |$)", outcome) if ours else []
    return sum(ours[name] for name in winners) / max(1, len(winners))


def _rollout_choices(scene: Scene) -> int:
    """A choice takes longer to weigh in a race, and far longer with more than three actions."""
    return (4_000 if scene.settings.race else 8_000) * 9 // max(3, int(scene.settings.actions)) ** 2


RULEBOOK = Rulebook(
    name="stunts",
    pitch="Rush, obstruct or find a shortcut. Best for a race, or a pursuit with many in it.",
    origin="The mechanics are those of Simply Roleplaying, by Richard Otte.",
    scenario=StuntsScenario,
    examples=Path(__file__).parent / "examples",
    begin=begin,
    play_round=play_round,
    wording=WORDING,
    terms=TERMS,
    glossary=GLOSSARY,
    aftermath=aftermath,
    outcomes=_outcomes,
    tactics=by_name,
    temperaments=Temperaments,
    rollout_choices=_rollout_choices,
    improvised_options=("other",),
    asides=asides,
    edits=EDITS,
    ideas=IDEAS,
    board=board,
    scenery=scenery,
    plays=cards(*USES.values()),
    saving=SAVING,
    version=3,
    upgrade=upgrade,
    wins=_wins,
    knobs=knobs,
    why_unfinished=lambda scenario: (
        "Each side undoes what the other gains. Set a time limit, or give fewer characters"
        " Obstruct as their plan."
    ),
    reference=REFERENCE,
    from_sheet=from_sheet,
    quick_scene=quick_scene,
    turns=StuntTurns(),
)
