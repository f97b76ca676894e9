"""The Players dialog: this network, a tunnel, and who is connected."""

import os
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.browser.checks import PHONE, serious_violations
from tests.web.browser.conftest import Server
from tests.web.browser.table import story

# It says what the real one does, and notes whether a visitor would have been the Master.
CLOUDFLARED = """#!{python}
import os, pathlib, sys, time, urllib.error, urllib.request
here = pathlib.Path(__file__).parent
if (here / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host')
try:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({{}}))
    status = opener.open(sys.argv[sys.argv.index("--url") + 1] + "/api/chases").status
except urllib.error.HTTPError as refusal:
    status = refusal.code
(here / "seen").write_text(f"{{os.getpid()}} {{status}}")
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
print("INF |  https://four-odd-words.trycloudflare.com  |", file=sys.stderr, flush=True)
time.sleep(120)
"""
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs 127.0.0.2 and #!")


@pytest.fixture
def programs(tmp_path):
    (tmp_path / "programs").mkdir()
    return tmp_path / "programs"


@pytest.fixture
def server(tmp_path, programs):
    with Server(tmp_path / "chases", env={"PATH": str(programs)}) as server:
        yield server


def players(table, **options):
    master = table.open(f"/table/{table.id}", **options)
    master.get_by_role("button", name="Players").click()
    return master


def is_running(id):
    return Path(f"/proc/{id}").exists()


def status(url):
    return httpx.get(url, trust_env=False).status_code


@only_linux
def test_the_network_is_switched_on_and_off_while_the_master_stays_in(start, server, visit):
    table = start("alley")
    master, there = players(table), f"http://127.0.0.2:{server.port}"
    with pytest.raises(httpx.ConnectError):
        status(there)
    master.get_by_role("switch", name="this network").click()
    expect(master.get_by_alt_text("QR code for players")).to_be_visible()
    assert (status(there), status(server.url)) == (403, 403)
    link = master.get_by_label("Link for players")
    phone = visit(link.input_value(), viewport=PHONE, allow=["net::ERR", "WebSocket", "403"])
    assert phone.url.startswith(there)
    phone.get_by_role("button", name="Marshal").click()
    expect(master.locator("#seats summary", has_text="Marshal")).to_have_text("Marshal connected")

    master.get_by_text("A phone cannot connect?").click()
    master.get_by_role("button", name="127.0.0.3").click()
    expect(link).to_have_value(link.input_value().replace("127.0.0.2", "127.0.0.3"))
    assert serious_violations(master) == []
    master.get_by_role("button", name="Close the invitation").click()
    expect(link).to_have_count(0)
    master.reload()
    master.get_by_role("button", name="Nudge").click()
    expect(phone.get_by_role("alert")).to_have_text("The Master is waiting for you.")

    master.get_by_role("button", name="Players").click()
    expect(master.locator("#seats")).to_contain_text("The invitation is closed")
    master.get_by_role("switch", name="this network").click()
    expect(phone.locator("#offline")).to_be_visible()
    expect(master.locator("#awaited")).to_contain_text("Marshal is not connected")
    expect(master.get_by_role("switch", name="this network")).not_to_be_checked()
    table.answer("narrate", text="Meanwhile")
    master.get_by_role("switch", name="this network").click()
    expect(story(phone)).to_contain_text("Meanwhile")


@only_linux
def test_a_tunnel_needs_the_key_first_and_ends_with_its_switch_or_with_hotfoot(
    start, server, programs
):
    master = players(start("alley"), allow=["409", "net::ERR", "WebSocket"])
    master.get_by_text("Invite players online").click()
    expect(master.locator("#online")).to_contain_text("brew install cloudflared")
    (programs / "cloudflared").write_text(CLOUDFLARED.format(python=sys.executable))
    (programs / "cloudflared").chmod(0o755)
    (programs / "offline").touch()
    master.get_by_role("button", name="Done").click()
    master.get_by_role("button", name="Players").click()
    expect(master.locator("#online")).to_contain_text("will pass through Cloudflare")
    master.get_by_role("button", name="Open the tunnel").click()
    expect(master.get_by_role("alert")).to_contain_text("failed to request quick Tunnel")
    assert status(server.url) == 200
    (programs / "offline").unlink()

    def opened():
        master.locator("#online").evaluate("details => (details.open = true)")
        master.get_by_role("button", name="Open the tunnel").click()
        expect(master.get_by_alt_text("QR code for players")).to_be_visible()
        link = master.get_by_label("Link for players").input_value()
        assert link.startswith("https://four-odd-words.trycloudflare.com/join/")
        id, first_visit = map(int, (programs / "seen").read_text().split())
        assert first_visit == 403
        return id

    tunnel = opened()
    master.get_by_role("switch", name="Online").click()
    expect(master.locator("#online")).to_be_visible()
    assert not is_running(tunnel) and status(server.url) == 200

    os.kill(opened(), 9)
    expect(master.locator("#tunnel-trouble")).to_contain_text("cloudflared has stopped")

    tunnel = opened()
    server.process.terminate()
    assert server.process.wait(30) == 0 and not is_running(tunnel)
