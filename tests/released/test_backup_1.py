"""Backups and databases that users have made restore whole. Never change these files or tests."""

import io
import json
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from PIL import Image

from hotfoot.hosting.host import Host
from hotfoot.web.app import create_app

FOLDER = Path(__file__).parent


@pytest.fixture
def client(tmp_path):
    with (
        closing(Host(tmp_path)) as host,
        TestClient(create_app(host), base_url="http://127.0.0.1") as client,
    ):
        yield client


def restore(client, name):
    client.post("/api/restore", content=(FOLDER / name).read_bytes()).raise_for_status()
    return lambda path: client.get(f"/api/{path}").raise_for_status().json()


def test_a_backup_gives_back_all_that_it_held(client):
    get = restore(client, "backup-1.hotfoot")
    (chase,), (prepared,), (hero,) = get("chases"), get("prepared"), get("roster")
    (seat,) = get(f"chases/{chase['id']}/seats")
    assert get(f"table/{seat['token']}")["characters"] == ["Marshal"]
    assert "A cart overturns." in client.get(f"/table/{chase['id']}/recap").text
    answer = {"number": get(f"table/{chase['id']}")["number"], "key": "auto"}
    assert client.post(f"/api/table/{chase['id']}/answer", json=answer).is_success
    assert (hero["character"]["sheet"]["name"], hero["character"]["party"]) == ("Mira", "Us")
    assert hero["character"]["portrait"].startswith("data:image/")
    assert [one["name"] for one in get("characters/hazards")] == ["Wren"]
    assert {"foot 2", "bazaar 2"} <= {deck["name"] for deck in get("decks")}
    picture = client.get(f"/api/prepared/{prepared['id']}/picture").content
    assert Image.open(io.BytesIO(picture)).size == (300, 200)


def test_a_plain_database_of_the_first_layout_restores(client):
    expected = json.loads((FOLDER / "format-1/expected.json").read_text("utf-8"))["hazards"]
    get = restore(client, "format-1/hazards.sqlite3")
    assert {chase["id"] for chase in get("chases")} == {expected["chase"], expected["finished"]}
    assert get(f"table/{expected['chase']}")["prompt"]["who"] == expected["who"]
    assert get(f"table/{expected['seat']}")["characters"] == [expected["character"]]
    assert expected["chase"] in client.get("/", params={"find": expected["character"]}).text
    assert "Rooftops" in {deck["name"] for deck in get("decks")}
