import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from typer.testing import CliRunner

from hotfoot import scenarios
from hotfoot.cli import app
from hotfoot.web import server
from tests.conftest import command_environment


def test_options_count_on_either_side_of_the_word_serve(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(server, "serve", lambda *where, **how: calls.append((*where, how)))
    before = ["--data", str(tmp_path), "--no-browser", "--port", "1"]
    assert CliRunner().invoke(app, [*before, "serve", "--port", "2"]).exit_code == 0
    assert calls == [(tmp_path, 2, {"lan": False, "browser": False, "hosting": server.Hosting()})]


def test_a_hosting_service_sets_it_up_through_the_environment(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(server, "serve", lambda *where, **how: calls.append((where[1], how)))
    given = {"PORT": "9", "HOTFOOT_HOST": "0.0.0.0", "HOTFOOT_KEY": "k" * 20}
    CliRunner().invoke(app, [], env=given | {"HOTFOOT_PUBLIC_URL": "https://a.example"})
    [(port, how)] = calls
    assert (port, how["hosting"]) == (9, server.Hosting("https://a.example", "0.0.0.0", "k" * 20))
    CliRunner().invoke(app, ["--port", "7", "serve"], env={"PORT": "tcp://x:1"})
    assert calls[-1][0] == 7


@pytest.mark.parametrize(
    ("flags", "key", "cause"),
    [
        (["--public-url", "https://a.example/chase"], "", "no folder after it"),
        (["--public-url", "ftp://a.example"], "", "--public-url"),
        ([], "short", "20 to 200"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(run, flags, key, cause):
    done = run("--no-browser", "--port", 0, *flags, env={"HOTFOOT_KEY": key})
    assert done.returncode == 2 and cause in done.stderr and "short" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_stopping_during_a_long_request_refuses_it_and_prints_no_traceback(tmp_path):
    command = [sys.executable, "-m", "hotfoot", "--no-browser", "--port", "0", "--data", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=command_environment(tmp_path), **pipes) as process:
        try:
            address = urlsplit(process.stdout.readline().split()[-1]).netloc
            slow, quick = HTTPConnection(address), HTTPConnection(address)
            body = {"scenario": scenarios.load_scenario("alley").to_keys(), "caught": 0.13}
            as_json = {"content-type": "application/json"}
            slow.request("POST", "/api/scenarios/balance", json.dumps(body), as_json)
            quick.request("GET", "/api/chases")
            assert quick.getresponse().status == 200
        finally:
            process.terminate()
        assert b"Hotfoot is stopping" in slow.getresponse().read()
        assert process.communicate()[1] == ""
    slow.close(), quick.close()


def test_an_example_is_found_without_loading_any_rulebook():
    program = (
        "import sys; from hotfoot import scenarios; scenarios.example('market');"
        "print([name for name in sys.modules if name.startswith('hotfoot.rulebooks.')])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
