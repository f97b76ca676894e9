"""What programs may rely on. A release may add lines to interface.txt, and never take one away."""

import inspect
from contextlib import closing
from pathlib import Path

import typer

import hotfoot
from hotfoot import cli
from hotfoot.hosting.host import Host
from hotfoot.web.app import create_app

PINNED = Path(__file__).parent / "interface.txt"
CHASE = ["answer", "undo", "redo", "configure", "story", "save"]
READ_FROM = {
    "chase": "prompt over outcome reason round notice",
    "prompt": "text side who why chance options asides entry",
    "option": "key label fields",
    "odds": "runs mean_rounds reasons outcomes",
    "chance": "p low high",
    "balance": "found settings changes caught mean_rounds minutes ways message",
}


def parameters(name, function):
    """A line for each, so that adding an optional one takes no line away."""
    yield f"python {name}"
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        position = "" if one.kind in (one.KEYWORD_ONLY, one.VAR_KEYWORD) else f" at {place}"
        optional = "" if one.default is one.empty else " optional"
        yield f"python {name} {one.name}{position}{optional}"


def python_api():
    for name in hotfoot.__all__:
        thing = getattr(hotfoot, name)
        yield from parameters(name, thing) if inspect.isfunction(thing) else [f"python {name}"]
    for method in CHASE:
        yield from parameters(f"Chase.{method}", getattr(hotfoot.Chase, method))


def commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        flags = [flag for flag in parameter.opts + parameter.secondary_opts if flag.startswith("-")]
        yield from (f"command {path} {flag}" for flag in flags)
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, f"{path} {name}")


def keys(shape, models, within=()):
    """The path to each key at any depth, through lists and maps. One that recurs is given once."""
    if model := shape.get("$ref", "").rpartition("/")[2]:
        if model not in within:
            yield from keys(models[model], models, (*within, model))
        return
    for key, below in shape.get("properties", {}).items():
        yield key
        yield from (f"{key}.{path}" for path in keys(below, models, within))
    inner = [shape.get("items"), shape.get("additionalProperties")]
    for below in inner + [
        one for kind in ("anyOf", "oneOf", "allOf") for one in shape.get(kind, ())
    ]:
        if isinstance(below, dict):
            yield from keys(below, models, within)


def routes(schema):
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            line = f"route {method.upper()} {path}"
            yield line
            queries = (one for one in route.get("parameters", ()) if one["in"] == "query")
            yield from (f"{line} ?{one['name']}" for one in queries)
            parts = {
                "takes": route.get("requestBody", {}),
                "gives": route["responses"].get("200", {}),
            }
            for label, part in parts.items():
                shape = part.get("content", {}).get("application/json", {}).get("schema", {})
                paths = keys(shape, schema["components"]["schemas"])
                yield from (f"{line} {label} {path}" for path in paths)
    yield from (
        f"refusal gives {key}" for key in schema["components"]["schemas"]["Refusal"]["properties"]
    )


def interface(folder):
    with closing(Host(folder)) as host:
        schema = create_app(host).openapi()
    return {*python_api(), *commands(typer.main.get_command(cli.app), "hotfoot"), *routes(schema)}


def test_nothing_is_taken_away_and_nothing_added_by_accident(tmp_path):
    pinned, offered = set(PINNED.read_text("utf-8").splitlines()), interface(tmp_path)
    assert sorted(pinned - offered) == [], "programs rely on these"
    assert sorted(offered - pinned) == [], "if these are meant to last, add them to interface.txt"


def test_what_the_api_returns_keeps_its_attributes():
    scenario = hotfoot.load_scenario("guards")
    chase, odds = hotfoot.start(scenario), hotfoot.exact_odds(scenario, tactics="plain")
    things = {
        "chase": chase,
        "prompt": chase.prompt,
        "option": chase.prompt.options[0],
        "odds": odds,
        "chance": odds.outcomes["caught"],
        "balance": hotfoot.balance(scenario, 0.96, tactics="plain"),
    }
    for kind, names in READ_FROM.items():
        assert [name for name in names.split() if not hasattr(things[kind], name)] == [], kind
