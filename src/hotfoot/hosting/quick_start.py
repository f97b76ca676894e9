"""A whole scenario from four answers: who runs, who chases, where, and how hard."""

from typing import Final, Literal

from anyio import to_thread
from pydantic import BaseModel, Field

from hotfoot import rulebooks
from hotfoot.engine.parts import SIDES
from hotfoot.engine.rulebook import TABLE_TACTICS, AnyRulebook
from hotfoot.engine.scenario import MAX_CHARACTERS, Keys, Scenario
from hotfoot.errors import BadInput
from hotfoot.from_sheets import party_level
from hotfoot.hosting.casting import Casting, Pick
from hotfoot.hosting.host import Host
from hotfoot.hosting.storage.characters import BRINGS
from hotfoot.odds.balancing import find_ways
from hotfoot.odds.report import Odds
from hotfoot.odds.varying import varied
from hotfoot.scenarios import build_scenario, hints

HEROES_WIN: Final = {"easy": 0.75, "even": 0.5, "desperate": 0.25}
_NEAR: Final = 0.1
_GOOD_LENGTHS: Final = (4.0, 6.0)
"""In rounds."""


class Choices(BaseModel):
    rules: str
    heroes: list[str] = Field(max_length=MAX_CHARACTERS, description="Kept characters' ids.")
    heroes_are: Literal["quarry", "pursuers"] = "pursuers"
    opposition: list[Pick] = Field(max_length=MAX_CHARACTERS)
    place: str | Keys | None = None
    difficulty: Literal["easy", "even", "desperate"] = "even"

    @property
    def opposition_are(self) -> str:
        return "quarry" if self.heroes_are == "pursuers" else "pursuers"

    def is_met_by(self, chance: float) -> bool:
        return abs(chance - HEROES_WIN[self.difficulty]) <= _NEAR


def suits(rulebook: AnyRulebook) -> bool:
    return all(side in rulebook.scenario.character_lists() for side in SIDES)


async def scene_for(host: Host, choices: Choices) -> Scenario:
    rulebook = rulebooks.rulebook(choices.rules)
    if not suits(rulebook):
        raise BadInput(f"{rulebook.name} has no quarry and pursuers; use its own set-up form.")
    if not choices.heroes or not choices.opposition:
        raise BadInput(f"Pick {'the opposition' if choices.heroes else 'at least one hero'}.")
    if len(choices.heroes) + sum(pick.count for pick in choices.opposition) > MAX_CHARACTERS:
        raise BadInput(f"A chase holds at most {MAX_CHARACTERS} characters.")
    draft = await to_thread.run_sync(build_scenario, _keys(host, rulebook, choices), "Quick start")
    return await host.odds_workers.work(_balanced, draft, choices)


def _balanced(draft: Scenario, choices: Choices) -> Scenario:
    wins = HEROES_WIN[choices.difficulty]
    has_own_villain = not all(pick.foe for pick in choices.opposition)
    found = find_ways(
        draft,
        caught=wins if choices.heroes_are == "pursuers" else 1 - wins,
        rounds=None,
        split=0.5,
        locked=["opposition"] * has_own_villain,
        tactics=TABLE_TACTICS,
        lengths=_GOOD_LENGTHS,
        most_ways=1,
    )
    return varied(draft, found.settings)


def heroes_chance(scenario: Scenario, choices: Choices, odds: Odds) -> float:
    rulebook = rulebooks.rulebook(scenario.rules)
    state, side = rulebook.opening(scenario), choices.heroes_are
    return sum(one.p * rulebook.wins(state, side, end) for end, one in odds.outcomes.items())


def _keys(host: Host, rulebook: AnyRulebook, choices: Choices) -> Keys:
    heroes = [host.roster.get(id) for id in choices.heroes]
    keys = {"rules": rulebook.name, **party_level(rulebook, [one.sheet for one in heroes])}
    if choices.place and "place" in rulebook.scenario.model_fields:
        keys["place"] = choices.place
    ours = Casting(host.roster, rulebook, keys, choices.heroes_are)
    keys[choices.heroes_are] = [ours.kept(one) | {"hero": True} for one in heroes]
    theirs = Casting(host.roster, rulebook, keys, choices.opposition_are)
    opposition = theirs.characters(choices.opposition, heroes)
    keys[choices.opposition_are] = [one | {"hero": False} for one in opposition]
    for among in SIDES:
        fields = rulebook.scenario.character_lists()[among].model_fields
        for character in keys[among]:
            for key, entry in character.pop(BRINGS, {}).items():
                keys.setdefault(hints(fields[key])["defined_in"], {})[character[key]] = entry
    return keys | rulebook.quick_scene(keys, choices.heroes_are)
