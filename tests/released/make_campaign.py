"""Write a release's fixture of everything that a Master can keep, in every rulebook.

Run it once, with that release installed, from the top of the repository:

    python -m tests.released.make_campaign tests/released/format-N/campaign.tar.xz

The archive holds a database, a backup of it, an export of each chase and of each prepared chase,
and in expected.json what they held. Every answer is in the record, so no tactics are asked again.
"""

import io
import json
import random
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from fastapi.testclient import TestClient
from PIL import Image

import hotfoot
from hotfoot.web.app import create_app
from tests.built_in import BUILT_IN
from tests.random_play import fill
from tests.released.standing import standings
from tests.web.seat import Seat, open_host

SHEETS = Path(__file__).parents[1] / "characters/sheets"
CANALS = """d6,Name,Description,Secret
1-2,Lock gate,DC 13 Athletics or be stuck until you pass.,The keeper is bribed.
3,Coal barge,DC 12 Acrobatics or take 1d4 damage.,
4,Mist on the cut,Half cover.,
5,Éel nets <b>,DC 11 Dexterity save or lose 10 feet.,
6,No complication,,
"""
IDEA, WAITING_IDEA = "I tip the coal into the water.", "I whistle for the bargee."


def picture(client, frame, size):
    drawn = io.BytesIO()
    Image.linear_gradient("L").resize(size).save(drawn, "PNG")
    return sent(client, f"pictures?frame={frame}", content=drawn.getvalue())["picture"]


def sent(client, path, **how):
    reply = client.post(f"/api/{path}", **how)
    assert reply.is_success, reply.text
    return reply.json() if reply.content else None


def keep_the_cast(client):
    """A party with a sheet from each game, and a villain who has only grades."""
    for name in ("dndbeyond.json", "pathbuilder.json", "dholes.json"):
        (read,) = sent(client, "roster/read", content=(SHEETS / name).read_bytes())
        hero = read["character"] | {"party": "The Night Shift"}
        if name == "dholes.json":
            hero["portrait"] = picture(client, "portrait", (64, 64))
        sent(client, "roster", json={"character": hero})
    sheet = {"name": "Madame Vex", "abilities": {"speed": "good", "wits": "great"}}
    villain = {"sheet": sheet, "colour": "violet", "emblem": "mask"}
    sent(client, "roster", json={"character": villain})


def keep_the_places(client):
    sent(client, "decks/duplicate?name=car&built_in=true")
    read = sent(client, "decks/read?file=canals.csv", content=CANALS.encode())["place"]
    canals = read["keys"] | {"cards": [entry["keys"] for entry in read["entries"]]}
    return sent(client, "decks", json={"kind": "place", "deck": canals})["deck"]


def scenario_for(client, rules, place):
    kept = {one["id"]: one["character"] for one in client.get("/api/roster").json()}
    scenario = {"rules": rules, "title": f"The canals, in {rules}", "place": place}
    for among, heroes in (("pursuers", True), ("quarry", False)):
        picks = [{"id": id} for id, one in kept.items() if ("party" in one) == heroes]
        given = {"rules": rules, "among": among, "scenario": scenario, "picks": picks}
        cast = sent(client, "roster/cast", json=given)
        scenario |= cast["settings"] | {among: cast["characters"]}
    scenario["quarry"][0]["temperament"] = "panicked"
    scenario["pursuers"][-1]["temperament"] = "bold"
    if rules not in ("stunts", "trumps"):
        scenario["harder"] = 1
    scenario["prep"] = {
        "stakes": "The harbour ledger.",
        "opening": "A splash.\nThen running feet.",
        "notes": "Vex is the mayor's sister.",
        "picture": picture(client, "scene", (160, 90)),
        "beats": [{"round": 2, "text": "The bridge goes up."}],
    }
    return scenario | ({"everyone": True} if rules == "locations" else {})


def override_and_save(client, scenario):
    """A hero's figure that differs from the sheet, and a character for this rulebook alone."""
    rules, hero = scenario["rules"], scenario["pursuers"][0]
    figure = {"dashes": "hp", "locations": "hp", "hazards": "health", "trumps": "health"}
    change = {figure[rules]: 33} if rules in figure else {"move": 7}
    change = {"skills": hero["skills"] | {"sailing": 9}} if rules == "obstacles" else change
    roster = client.get("/api/roster").json()
    id = next(one["id"] for one in roster if one["character"]["sheet"]["name"] == hero["name"])
    given = {"rules": rules, "among": "pursuers", "scenario": scenario, "character": hero | change}
    sent(client, f"roster/{id}/override", json=given)
    wren = {"among": "quarry", "character": {"name": "Wren", "emblem": "wing"} | change}
    sent(client, f"characters/{rules}", json=wren)


def step(table, rng):
    prompt = table.chase.prompt
    option = None if prompt.entry else rng.choice(prompt.options[:2])
    key, fields = (option.key, fill(option, rng)) if option else ("auto", {})
    table.answer(key, **fields).raise_for_status()


def play(client, prepared, rng):
    """Into round 2, with a player, secrets, a newcomer, a ruling and an idea that waits."""
    table = Seat(client, sent(client, f"prepared/{prepared['id']}/start", json={})["id"])
    hero = prepared["scenario"]["pursuers"][0]["name"]
    player = table.invite(client, "player", hero)
    table.post("switch", control="tapped", who=hero, on=True).raise_for_status()
    table.post("secrets", hide_figures=True, share_odds=True).raise_for_status()
    table.post("stage", pace="brisk").raise_for_status()
    ruling = {"runner": hero, "check": "No roll: it works"}
    idea, newcomer = {"runner": hero, "idea": IDEA}, {"name": "Bargee", "temperament": "cunning"}
    if prepared["scenario"]["rules"] != "stunts":
        newcomer["side"] = "pursuers"
    for key, fields in (("idea", idea), ("ruling", ruling), ("add", newcomer)):
        while not table.chase.over and not table.answer(key, **fields).is_success:
            step(table, rng)
    while not table.chase.over and table.chase.round < 2:
        step(table, rng)
    if table.chase.over or not player.answer("idea", runner=hero, idea=WAITING_IDEA).is_success:
        client.delete(f"/api/chases/{table.key}")
        return play(client, prepared, rng)
    step(table, rng)
    table.rewind("undo").raise_for_status()
    return table, {player.key: [hero]}


def write_chases(client, folder, prepared, rng):
    rules = prepared["scenario"]["rules"]
    for state in ("open", "ended"):
        table, seats = play(client, prepared, rng)
        while state == "ended" and not table.chase.over:
            step(table, rng)
        save = folder / f"{rules}-{state}.json"
        save.write_bytes(client.get(f"/api/chases/{table.key}/export").content)
        chase = hotfoot.resume(save)
        facts = {"id": table.key, "seats": seats, "scenario": prepared["scenario"]}
        yield save.name, facts | {"standings": list(standings(chase))}


def main(archive):
    with tempfile.TemporaryDirectory() as temporary:
        folder, chases, rng = Path(temporary), {}, random.Random(0)
        with (
            closing(open_host(folder)) as host,
            TestClient(create_app(host), base_url="http://127.0.0.1") as client,
        ):
            keep_the_cast(client)
            place = keep_the_places(client)
            for rules in BUILT_IN:
                scenario = scenario_for(client, rules, place)
                override_and_save(client, scenario)
                given = {"scenario": scenario, "automatic": ["quarry"]}
                prepared = sent(client, "prepared", json=given)
                export = client.get(f"/api/prepared/{prepared['id']}/export")
                (folder / f"{rules}.toml").write_bytes(export.content)
                chases |= write_chases(client, folder, prepared, rng)
            expected = {
                "chases": chases,
                "roster": {one["id"]: one["character"] for one in client.get("/api/roster").json()},
                "prepared": {one["id"]: one for one in client.get("/api/prepared").json()},
                "characters": {
                    rules: client.get(f"/api/characters/{rules}").json() for rules in BUILT_IN
                },
                "decks": {
                    name: host.decks.get(name).model_dump(mode="json", exclude_none=True)
                    for name in host.decks.own_names()
                },
            }
            (folder / "backup.hotfoot").write_bytes(client.get("/api/backup").content)
        (folder / "expected.json").write_text(json.dumps(expected), "utf-8")
        with tarfile.open(archive, "w:xz") as packed:
            for path in sorted(folder.iterdir()):
                packed.add(path, path.name)


if __name__ == "__main__":
    main(*sys.argv[1:])
