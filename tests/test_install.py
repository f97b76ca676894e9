"""What an install depends on, checked without compiling the rules or fetching anything."""

import mimetypes
import os
import re
import runpy
import signal
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest
import setuptools
from fastapi.testclient import TestClient
from setuptools.command.build_ext import build_ext
from setuptools.errors import CompileError

from hotfoot.hosting.host import Host
from hotfoot.web.app import create_app
from tests.conftest import command_environment

ROOT = Path(__file__).parent.parent


def test_help_waits_for_no_heavy_library(run):
    result = run("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +(\w+)", result.stderr))
    assert "Usage: hotfoot" in result.stdout
    assert "typer" in imported
    assert not imported & {"pydantic", "fastapi", "rich", "matplotlib"}


@pytest.mark.parametrize("example", ["guards", "market", "alley"])
def test_a_chase_loads_no_reader_that_it_does_not_need(run, example):
    play = ["play", example, "--auto", "--seed", 1, "--tactics", "plain"]
    result = run(*play, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +(\w+)", result.stderr))
    assert result.returncode == 0 and "hotfoot" in imported
    assert not imported & {"bs4", "clevercsv", "markdown_it", "python_calamine", "typst"}


def test_every_data_file_is_packaged():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    package = ROOT / "src/hotfoot"
    patterns = ["**/*.py", "**/*.pyc", *project["tool"]["setuptools"]["package-data"]["hotfoot"]]
    packaged = {path for pattern in patterns for path in package.glob(pattern)}
    assert {path for path in package.rglob("[!.]*") if path.is_file()} - packaged == set()


@pytest.fixture
def set_up(monkeypatch):
    """Run setup.py as a wheel's build does, with this for mypyc. Gives the arguments of `setup`."""

    def set_up(mypycify):
        given = {}
        monkeypatch.delenv("HOTFOOT_NO_COMPILE", raising=False)
        monkeypatch.setattr(sys, "argv", ["setup.py", "bdist_wheel"])
        monkeypatch.setitem(sys.modules, "mypyc.build", SimpleNamespace(mypycify=mypycify))
        monkeypatch.setattr(setuptools, "setup", given.update)
        runpy.run_path(str(ROOT / "setup.py"))
        return given

    return set_up


def test_the_rules_stay_plain_python_if_mypyc_gives_up(set_up):
    assert set_up(lambda *_, **__: sys.exit(1))["ext_modules"] == []


@pytest.mark.parametrize(("failing", "kept"), [("", 2), ("library", 0), ("shim", 0)])
def test_a_build_keeps_every_compiled_file_or_none(set_up, monkeypatch, tmp_path, failing, kept):
    def compile_one(command, extension):
        if extension.name == failing:
            raise CompileError("out of memory")
        Path(command.get_ext_fullpath(extension.name)).touch()

    monkeypatch.setattr(build_ext, "build_extension", compile_one)
    given = set_up(lambda *_, **__: [setuptools.Extension(n, []) for n in ("library", "shim")])
    project = setuptools.Distribution(given)
    project.get_command_obj("build_ext").build_lib = str(tmp_path)
    project.run_command("build_ext")
    assert len(list(tmp_path.iterdir())) == kept


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_suits_become_letters_where_they_cannot_be_written(run, encoding):
    chase = ["play", "market", "--auto", "--seed", 1, "--tactics", "plain"]
    story = run(*chase).stdout
    assert "♥" in story
    lettered = story.translate(str.maketrans("♣♠♥♦−", "cshd-"))
    assert run(*chase, env={"PYTHONIOENCODING": encoding}).stdout == lettered


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with closing(Host(tmp_path)) as host:
        browser = TestClient(create_app(host), base_url="http://127.0.0.1:8470")
        assert browser.get("/static/api.js").headers["content-type"].startswith("text/javascript")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to handle")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_server_that_is_told_to_stop_leaves_nothing_behind(tmp_path, name):
    with subprocess.Popen(
        [sys.executable, "-m", "hotfoot", "--no-browser", "--port", "0", "--data", tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=command_environment(tmp_path),
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # Even under nohup.
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            build_opener(ProxyHandler({})).open(address, timeout=120).close()
        finally:
            server.send_signal(getattr(signal, name))
        _, complaints = server.communicate(timeout=120)  # Workers hold the pipes too.
    assert (server.returncode, complaints) == (0, "")
    assert [path.name for path in tmp_path.iterdir()] == ["hotfoot.sqlite3"]
