"""A scenario with some of its settings changed."""

from collections.abc import Mapping
from typing import Any, Final, get_args

from hotfoot.decks.deck import Deck
from hotfoot.engine.scenario import Keys, Scenario
from hotfoot.engine.schema import Section
from hotfoot.errors import BadInput, quoted, suggestion
from hotfoot.odds.cards import Cards, spelling
from hotfoot.scenarios import hints, stored_scenario

_CARD: Final = "card."
"""Before a name, it means the card and not a character who is called the same."""


def varied(scenario: Scenario, settings: Mapping[str, object]) -> Scenario:
    """A setting is a key (`range`), or a key of a section, a side, a character or a card."""
    # A deck is left as it is, since checking it again would cost more than hundreds of runs.
    decks = {key: value for key, value in scenario if isinstance(value, Deck)}
    keys = scenario.model_dump(mode="json", exclude_none=True, exclude={*decks}) | decks
    if "place" in map(str.casefold, settings):
        fields = type(scenario).model_fields
        keys = {key: value for key, value in keys.items() if "from_place" not in hints(fields[key])}
    left_out = {name: dict[str, Any]() for name in _sections_left_out(scenario)}
    set_by: dict[tuple[object, str], str] = {}
    of_cards = {}
    for setting, value in settings.items():
        owner, key = _owner_and_key(setting)
        sections = _sections(keys | left_out, owner) if owner else [keys]
        if owner and (key == "copies" or not sections):
            of_cards[setting] = value
            set_by[spelling(owner).removeprefix(_CARD), key] = setting
            continue
        for section in sections:
            # A skill is kept with spaces, which are awkward on a command line.
            spelt = spaced if (spaced := key.replace("_", " ")) in section else key
            section[spelt] = value
            set_by[id(section), spelt] = setting
    for setting in settings:
        if setting not in set_by.values():
            raise BadInput(f"{setting}: has no effect, since a later setting sets the same thing")
    keys |= {name: section for name, section in left_out.items() if section}
    label = ", ".join(f"{key}={getattr(value, 'name', value)}" for key, value in settings.items())
    changed = stored_scenario(keys, label)
    return _with_cards_changed(changed, of_cards, label) if of_cards else changed


def _owner_and_key(setting: str) -> tuple[str, str]:
    owner, _, key = setting.rpartition(".")
    return owner, key.strip().casefold()


def _with_cards_changed(scenario: Scenario, settings: Mapping[str, object], label: str) -> Scenario:
    """They change last, since another setting may have changed the deck."""
    cards = Cards.of(scenario)
    names = cards.names() if cards else []
    changes = []
    for setting, value in settings.items():
        owner, figure = _owner_and_key(setting)
        name = spelling(owner).removeprefix(_CARD)
        if not cards or name not in map(spelling, names):
            hint = suggestion(owner, [*_owners(scenario.to_keys()), *names])
            none = "" if cards else f", and {scenario.rules} has no cards"
            raise BadInput(f"{label}: {quoted(owner)} is not here{none}; {hint}")
        changes.append((not cards.is_of_the_place(figure), name, figure, value))
    # The place's keys go first, or the figures that follow from them would undo the others.
    for _, name, figure, value in sorted(changes, key=lambda change: change[0]):
        cards = Cards.of(scenario)
        assert cards
        scenario = cards.changed(name, figure, value, label)
    return scenario


def _sections_left_out(scenario: Scenario) -> list[str]:
    """Their keys have defaults, which can be varied like any others."""
    return [
        name
        for name, field in type(scenario).model_fields.items()
        for kind in get_args(field.annotation)
        if getattr(scenario, name) is None and isinstance(kind, type) and issubclass(kind, Section)
    ]


def _owners(keys: Keys) -> dict[str, list[Keys]]:
    """The sections, sides, characters and listed cards, by name."""
    owners: dict[str, list[Keys]] = {}
    for name, section in keys.items():
        if isinstance(section, dict):
            owners[name] = [section]
        elif isinstance(section, list) and section and isinstance(section[0], dict):
            owners[name] = section
    entries = [one for key in keys if isinstance(keys[key], list) for one in owners.get(key, ())]
    named: dict[str, list[Keys]] = {}
    for entry in entries:
        named.setdefault(entry.get("name", "").casefold(), []).append(entry)
    characters = {one["name"].casefold(): [one] for one in entries if "hero" in one}
    return named | owners | characters


def _sections(keys: Keys, owner: str) -> list[Keys]:
    owners = _owners(keys)

    def called(name: str) -> list[Keys]:
        return owners.get(name.strip().casefold()) or owners.get(spelling(name), [])

    outer, _, inner = (part.strip().casefold() for part in owner.rpartition("."))
    return called(owner) or [
        one[inner] for one in called(outer) if isinstance(one.get(inner), dict)
    ]
