"""The keys of a character or a scenario in a few words each, whichever rulebook they are from."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from pydantic import BaseModel

from hotfoot.engine.board import Gauge
from hotfoot.engine.scenario import Character, Keys, Scenario
from hotfoot.engine.skills import skill_title

_FORMS = {"modifier": "{:+}", "percentage": "{}%"}


def figures_of(character: Character, gauges: Collection[Gauge]) -> list[str]:
    """The gauges add what the rules work out, such as Stamina."""
    found = {gauge.label: f"{gauge.label} {gauge.full}" for gauge in gauges}
    for label, shape, value in _keys(character, Character.model_fields.keys() - {"temperament"}):
        # A usual 0 or 1 is a rule that is not in use, such as Luck or a number of captives.
        is_a_figure = isinstance(value, int) and value > 1
        is_main = shape.get("main") and (value or shape.get("written"))
        if is_a_figure or is_main or value != shape.get("default"):
            found[label] = _in_words(label, shape, value)
    return [*filter(None, found.values())]


def settings_of(scenario: Scenario, *, is_dealt: bool) -> list[str]:
    """The main ones, and any other that is not as usual. Its lists and decks are left out."""
    return [*filter(None, _settings(scenario, [*Scenario.model_fields], is_dealt))]


def _settings(section: BaseModel, left_out: Collection[str], is_dealt: bool) -> Iterator[str]:
    for label, shape, value in _keys(section, left_out):
        if "decks" in shape or isinstance(value, list | dict):
            continue
        if isinstance(value, BaseModel):
            yield from _settings(value, (), is_dealt)
        elif shape.get("with_place") and not is_dealt:
            continue
        elif shape.get("main") or value != shape.get("default"):
            is_turned_off = value is False and shape.get("default")
            yield f"Not {label.lower()}" if is_turned_off else _in_words(label, shape, value)


def _keys(section: BaseModel, left_out: Collection[str]) -> Iterator[tuple[str, Keys, object]]:
    for key, shape in _shapes(type(section)).items():
        if key not in left_out and (value := getattr(section, key, None)) is not None:
            words = key.replace("_", " ")
            title = shape.get("title", words.title())
            yield words.capitalize() if title == words.title() else title, shape, value


@cache
def _shapes(model: type[BaseModel]) -> dict[str, Keys]:
    """An optional key has its hints one level down."""
    written = model.model_json_schema()["properties"]
    return {key: shape.get("anyOf", [{}])[0] | shape for key, shape in written.items()}


def _in_words(label: str, shape: Keys, value: object) -> str:
    if isinstance(value, bool):
        return label * value
    if isinstance(value, Mapping):
        each = shape.get("additionalProperties", {})
        entries = ", ".join(_in_words(_named(name), each, one) for name, one in value.items())
        return entries and (entries if label == "Skills" else f"{label}: {entries}")
    if isinstance(value, BaseModel):
        return f"{label}: {', '.join(filter(None, (_in_words(*one) for one in _keys(value, ()))))}"
    if isinstance(value, list):
        return f"{label}: {', '.join(map(str, value))}" if value else ""
    if isinstance(value, int):
        written = _FORMS.get(shape.get("written", ""), "{}").format(value).replace("-", "−")
        return f"{label} {shape.get('prefix', '')}{written}"
    is_dice = any(letter.isdigit() for letter in str(value))
    return f"{label}{'' if is_dice else ':'} {value}" if value else ""


def _named(name: str) -> str:
    return skill_title(name) if name.islower() else name
