"""Playing from anywhere, behind a real proxy."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.browser.conftest import Server
from tests.web.browser.proxies import PROXIES, Proxy, free_port
from tests.web.browser.table import Table, question

# nginx refuses the WebSocket, and a proxy that is down refuses everything.
BROWSER = {"ignore_https_errors": True, "allow": ["net::ERR", "WebSocket"]}


@pytest.fixture
def port():
    return free_port()


@pytest.fixture(params=PROXIES)
def proxy(request, tmp_path, port):
    with Proxy(request.param, tmp_path, port) as proxy:
        yield proxy


@pytest.fixture
def server(tmp_path, port, proxy):
    with Server(tmp_path / "chases", "--port", str(port), "--public-url", proxy.url) as server:
        yield server


def test_a_chase_is_played_to_its_end_through_a_proxy_that_restarts(server, proxy, visit):
    assert server.url == proxy.url
    table = Table(server, visit, {"example": "tomb", "seed": 1})
    master = visit(f"/?key={server.key}", **BROWSER)
    assert [one["secure"] for one in master.context.cookies()] == [True]
    master.goto(f"/table/{table.id}")
    table.pages.append(master)
    assert table.link("invite").startswith(f"{proxy.url}/join/")
    player = table.player("Archaeologist", taps=True, **BROWSER)
    table.screen(**BROWSER)
    for answers in range(100):
        if not (prompt := table.view["prompt"]):
            break
        if answers == 2:
            proxy.stop()
            expect(player.locator("#offline")).to_be_visible()
            proxy.start()
            expect(player.locator("#offline")).to_be_hidden()
        page = player if "Archaeologist" in prompt["who"] else master
        table.tap(page.locator(".prompt button").first)
    expect(question(player)).to_have_text(table.view["outcome"])
    for address in (proxy.url, f"http://127.0.0.1:{server.flags[1]}"):
        assert httpx.get(f"{address}/api/chases", trust_env=False, verify=False).status_code == 403


def test_a_proxy_that_hotfoot_was_not_told_of_makes_nobody_the_master(tmp_path, port, proxy):
    with Server(tmp_path / "chases", "--port", str(port)):
        reply = httpx.get(f"{proxy.url}/api/chases", trust_env=False, verify=False)
    assert reply.status_code == 403 and "--public-url" in reply.text
