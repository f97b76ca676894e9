"""Nothing that someone with no link does keeps the table from playing."""

import asyncio
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from hotfoot.web.http import connections, visitors
from hotfoot.web.http.reach import Reach, public_url
from tests.web.browser.conftest import Server
from tests.web.seat import start

PUBLIC = "https://chase.example"


@pytest.mark.parametrize("written", [f"{PUBLIC}/", "chase.example", "HTTPS://Chase.Example:443 "])
def test_a_public_address_is_read_as_people_write_it(written):
    assert public_url(written) == PUBLIC


@pytest.mark.parametrize("reach", [Reach(proxy_url=PUBLIC)])
@pytest.mark.parametrize("name", ["chase.example", "chase.example:443", "127.0.0.1:8470"])
def test_behind_a_proxy_links_are_public_and_cookies_secure_whatever_the_host(
    host, master, stranger, name
):
    table, proxied = start(master), {"host": name, "origin": PUBLIC}
    invite = master.post(f"/api/chases/{table.key}/seats", json={"kind": "invite"}, headers=proxied)
    token = invite.json()["token"]
    assert invite.json()["url"] == f"{PUBLIC}/join/{token}"
    replies = [
        stranger.post(f"/api/join/{token}", json={"characters": ["Marshal"]}, headers=proxied),
        stranger.get(f"/?key={host.master_key}", headers=proxied, follow_redirects=False),
        master.get("/?plays=dashes", headers=proxied, follow_redirects=False),
    ]
    for reply in replies:
        assert "Secure" in reply.headers["set-cookie"] and "HttpOnly" in reply.headers["set-cookie"]
        assert reply.headers["referrer-policy"] == "strict-origin"
    for origin in ("http://chase.example", "https://chase.example.org"):
        assert (
            master.post("/api/master-key", headers=proxied | {"origin": origin}).status_code == 403
        )


@pytest.mark.parametrize("reach", [Reach()])
def test_the_master_is_signed_in_before_any_switch_can_ask_for_the_key(reach, stranger):
    table = start(stranger)
    stranger.get(f"/chases/{table.key}/seats")
    reach.tunnelling = True
    assert stranger.get("/").is_success
    stranger.cookies.clear()
    assert stranger.get("/").status_code == 403


def test_wrong_keys_are_cut_short_while_right_ones_get_in(host, master, stranger, monkeypatch):
    monkeypatch.setattr(visitors, "time", SimpleNamespace(monotonic=lambda: 0))
    table = start(master)
    player = table.invite(stranger, "player", "Marshal")
    guesses = [stranger.get(f"/table/{n}").status_code for n in range(visitors.MAX_WRONG_KEYS + 1)]
    assert (guesses[0], guesses[-1]) == (404, 429)
    assert player.answer(3).is_success and table.answer(3).is_success
    assert stranger.get("/static/base.css").is_success
    assert stranger.get(f"/?key={host.master_key}").is_success


def test_a_players_body_must_be_small_and_prompt_and_a_strangers_is_not_read(
    master, stranger, monkeypatch
):
    monkeypatch.setattr(visitors, "BODY_SECONDS", 0.01)
    player = start(master).invite(master, "player", "Marshal")

    async def status_of(path, chunk):
        async def body():
            for _ in range(100):
                sent.append(chunk)
                yield chunk
                await asyncio.sleep(0.01 * (len(chunk) == 1))

        transport, sent = httpx.ASGITransport(stranger.app), []
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            return (await client.post(path, content=body())).status_code, len(sent)

    assert asyncio.run(status_of(f"{player.url}/answer", b" "))[0] == 408
    monkeypatch.setattr(visitors, "BODY_SECONDS", 60)
    assert asyncio.run(status_of(f"{player.url}/answer", b" " * 50_000)) == (413, 2)
    assert asyncio.run(status_of("/api/chases", b" " * 50_000)) == (403, 0)


def test_idle_connections_give_way_to_the_table_and_no_key_is_printed(tmp_path, capfd):
    key = "a-key-from-the-environment"
    with ExitStack() as held:
        flags = ["--public-url", PUBLIC]
        server = held.enter_context(Server(tmp_path, *flags, env={"HOTFOOT_KEY": key}))
        said = [server.process.stdout.readline() for _ in range(3)]
        address = said[1].split()[-1].rstrip(".")
        signed = {"authorization": f"Bearer {key}"}
        master = held.enter_context(httpx.Client(base_url=address, headers=signed, trust_env=False))
        table, port = start(master), int(address.rpartition(":")[2])
        with master.stream("GET", f"/table/{table.key}/stream") as stream:
            idle = [
                held.enter_context(socket.create_connection(("127.0.0.1", port), timeout=10))
                for _ in range(connections.MAX_UNKNOWN + 20)
            ]
            idle[-1].sendall(b"GET /table/a-token HTTP/1.1\r\nnot a header\r\n\r\n")
            number = table.answer(3).raise_for_status().json()["number"]
            assert any(f'data-number=\\"{number}' in line for line in stream.iter_lines())
            assert idle[0].recv(1) == b""
    assert key not in server.key + "".join(said) and "a-token" not in capfd.readouterr().err
