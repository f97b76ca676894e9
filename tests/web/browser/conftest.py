"""A real Hotfoot on loopback, and a real Chromium to open it in."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import command_environment
from tests.web.browser.table import Table

PATIENCE = 20_000  # Milliseconds; only a failing test waits this long.
FLAGS = ["--disable-background-networking", "--disable-component-update"]
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.violatedDirective} blocked ${event.blockedURI}`))"""
# Its "network" is two more loopback addresses, so that no test can be reached from outside.
# Its live odds stop at a rough figure, and its workers start when wanted, to spare the processor.
# They do not give way to other programs, since other tests would then starve them.
HOTFOOT = """
from hotfoot.cli import main
from hotfoot.hosting.odds import workers
from hotfoot.odds import forecast
from hotfoot.web.reaching import network
forecast.ENOUGH = 200
workers.OddsWorkers.start = lambda self: None
workers.start_workers = lambda count, background, start=workers.start_workers: start(count)
network.lan_addresses = lambda: ["127.0.0.2", "127.0.0.3"]
main()
"""

expect.set_options(timeout=PATIENCE)


class Server:
    """The `hotfoot` command, which keeps its port and its chases from one start to the next."""

    def __init__(self, folder, *flags, env=None):
        self.folder, self.flags, self.env = folder, flags, env or {}
        self.port = 0

    def start(self):
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.folder)]
        self.process = subprocess.Popen(
            [sys.executable, "-c", HOTFOOT, *options, *self.flags],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=command_environment(self.folder) | self.env,
        )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("Hotfoot is at "), "the server did not start"
        self.url, _, self.key = greeting.split()[-1].partition("/?key=")
        self.url = self.url.rstrip("/")
        self.port = self.port or urlsplit(self.url).port

    def stop(self):
        """Without warning, as in a power cut."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


@pytest.fixture
def server(tmp_path):
    """A server with no chases yet. A module may override this with `shared_server`."""
    with Server(tmp_path / "chases") as server:
        yield server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("chases")) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright's event loop would block other tests from running theirs."""
    with sync_playwright() as playwright:
        path = (
            os.environ.get("HOTFOOT_CHROMIUM")
            or shutil.which("chromium-headless-shell")  # It starts no browser interface.
            or shutil.which("chromium")
            or shutil.which("google-chrome")
            or playwright.chromium.executable_path
        )
        if not Path(path).exists():
            pytest.skip(
                "the browser tests need Chromium: put it on PATH, name it in HOTFOOT_CHROMIUM,"
                " or run `playwright install chromium`"
            )
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"CI must run every browser test. {report.longrepr}"
    return report


@pytest.fixture
def visit(browser, server):
    """Open a path as someone new. Any error in the page fails the test.

    The browser logs a refused request as an error too, so a test that means to cause one
    names it: `visit("/", allow=["422"])`. Other keywords go to `Browser.new_context`.
    """
    errors = []

    def visit(path, *, allow=(), **options):
        def heard(message):
            text = message.text
            allowed = text.startswith(("Failed to load", "WebSocket connection")) and any(
                one in text for one in allow
            )
            if message.type == "error" and not allowed:
                errors.append(f"{text} ({message.location['url']})")

        options = {"reduced_motion": "reduce"} | options
        context = contexts.enter_context(browser.new_context(base_url=server.url, **options))
        context.set_default_timeout(PATIENCE)
        context.add_init_script(REPORT_VIOLATIONS)
        page = context.new_page()
        page.on("console", heard)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.goto(path)
        return page

    with ExitStack() as contexts:
        yield visit
    assert not errors, "\n".join(errors)


@pytest.fixture
def start(server, visit):
    """Start an example, and give its table. Keywords go to the API."""
    return lambda example, seed=1, **options: Table(
        server, visit, {"example": example, "seed": seed, **options}
    )
