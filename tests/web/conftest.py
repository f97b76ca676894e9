import pytest
from fastapi.responses import StreamingResponse
from fastapi.testclient import TestClient

from hotfoot.errors import HotfootError
from hotfoot.hosting.host import Host
from hotfoot.web.app import create_app
from hotfoot.web.http.reach import Reach


@pytest.fixture
def reach():
    """As with --lan, so that everyone needs a key. No socket is opened."""
    return Reach(on_network=True, addresses=["127.0.0.2"])


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "data")
    yield host
    host.close()


@pytest.fixture
def short_streams(monkeypatch):
    """A stream ends after its first event, so that a test client can read it."""

    async def first(events):
        yield (await anext(events)).encode()
        await events.aclose()

    monkeypatch.setattr(
        "hotfoot.web.table.stream.EventSourceResponse",
        lambda events, **_: StreamingResponse(first(events)),
    )


@pytest.fixture
def no_workers(host, monkeypatch):
    async def refuse(*arguments):
        raise HotfootError("No workers.")

    for workers in (host.odds_workers, host.print_workers):
        monkeypatch.setattr(workers, "work", refuse)


@pytest.fixture
def stranger(host, reach):
    with TestClient(create_app(host, reach), base_url="http://127.0.0.1:8470") as client:
        yield client


@pytest.fixture
def master(host, reach):
    key = {"authorization": f"Bearer {host.master_key}"}
    with TestClient(
        create_app(host, reach), base_url="http://127.0.0.1:8470", headers=key
    ) as client:
        yield client
