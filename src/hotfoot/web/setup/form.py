"""A rulebook's set-up form, read from its scenario model.

A field's `json_schema_extra` may hold these hints, and the form works without any:

    main        shown up front, not under "More"
    wide        a choice that takes a whole row, since its words are long
    kind        belongs to this one of several kinds of chase, of which the Master picks one
    choices     the values to pick from; `blank` labels leaving it out, `prefix` goes before each
    meanings    a sentence on each choice, for the deck editor to show beside it
    decks       the Master's own decks of this kind are choices too
    from_place  a place supplies it, unless it is written out
    with_place  it matters only while a place supplies the obstacles
    suggestions words to offer for a text, a number or the keys of a table; others may be typed
    written     "modifier" or "percentage", for a number that is shown as +2 or 55%
    names       for a list of characters, the names to give new ones
    heroes      the first character that such a list starts with is a hero
    starters    how many such a list starts with, if not its minimum
    starting    further keys for each of those; on any other field, its value in a new form
    scene       a character's key that is about this chase, so is not saved with the character
    defined_in  a character's key that names an entry of this table, which is saved with them
"""

from pydantic import BaseModel

from hotfoot.engine.looks import LOOK_KEYS
from hotfoot.engine.scenario import Scenario
from hotfoot.scenarios import Json

_HINTS = (
    "kind",
    "decks",
    "from_place",
    "with_place",
    "blank",
    "wide",
    "meanings",
    "prefix",
    "names",
    "heroes",
    "starting",
    "defined_in",
    "default",
    "description",
)
_SHAPE_HINTS = ("suggestions", "written")
_LONGEST_WORDS = 200
"""A text that may be longer is prose, and gets a wide box."""
_SCALARS = {"boolean": "flag", "integer": "number", "number": "number", "string": "text"}


def model_fields(model: type[BaseModel]) -> list[Json]:
    schema = model.model_json_schema()
    return _fields(schema, schema.get("$defs", {}))


def form_fields(model: type[Scenario]) -> list[Json]:
    schema = model.model_json_schema()
    fields = [field for field in model_fields(model) if field["key"] != "rules"]
    for field in fields:
        if field["key"] in model.character_lists():
            written = schema["properties"][field["key"]]
            field["widget"] = "cast"
            # The numbers from a sheet come first.
            own = sorted(field["each"]["fields"], key=lambda one: one["key"] == "temperament")
            field["each"]["fields"] = [one for one in own if one["key"] not in LOOK_KEYS]
            field["starters"] = written.get("starters", written.get("minItems", 0))
        elif field["key"] == "prep":
            field["widget"] = "prep"
        elif field["widget"] == "list" and field["each"]["widget"] == "section":
            usual = model.model_fields[field["key"]].get_default(call_default_factory=True)
            field["widget"] = "cards"
            field["default"] = (
                [_as_written(one) for one in usual] if isinstance(usual, list) else []
            )
    return fields


def _as_written(section: BaseModel | Json) -> Json:
    if isinstance(section, BaseModel):
        return section.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
    return section


def _fields(section: Json, models: Json) -> list[Json]:
    fields = []
    for key, written in section["properties"].items():
        # A title that pydantic made up has every word capitalised.
        words = key.replace("_", " ")
        title = written.get("title", words.title())
        required = key in section.get("required", ())
        main = written.get("main", required)
        label = words.capitalize() if title == words.title() else title
        if field := _field(written, models):
            fields.append(field | {"key": key, "label": label, "main": main, "required": required})
    return fields


def _field(written: Json, models: Json) -> Json | None:
    """None if there is no widget for it."""
    shapes = [shape for shape in written.get("anyOf", [{}]) if shape.get("type") != "null"]
    shape = shapes[0] | written
    if "$ref" in shape:
        shape = models[shape["$ref"].rpartition("/")[2]] | shape
    field = {hint: written[hint] for hint in _HINTS if written.get(hint) is not None}
    field |= {hint: shape[hint] for hint in _SHAPE_HINTS if hint in shape}
    if shape.get("maxLength", 0) > _LONGEST_WORDS:
        field["prose"] = True
    if choices := shape.get("choices", shape.get("enum")):
        return field | {"widget": "choice", "choices": choices}
    if shape.get("type") in _SCALARS:
        low, high = shape.get("minimum", shape.get("ge")), shape.get("maximum", shape.get("le"))
        return field | {"widget": _SCALARS[shape["type"]], "low": low, "high": high}
    if "properties" in shape:
        optional = len(shapes) < len(written.get("anyOf", ())) and "kind" not in field
        section = {"widget": "section", "optional": optional, "noun": shape.get("title", "New")}
        return field | section | {"fields": _fields(shape, models)}
    for widget, part in (("list", "items"), ("table", "additionalProperties")):
        if isinstance(shape.get(part), dict) and (each := _field(shape[part], models)):
            return field | {"widget": widget, "each": each}
    return None
