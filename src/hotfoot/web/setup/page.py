"""The set-up form, with its scenario files and saved characters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from hotfoot import rulebooks, scenarios
from hotfoot.decks.places.place import Place
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.titles import title_of
from hotfoot.errors import BadInput, quoted
from hotfoot.hosting.host import Host
from hotfoot.hosting.refusals import NotFound
from hotfoot.hosting.storage.characters import SavedCharacters
from hotfoot.scenario_file import as_toml, written_keys
from hotfoot.scenarios import Json
from hotfoot.web.http.access import MASTER_ONLY, TheHost
from hotfoot.web.http.rendering import download, page
from hotfoot.web.http.uploads import RAW_BODY, read_upload
from hotfoot.web.setup.form import form_fields
from hotfoot.web.setup.places import place_tiles

router = APIRouter(tags=["set-up"], dependencies=MASTER_ONLY)


class SetUp(BaseModel):
    scenario: Json = Field(description="The keys of a scenario file.")

    def build(self) -> Scenario:
        return scenarios.build_scenario(self.scenario, "The set-up")


class CharacterToSave(BaseModel):
    among: str = Field(description="The scenario's key that lists the character, such as quarry.")
    character: Json
    scenario: Json = Field({}, description="Where such things as their own weapon are defined.")
    replace: bool = Field(True, description="If false, another of the same name gets 409.")


@dataclass(frozen=True)
class Lineup:
    sides: dict[str, list[str]]
    warnings: Sequence[str] = ()
    """About what may be an oversight. Left out if there is nothing."""


@dataclass(frozen=True)
class Uploaded:
    scenario: Json
    url: str


async def _rulebook(rules: str) -> AnyRulebook:
    try:
        return rulebooks.rulebook(rules)
    except BadInput:
        raise NotFound(f"There is no rulebook {quoted(rules)}.") from None


TheRulebook = Annotated[AnyRulebook, Depends(_rulebook)]


async def _characters(rulebook: TheRulebook, host: TheHost) -> SavedCharacters:
    return host.characters(rulebook)


Characters = Annotated[SavedCharacters, Depends(_characters)]


async def _starting_from(
    host: Host, example: str, chase: str, prepared: str
) -> tuple[Scenario | None, list[str]]:
    """With the sides that the program plays."""
    if example:
        return scenarios.load_scenario(scenarios.example(example)), []
    if chase:
        past = (await host.chases.open(chase)).chase
        return past.scenario, [*filter(past.history.controls.automatic.has_side, past.sides)]
    if prepared:
        kept = host.prepared.get(prepared)
        return kept.scenario(), kept.automatic
    return None, []


@router.get("/setup/{rules}", include_in_schema=False)
async def setup_page(
    rulebook: TheRulebook, host: TheHost, example: str = "", chase: str = "", prepared: str = ""
) -> Response:
    scenario, automatic = await _starting_from(host, example, chase, prepared)
    if scenario and scenario.rules != rulebook.name:
        kind = "an example" if example else "a chase"
        raise NotFound(f"{quoted(example or chase or prepared)} is {kind} of another rulebook.")
    fields = form_fields(rulebook.scenario)
    for field in fields:
        if field.get("decks") == Place.kind:
            field |= {"widget": "place", "places": place_tiles(host.decks)}
        elif "decks" in field:
            field["choices"] += host.decks.own_keys(field["decks"])
    return page(
        "setup.html",
        rulebook=rulebook,
        names=rulebooks.names(),
        setup={
            "rules": rulebook.name,
            "fields": fields,
            "scenario": scenario and written_keys(scenario),
            "automatic": automatic,
            "source": example or chase or prepared,
            "prepared": prepared,
            "roundName": rulebook.round_name,
            "stageName": rulebook.stage_name,
        },
    )


@router.post("/api/scenarios/check", response_model_exclude_defaults=True)
async def check_scenario(given: SetUp) -> Lineup:
    """Who would be on which side, or else what is wrong. Nothing is started."""
    scenario = given.build()
    rulebook = rulebooks.rulebook(scenario.rules)
    sides: dict[str, list[str]] = {}
    for role in rulebook.cast(rulebook.begin(scenario)):
        sides.setdefault(role.side, []).append(role.name)
    return Lineup(sides, tuple(rulebook.warnings(scenario)))


@router.post("/api/scenarios/download")
async def download_scenario(given: SetUp) -> Response:
    scenario = given.build()
    return download(as_toml(scenario), title_of(scenario.to_keys()), ".toml", "application/toml")


@router.post("/api/scenarios/upload", openapi_extra=RAW_BODY)
async def upload_scenario(request: Request) -> Uploaded:
    """A scenario file's keys, and the form that edits them."""
    data = await read_upload(request, scenarios.MAX_SCENARIO_BYTES)
    scenario = scenarios.parse_scenario(data, "That file")
    return Uploaded(written_keys(scenario), f"/setup/{scenario.rules}")


@router.get("/api/characters/{rules}")
async def saved_characters(saved: Characters, brings: bool = False) -> list[Json]:
    """With `brings`, one who has such things as their own weapon has them under that key."""
    return saved.all(brings)


@router.post("/api/characters/{rules}")
async def save_character(given: CharacterToSave, saved: Characters) -> list[Json]:
    """Gives all that are saved."""
    saved.save(given.among, given.character, given.scenario, replace=given.replace)
    return saved.all()


@router.delete("/api/characters/{rules}")
async def forget_character(name: str, saved: Characters) -> list[Json]:
    saved.remove(name)
    return saved.all()
