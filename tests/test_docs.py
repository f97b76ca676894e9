import re
import shlex
import tomllib
from pathlib import Path

import pytest

from hotfoot import scenarios

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_api_pages_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(ROOT / "docs/api.md", "python")), {})
    assert "Round 1" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        line
        for page in (
            "README.md",
            "docs/odds.md",
            "docs/balancing.md",
            "docs/designing.md",
            "docs/printing.md",
        )
        for line in "".join(blocks(ROOT / page, "sh")).splitlines()
        if line.startswith("hotfoot ")
    ],
)
def test_the_manuals_commands_run(run, command):
    done = run(*shlex.split(command, comments=True)[1:])
    assert (done.returncode, done.stderr) == (0, "") and done.stdout


def test_every_scenario_in_the_manual_loads():
    found = [text for page in PAGES for text in blocks(page, "toml") if text.startswith("rules")]
    assert found
    for text in found:
        assert scenarios.build_scenario(tomllib.loads(text), "the manual").characters()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    assert [path for path, _ in links if not (page.parent / path).exists()] == []
    anchors = [(page.parent / (path or page.name), anchor) for path, anchor in links if anchor]
    assert [(path.name, anchor) for path, anchor in anchors if anchor not in anchors_of(path)] == []
