"""A scenario as someone would write it: only what differs from the defaults."""

from collections.abc import Iterator

import tomlkit
from pydantic import ValidationError

from hotfoot.decks.deck import Deck
from hotfoot.engine.scenario import Scenario
from hotfoot.scenarios import Json, hints


def as_toml(scenario: Scenario) -> str:
    return tomlkit.dumps(written_keys(scenario))


def written_keys(scenario: Scenario) -> Json:
    keys = scenario.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
    whole = scenario.model_dump(mode="json", exclude_none=True)
    # Loading works these out from the other keys, so only loading shows what can be left unsaid.
    for key, field in type(scenario).model_fields.items():
        is_worked_out = field.validate_default or hints(field).keys() & {"decks", "from_place"}
        if is_worked_out and key in keys:
            others = {other: value for other, value in whole.items() if other != key}
            said = next(
                (
                    attempt
                    for attempt in _shorter(scenario, key, others, keys[key])
                    if _load(scenario, others | attempt) == scenario
                ),
                {key: whole[key]},
            )
            del keys[key]
            keys |= said
    return keys


def _shorter(scenario: Scenario, key: str, others: Json, brief: object) -> Iterator[Json]:
    """Ways of writing one key, the shortest first."""
    yield {}
    if isinstance(deck := getattr(scenario, key), Deck):
        yield {key: deck.name}
    if isinstance(getattr(scenario, key), dict) and (plain := _load(scenario, others)):
        ours, usual = (one.model_dump(mode="json", include={key})[key] for one in (scenario, plain))
        yield {key: {name: entry for name, entry in ours.items() if entry != usual.get(name)}}
    yield {key: brief}


def _load(like: Scenario, keys: Json) -> Scenario | None:
    try:
        return like.model_validate(keys)
    except ValidationError:
        return None
