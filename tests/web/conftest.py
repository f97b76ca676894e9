from contextlib import closing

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


@pytest.fixture(scope="session")
def routes(tmp_path_factory):
    """FastAPI takes half a second to prepare them, and they hold no state, so tests share them."""
    with closing(Host(tmp_path_factory.mktemp("unused"))) as host:
        return create_app(host).router


@pytest.fixture
def make_app(host, reach, routes):
    def make_app():
        app = create_app(host, reach)
        app.router = routes
        return app

    return make_app


@pytest.fixture
def stranger(make_app):
    with TestClient(make_app(), base_url="http://127.0.0.1:8470") as client:
        yield client


@pytest.fixture
def master(host, make_app):
    key = {"authorization": f"Bearer {host.master_key}"}
    with TestClient(make_app(), base_url="http://127.0.0.1:8470", headers=key) as client:
        yield client
