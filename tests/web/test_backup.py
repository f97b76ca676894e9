import asyncio
import sqlite3
from contextlib import closing

from fastapi.testclient import TestClient

from hotfoot.hosting.backups import archive
from hotfoot.hosting.host import Host
from hotfoot.hosting.storage.prepared import Prepared
from hotfoot.web.app import MAX_BODY_BYTES, create_app
from tests.web.party import keep, picture
from tests.web.seat import Seat, start

LISTS = ["chases", "roster", "prepared", "decks", "characters/hazards"]


def lists(client):
    return [client.get(f"/api/{name}").raise_for_status().json() for name in LISTS]


def test_everything_moves_to_another_hotfoot(master, stranger, tmp_path):
    table = start(master)
    player = table.invite(stranger, "player", "Marshal")
    table.answer(3)
    keep(master, {"sheet": {"name": "Mira"}, "party": "Us"})
    scenario = table.chase.scenario.to_keys() | {"prep": {"picture": picture()}}
    id = master.post("/api/prepared", json={"scenario": scenario}).json()["id"]
    master.post("/api/decks/duplicate?name=bazaar")
    master.post("/api/characters/hazards", json={"among": "quarry", "character": {"name": "A"}})
    backup = master.get("/api/backup").raise_for_status().content
    with closing(Host(tmp_path / "other")) as other:
        client = TestClient(create_app(other), base_url="http://localhost")
        assert client.post("/api/restore", content=backup).json() == {
            "restored": "1 chase, 1 prepared chase, 2 characters and 1 place or deck",
            "kept": None,
            "kept_url": None,
        }
        assert lists(client) == lists(master) and Seat(client, player.key).view == player.view
        path = f"/api/prepared/{id}/picture"
        assert client.get(path).raise_for_status().content == master.get(path).content


def test_a_restore_takes_effect_at_once_and_its_copy_undoes_it(host, master):
    table, key = start(master), host.master_key
    earlier, backup = table.view, master.get("/api/backup").content
    table.answer(3)
    later, other = table.view, start(master)
    reply = master.post("/api/restore", content=backup).json()
    assert table.view == earlier and master.get(other.url).status_code == 404
    assert table.answer("narrate", text="Another way.").is_success
    assert reply["kept"].startswith(str(host.database.path.parent))
    assert master.post("/api/restore", content=master.get(reply["kept_url"]).content).is_success
    assert table.view == later and master.get(other.url).is_success and host.master_key == key
    assert master.get("/api/backup?kept=hotfoot.sqlite3").status_code == 404
    assert master.delete(f"/api/chases/{table.key}").is_success
    assert not host.database.rows("SELECT 1 FROM log WHERE chase = ?", table.key)


def test_an_upload_has_a_limit_of_its_own(master, monkeypatch):
    large = b"x" * (MAX_BODY_BYTES + 1)
    assert "not a Hotfoot backup" in master.post("/api/restore", content=large).json()["detail"]
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    assert master.post("/api/restore", content=b"x" * 1001).status_code == 413
    assert master.post("/api/restore", content=iter([b"x" * 1001])).status_code == 413


def test_a_strangers_upload_is_not_read(stranger):
    sent, read = [], []

    async def receive():
        read.append(True)
        return {"type": "http.request", "body": b"x"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/api/restore", "query_string": b""}
    asyncio.run(stranger.app(scope | {"headers": [(b"host", b"127.0.0.1:8470")]}, receive, send))
    assert sent[0]["status"] == 403 and not read


def test_odd_prepared_chases_in_a_backup_do_not_take_down_the_front_page(host, master):
    for keys in ({"prep": "x"}, {"place": 7}, {"rules": [1]}):
        host.prepared.put(Prepared(keys, []))
    assert master.post("/api/restore", content=master.get("/api/backup").content).is_success
    assert master.get("/").is_success


def test_a_restore_that_does_not_fit_changes_nothing(host, master, tmp_path):
    table = start(master)
    with closing(sqlite3.connect(tmp_path / "big.db")) as big:
        host.database._connection.backup(big)
        big.executescript(
            "INSERT INTO shelf VALUES ('deck', 'Big', quote(1) || hex(zeroblob(99999)))"
        )
    before = table.view
    host.database.rows("PRAGMA max_page_count = 1")
    reply = master.post("/api/restore", content=(tmp_path / "big.db").read_bytes())
    assert reply.status_code == 507 and "disk is full" in reply.json()["detail"]
    assert table.view == before and host.database.rows("PRAGMA foreign_keys") == [(1,)]
