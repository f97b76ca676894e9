"""The manual states each limit, and input past one is refused in little time and memory."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from pkgutil import resolve_name

import pytest

import hotfoot
from hotfoot import rulebooks, scenarios
from hotfoot.engine import is_compiled, record
from hotfoot.engine.chase import MAX_UNATTENDED_BYTES
from hotfoot.engine.schema import Section
from hotfoot.odds import exact, forecast
from hotfoot.rulebooks.hazards.decks.pursuit import PursuitCard
from hotfoot.rulebooks.hazards.scenario import HazardsScenario, Member
from tests.conftest import command_environment
from tests.decks.test_formats import foundry, packed

PAGE = (Path(__file__).parent.parent / "docs/limits.md").read_text("utf-8")
LIMITS = {
    "a scenario file": "scenarios:MAX_SCENARIO_BYTES",
    "changes by one player's link in a round": "hosting.limits:MAX_CHANGES_A_ROUND",
    "a chase that players can still add to": "hosting.limits:MAX_CHASE_BYTES",
    "open pages for one link": "hosting.limits:MAX_WATCHERS",
    "connections to the server": "web.server:MAX_CONNECTIONS",
    "a backup, packed or unpacked": "hosting.backups.archive:MAX_BYTES",
    "seconds to check a backup": "hosting.backups.rows:MAX_CHECKING_SECONDS",
    "a deck file": "decks.reading:MAX_DECK_BYTES",
    "a saved chase": "engine.record:MAX_BYTES",
    "values in a saved chase": "engine.record:MAX_VALUES",
    "levels of nesting in TOML, JSON or YAML": "files.nested:MAX_DEPTH",
    "digits in a number in TOML or JSON": "files.nested:MAX_DIGITS",
    "a workbook, unpacked": "files.workbooks:MAX_UNPACKED",
    "sheets in a workbook": "files.workbooks:MAX_SHEETS",
    "rows in a table, or lines of Markdown": "files.tables:MAX_ROWS",
    "columns in a table": "files.tables:MAX_COLUMNS",
    "tables in a file": "decks.choosing:MAX_TABLES",
    "a Markdown file, or a list": "files.markdown:MAX_MARKDOWN",
    "a Markdown cell or a Foundry result, as HTML": "files.html:MAX_HTML",
    "tags in HTML": "files.html:MAX_TAGS",
    "levels of nesting in HTML": "files.html:MAX_TAG_DEPTH",
    "values in YAML, with each alias written out": "files.yaml:MAX_YAML_VALUES",
    "one value in YAML": "files.yaml:MAX_YAML_TEXT",
    "other columns that a place keeps": "decks.places.place:MAX_OTHER_COLUMNS",
    "characters in a chase": "engine.scenario:MAX_CHARACTERS",
    "a name": (Member, "name"),
    "a title": "engine.scenario:MAX_TITLE",
    "a card's text, or other line of prose": (PursuitCard, "text"),
    "a typed card or roll": "engine.answering:MAX_TYPED",
    "a line typed in the terminal": "cli.terminal.asking:_LONGEST_LINE",
    "rounds that the program plays by itself": "engine.table:ROUND_LIMIT",
    "what the program adds to a save by itself": "engine.chase:MAX_UNATTENDED_BYTES",
    "a sheet in JSON": "characters.reading:MAX_SHEET_BYTES",
    "stat blocks as text": "characters.formats.stat_blocks:MAX_TEXT",
    "skills on a sheet": "engine.skills:MAX_SKILLS",
    "characters kept at the web table": "hosting.storage.roster:MAX_KEPT",
    "a picture's file": "files.pictures:MAX_PICTURE_BYTES",
    "a picture": "files.pictures:MAX_PIXELS",
    "a scenario's pictures together, as text": "engine.scenario:MAX_PICTURES",
    "private notes": "engine.prep:MAX_NOTES",
    "an opening to read aloud": "engine.prep:MAX_OPENING",
    "beats": "engine.prep:MAX_BEATS",
    "`dashes`: complications": "rulebooks.dashes.scenario:MAX_COMPLICATIONS",
    "`dashes`: a distance in feet": "rulebooks.dashes.scenario:MAX_FEET",
    "cards in a place or a deck": "decks.deck:MAX_CARDS",
    "`hazards`: newcomers that one card brings": "rulebooks.hazards.decks.pursuit:MAX_NEWCOMERS",
    "`hazards`: characters, vehicles and newcomers together": (
        "rulebooks.hazards.rules.runners:MAX_RUNNERS"
    ),
    "`hazards`: a character's skills": (Member, "skills"),
    "`hazards`: a character's items": (Member, "items"),
    "`hazards`: kinds of weapon": (HazardsScenario, "weapons"),
    "`obstacles`: obstacles on a course": "rulebooks.obstacles.course:MAX_OBSTACLES",
    "`obstacles`: stages dealt from a place": "rulebooks.obstacles.scenario:MAX_LENGTH",
    "`obstacles`: points to clear one": "rulebooks.obstacles.course:MAX_POINTS",
    "`locations`: locations on a route": "rulebooks.locations.scenario:MAX_ROUTE",
    "`locations`: checks at a location": "rulebooks.locations.route_entry:MAX_CHECKS",
    "`locations`: the lead": "rulebooks.locations.scenario:MAX_LEAD",
    "`locations`: move": "rulebooks.locations.scenario:MAX_MOVE",
    "`locations`: a vehicle's build": "rulebooks.locations.scenario:MAX_BUILD",
    "`stunts`: dice in a roll": "engine.notation:MAX_DICE",
    "`stunts`: sides of a die": "engine.notation:MAX_SIDES",
    "`stunts`: a position": "rulebooks.stunts.scenario:MAX_POSITION",
    "`trumps`: action points": "rulebooks.trumps.scenario:MAX_AP",
    "`trumps`: health": "rulebooks.trumps.scenario:MAX_HEALTH",
    "runs in a simulation": "odds.simulation:MAX_RUNS",
    "combinations in a sweep": "odds.sweeping:MAX_CELLS",
    "runs for each card in a ranking": "odds.ranking:MAX_RUNS_A_CARD",
    "runs behind the live odds": "odds.forecast:ENOUGH",
    "options that get advice": "odds.forecast:_MOST_OPTIONS",
    "a request's body": "web.app:MAX_BODY_BYTES",
    "pixels an inch in a card's image": "exports.paper.cards:MAX_PPI",
}


def in_the_code(where):
    if isinstance(where, str):
        return resolve_name(f"hotfoot.{where}")
    model, key = where
    (limit,) = (rule for rule in model.model_fields[key].metadata if hasattr(rule, "max_length"))
    return limit.max_length


def test_the_manual_states_the_limits_that_the_code_keeps():
    rows = re.findall(r"^\| (.+) \| ([\d,]+)( MB)?[ a-z]* \|$", PAGE, re.M)
    stated = {what: int(n.replace(",", "")) * (10**6 if mb else 1) for what, n, mb in rows}
    assert stated == {what: in_the_code(where) for what, where in LIMITS.items()}


def test_the_manual_states_when_exact_odds_give_up():
    found = re.findall(r"after (\d+)\sseconds (?:of processor time )?or (\d+) MB", PAGE)
    seconds, megabytes = map(int, found[not is_compiled()])
    assert (seconds, megabytes * 10**6) == (exact.MAX_SECONDS, exact.MAX_BYTES)


def test_the_manual_states_when_live_odds_stop():
    assert re.search(r"wider margin, after about (\d+)", PAGE)[1] == str(forecast.MAX_SECONDS)


def test_no_key_has_two_limits_of_one_kind():
    """Pydantic would keep one of them, and not always the tighter."""
    roots = {rulebooks.rulebook(name).scenario for name in rulebooks.names()}
    models = [Section]
    for model in models:
        models += model.__subclasses__()
        for key, field in model.model_fields.items():
            kinds = Counter(type(rule) for rule in field.metadata if not hasattr(rule, "func"))
            assert max(kinds.values(), default=1) == 1, f"{model.__name__}.{key}"
    assert roots <= set(models)


@pytest.mark.parametrize("example", ["alley", "tomb", "market"])
def test_a_new_title_is_held_to_its_limit(example):
    keys = hotfoot.load_scenario(example).to_keys()
    assert scenarios.build_scenario(keys | {"title": "x" * 120}, "test").title == "x" * 120
    with pytest.raises(hotfoot.BadInput, match="test: title: must have at most 120 characters"):
        scenarios.build_scenario(keys | {"title": "x" * 121}, "test")


SAVE = '{"hotfoot":1,"seed":1,"scenario":{},"log":[%s]}'
TOO_MUCH = {
    "huge.toml": (lambda: "#" * 1_000_001, "limit of 1 MB"),
    "deep.toml": (lambda: "rules = " + "[" * 500_000, "32 levels"),
    "dotted.toml": (lambda: "a." * 400_000 + "a = 1", "32 levels"),
    "header.toml": (lambda: "[rules" + '. "a"' * 150_000 + "]", "32 levels"),
    "inline.toml": (lambda: "rules = {" + "a." * 400_000 + "a = 1}", "32 levels"),
    "hex.toml": (lambda: "rules = 0x" + "f" * 900_000, "100 digits"),
    "long.toml": (lambda: "rules = " + "9" * 900_000, "not valid TOML"),
    "crowd.toml": (lambda: "rules='trumps'\n" + "[[quarry]]\nname='A'\n" * 49_000, "limit is 100"),
    "name.toml": (lambda: f"rules='trumps'\n[[quarry]]\nname='{'A' * 900_000}'", "80 characters"),
    "dice.toml": (lambda: "rules='stunts'\n[[racers]]\nname='A'\ndice='9999d99'", "1 to 20 dice"),
    "tiny.json": (lambda: SAVE % ("{}," * 16_000_000 + "{}"), "1,000,000 values"),
    "wrong.json": (lambda: SAVE % ("0," * 990_000 + "0"), "damaged save: log 1"),
    "deep.json": (lambda: SAVE % ("[" * 900 + "]" * 900), "32 levels"),
    "deeper.json": (lambda: SAVE % ("[" * 900_000), "damaged"),
    "long.json": (lambda: SAVE % ("9" * 4000), "100 digits"),
    "huge.deck": (lambda: "a" * 2_000_001, "limit of 2 MB"),
    "rows.deck": (lambda: "name,tn\n" + "Mud,3\n" * 300_000, "5000 rows"),
    "copies.deck": (lambda: "name,copies\nMud,1000\nDog,1", "1 to 1000"),
    "bomb.deck": (lambda: packed({"content.xml": " " * 11_000_000}), "limit of 10 MB"),
    "tags.deck": (lambda: "<table>" + "<tr><td>Mud" * 150_000, "20000 tags"),
    "nested.deck": (lambda: "<table><tr><td>" * 6000, "100 tags"),
    "spans.deck": (lambda: "<table>" + "<tr><td rowspan=9999 colspan=999>x" * 900, "100 columns"),
    "deep-yaml.deck": (lambda: "results: " + "[" * 50 + "]" * 50, "32 levels"),
    "deeper-yaml.deck": (lambda: "results: " + "[" * 900_000, "nest"),
    "circle.deck": (lambda: "results: &all [*all]", "refers to itself"),
    "laughs.deck": (
        lambda: "results: &0 [a]\n" + "".join(f"{n}: &{n + 1} [*{n}, *{n}]\n" for n in range(60)),
        "50000 values",
    ),
    "tables.deck": (lambda: "|d2|What|\n|-|-|\n|1|Mud|\n|2|Dog|\n\n" * 201, "200 tables"),
    "list.deck": (lambda: "- Mud\n" * 300_000, "5000 lines"),
    "html.deck": (lambda: foundry({"text": "<p>" * 6000, "range": [1, 1]}), "name: is missing"),
}
UNDER_A_CAP = """
import json, pathlib, resource, sys
import hotfoot
from hotfoot.deck_library import load_deck

resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
readers = {".toml": hotfoot.load_scenario, ".json": hotfoot.resume, ".deck": load_deck}
said = {}
for name in sys.argv[1:]:
    try:
        readers[pathlib.Path(name).suffix](f"./{name}")
    except hotfoot.BadInput as error:
        said[name] = str(error)
print(json.dumps(said))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a memory cap")
def test_input_past_a_limit_is_refused_under_a_memory_cap(tmp_path):
    causes = {name: cause for name, (_, cause) in TOO_MUCH.items()}
    for name, (make, _) in TOO_MUCH.items():
        data = make()
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    os.mkfifo(tmp_path / "pipe.toml")
    (tmp_path / "folder.deck").mkdir()
    with (tmp_path / "huge.json").open("wb") as sparse:
        sparse.truncate(10**10)
    causes |= {"pipe.toml": "not a file", "folder.deck": "not a file", "huge.json": "of 50 MB"}
    command = [sys.executable, "-c", UNDER_A_CAP, *causes]
    env = command_environment(tmp_path)
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, timeout=600)
    assert done.returncode == 0, done.stderr.decode()
    said = json.loads(done.stdout)
    for name, cause in causes.items():
        assert re.fullmatch(f"(./)?{name}: .{{0,200}}{cause}.{{0,200}}", said[name])


def test_an_endless_chase_with_a_heavy_cast_stops_while_its_save_still_opens(tmp_path):
    items = [f"{number:080}" for number in range(50)]
    keys = {
        side: [{"name": f"{side} {number}", "items": items} for number in range(50)]
        for side in ("quarry", "pursuers")
    } | {"rules": "hazards", "deck": {"cards": [{"name": "Puddle", "tn": 0}]}}
    scenario = scenarios.build_scenario(keys, "test")
    chase = hotfoot.start(scenario, seed=1, automatic=["all"], tactics="plain")
    chase.save(path := tmp_path / "chase.json")
    assert not chase.over and path.stat().st_size < 2 * MAX_UNATTENDED_BYTES
    assert hotfoot.resume(path).round == chase.round


def test_a_chase_too_long_to_open_again_leaves_the_last_save_alone(tmp_path, monkeypatch):
    chase = hotfoot.start(hotfoot.load_scenario("ferry"), seed=1)
    chase.save(path := tmp_path / "chase.json")
    before = path.read_bytes()
    monkeypatch.setattr(record, "MAX_BYTES", len(before))
    chase.answer("auto")
    with pytest.raises(hotfoot.BadInput, match="cannot be saved: larger than the limit"):
        chase.save(path)
    assert path.read_bytes() == before


def test_a_name_that_grows_past_the_limit_when_its_accents_are_composed_is_refused(tmp_path):
    path = tmp_path / "long.toml"
    path.write_text(f"rules='trumps'\n[[quarry]]\nname='{chr(0x958) * 80}'", "utf-8")
    with pytest.raises(hotfoot.BadInput, match="at most 80 characters, counting each accent"):
        hotfoot.load_scenario(path)
