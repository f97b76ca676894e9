"""All that a Master can keep opens whole. Add to these tests, and never weaken them."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import hotfoot
from hotfoot.web.app import create_app
from tests.released.standing import standing, standings, unpacked
from tests.web.seat import Seat, open_host

FILES = unpacked(Path(__file__).parent / "format-2/campaign.tar.xz")
EXPECTED = json.loads(FILES["expected.json"])
IDEAS = ("I tip the coal into the water.", "I whistle for the bargee.")
NOTES = "Vex is the mayor"

each_rulebook = pytest.mark.parametrize("rules", EXPECTED["characters"])


def known_part(found, stored):
    """What was found, less any keys that a later release has added."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: known_part(found[key], stored[key]) for key in found if key in stored}
    if isinstance(found, list) and isinstance(stored, list) and len(found) == len(stored):
        return list(map(known_part, found, stored))
    return found


def assert_holds(found, stored):
    assert known_part(found, stored) == stored


def written(name, folder):
    (folder / name).write_bytes(FILES[name])
    return folder / name


@pytest.fixture(scope="module", params=["hotfoot.sqlite3", "backup.hotfoot"])
def client(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    written(request.param, folder)
    with (
        closing(open_host(folder)) as host,
        TestClient(create_app(host), base_url="http://127.0.0.1") as client,
    ):
        if request.param == "backup.hotfoot":
            client.post("/api/restore", content=FILES[request.param]).raise_for_status()
        yield client


@each_rulebook
@pytest.mark.parametrize("state", ["open", "ended"])
def test_a_save_has_its_place_faces_prep_ideas_and_secrets_at_every_undo(rules, state, tmp_path):
    save = written(f"{rules}-{state}.json", tmp_path)
    chase, expected = hotfoot.resume(save), EXPECTED["chases"][save.name]
    assert chase.over == (state == "ended")
    assert_holds(chase.scenario.to_keys(), expected["scenario"])
    temperaments = {role.name: role.temperament for role in chase.cast}
    assert (temperaments["Madame Vex"], temperaments["Bargee"]) == ("panicked", "cunning")
    story = "\n".join(map(str, chase.story()))
    assert all(idea in story for idea in IDEAS) and NOTES not in story
    controls = chase.history.controls
    assert (controls.hide_figures, controls.share_odds, controls.pace) == (True, True, "brisk")
    assert controls.automatic.has_side("quarry")
    assert (controls.tactics, controls.rollouts) == ("temperament", True)
    assert list(standings(chase)) == expected["standings"]


@each_rulebook
def test_a_save_plays_on_to_an_end(rules, tmp_path):
    save = written(f"{rules}-open.json", tmp_path)
    chase = hotfoot.resume(save)
    chase.configure(automatic=["all"], tactics="plain")
    chase.save(save)
    assert chase.over and standing(hotfoot.resume(save)) == standing(chase)


@each_rulebook
def test_an_exported_prepared_chase_loads_as_it_was(rules, tmp_path):
    scenario = hotfoot.load_scenario(written(f"{rules}.toml", tmp_path))
    assert_holds(scenario.to_keys(), EXPECTED["chases"][f"{rules}-open.json"]["scenario"])


def test_the_party_and_the_decks_are_whole(client):
    roster = {one["id"]: one["character"] for one in client.get("/api/roster").json()}
    assert_holds(roster, EXPECTED["roster"])
    for rules, saved in EXPECTED["characters"].items():
        assert_holds(client.get(f"/api/characters/{rules}").json(), saved)
    for name, deck in EXPECTED["decks"].items():
        assert_holds(client.app.state.host.decks.get(name).model_dump(mode="json"), deck)


def test_the_prepared_chases_are_whole_and_start(client):
    prepared = {one["id"]: one for one in client.get("/api/prepared").json()}
    assert_holds(prepared, EXPECTED["prepared"])
    for id in prepared:
        assert client.post(f"/api/prepared/{id}/start", json={}).is_success


@each_rulebook
def test_a_table_keeps_its_seats_and_secrets_and_plays_on(rules, client):
    ended, expected = (EXPECTED["chases"][f"{rules}-{state}.json"] for state in ("ended", "open"))
    assert standing(Seat(client, ended["id"]).chase) == ended["standings"][0]
    table = Seat(client, expected["id"])
    assert standing(table.chase) == expected["standings"][0]
    assert table.chase.history.controls.tapped.characters
    view, page = table.view, table.page
    assert view["desk"]["hide_figures"] and view["desk"]["share_odds"]
    assert NOTES in page and IDEAS[1] in page
    for token, characters in expected["seats"].items():
        player = Seat(client, token)
        assert player.view["characters"] == characters and NOTES not in player.page
    assert table.answer("auto").raise_for_status().json()["number"] > view["number"]
