"""Saves and a database from random play open whole. Add to these tests, and never weaken them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import hotfoot
from hotfoot.web.app import create_app
from tests.released.standing import standing, standings, unpacked
from tests.web.seat import Seat, open_host

ARCHIVES = sorted(Path(__file__).parent.glob("format-*/random-play.tar.xz"))
FILES = {archive.parent.name: unpacked(archive) for archive in ARCHIVES}
EXPECTED = {release: json.loads(files["expected.json"]) for release, files in FILES.items()}
each_save = pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release in EXPECTED for name in EXPECTED[release]]
)


@pytest.fixture
def save(release, name, tmp_path):
    (tmp_path / name).write_bytes(FILES[release][name])
    return tmp_path / name


@each_save
def test_a_save_stands_as_it_did_at_every_depth_of_undo(release, name, save):
    assert list(standings(hotfoot.resume(save))) == EXPECTED[release][name]["standings"]


@each_save
def test_a_save_can_be_saved_again_and_played_on(release, name, save):
    hotfoot.resume(save).save(save)
    chase = hotfoot.resume(save)
    assert standing(chase) == EXPECTED[release][name]["standings"][0]
    for _ in range(10):
        if not chase.over:
            chase.answer("auto")
    chase.save(save)
    assert standing(hotfoot.resume(save)) == standing(chase)


@pytest.mark.parametrize("release", EXPECTED)
def test_the_database_keeps_its_chases_with_their_order_seats_and_secrets(release, tmp_path):
    (tmp_path / "hotfoot.sqlite3").write_bytes(FILES[release]["hotfoot.sqlite3"])
    with closing(sqlite3.connect(tmp_path / "hotfoot.sqlite3")) as stored:
        played = dict(stored.execute("SELECT id, played_at FROM chases"))
    hosted = {name: one["hosted"] for name, one in EXPECTED[release].items() if one["hosted"]}
    assert len(hosted) == len(played) > 0

    def check(client, served):
        desk = Seat(client, served["id"]).view["desk"]
        for secret in ("hide_figures", "share_odds"):
            assert desk[secret] == served[secret]
        for token, characters in served["seats"].items():
            assert Seat(client, token).view["characters"] == characters

    with closing(open_host(tmp_path)) as host:
        client = TestClient(create_app(host), base_url="http://127.0.0.1")
        for name, served in hosted.items():
            (tmp_path / name).write_bytes(client.get(f"/api/chases/{served['id']}/export").content)
            exported = hotfoot.resume(tmp_path / name)
            assert standing(exported) == EXPECTED[release][name]["standings"][0]
            assert exported.history.controls.hide_figures == served["hide_figures"]
            assert exported.history.controls.share_odds == served["share_odds"]
            check(client, served)
        assert {one["id"]: one["played_at"] for one in client.get("/api/chases").json()} == played
        for served in hosted.values():  # Any change stores a chase in the present format.
            assert Seat(client, served["id"]).post("secrets").is_success
    with closing(open_host(tmp_path)) as host:
        client = TestClient(create_app(host), base_url="http://127.0.0.1")
        for name, served in hosted.items():
            check(client, served)
            assert (
                standing(Seat(client, served["id"]).chase)
                == EXPECTED[release][name]["standings"][0]
            )
