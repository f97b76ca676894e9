"""The parts of `hazards`, put together."""

from pathlib import Path

from hotfoot.engine.rulebook import Rulebook
from hotfoot.rulebooks.hazards.asides import EDITS, asides
from hotfoot.rulebooks.hazards.board import board
from hotfoot.rulebooks.hazards.card_list import card_list
from hotfoot.rulebooks.hazards.from_place import played
from hotfoot.rulebooks.hazards.from_sheet import from_sheet
from hotfoot.rulebooks.hazards.ideas import IDEAS
from hotfoot.rulebooks.hazards.knobs import knobs, why_unfinished
from hotfoot.rulebooks.hazards.plain_words import GLOSSARY
from hotfoot.rulebooks.hazards.quick_scene import quick_scene
from hotfoot.rulebooks.hazards.reference import REFERENCE
from hotfoot.rulebooks.hazards.rules.aftermath import aftermath
from hotfoot.rulebooks.hazards.rules.rounds import play_round
from hotfoot.rulebooks.hazards.saving import SAVING
from hotfoot.rulebooks.hazards.scenario import DECKS, HazardsScenario
from hotfoot.rulebooks.hazards.setting_up import begin
from hotfoot.rulebooks.hazards.tactics.smart import by_name
from hotfoot.rulebooks.hazards.tactics.temperaments import Temperaments
from hotfoot.rulebooks.hazards.upgrade import upgrade
from hotfoot.rulebooks.hazards.wording import TERMS, WORDING

RULEBOOK = Rulebook(
    name="hazards",
    pitch="A headlong run through a deck of trouble. Best for a set piece, on foot or driving.",
    origin="The mechanics are those of the chase minigame of Future Imperfect.",
    scenario=HazardsScenario,
    examples=Path(__file__).parent / "examples",
    begin=begin,
    play_round=play_round,
    wording=WORDING,
    terms=TERMS,
    glossary=GLOSSARY,
    aftermath=aftermath,
    tactics=by_name,
    temperaments=Temperaments,
    rollout_choices=lambda scene: 25_000,
    automatic_asides=("shoot", "peel", "screen", "bail"),
    asides=asides,
    edits=EDITS,
    ideas=IDEAS,
    board=board,
    saving=SAVING,
    version=2,
    upgrade=upgrade,
    knobs=knobs,
    reference=REFERENCE,
    from_sheet=from_sheet,
    quick_scene=quick_scene,
    troubles=lambda scenario: [
        (face.name, " ".join(face.in_words))
        for face in scenario.deck.harder_by(scenario.harder).obstacle_faces()
    ],
    decks=DECKS,
    plays=played,
    card_list=card_list,
    why_unfinished=why_unfinished,
)
