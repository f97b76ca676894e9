import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import httpx
from typer.testing import CliRunner

from hotfoot.chases import parse_chase
from hotfoot.cli import app
from hotfoot.hosting.backups.restoring import restore_folder
from hotfoot.hosting.host import Host
from tests.web.browser.conftest import Server
from tests.web.seat import start


def test_a_backup_under_a_stream_of_answers_holds_all_that_was_acknowledged(run, tmp_path):
    acknowledged, began, enough, known = [], Event(), Event(), {}

    def play():
        while not enough.is_set():
            table.answer("narrate", text=f"Line {len(acknowledged)}.").raise_for_status()
            acknowledged.append(True)
            began.set()
            enough.wait(0.03)

    with (
        Server(tmp_path / "live") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
        ThreadPoolExecutor() as pool,
    ):
        table = start(client)
        playing = pool.submit(play)
        try:
            assert began.wait(60)
            known["command"] = len(acknowledged)
            done = run("backup", "command", "--data", server.folder)
            assert (done.stdout, done.stderr) == ("Wrote command, with 1 chase.\n", "")
            for name in ("button 1", "button 2", "button 3"):
                known[name] = len(acknowledged)
                (tmp_path / name).write_bytes(client.get("/api/backup").content)
            # After those, the server still has the folder to itself.
            refused = run("restore", "command", "--data", server.folder)
        finally:
            enough.set()
        playing.result()
    assert refused.returncode == 2 and "in use by a running Hotfoot" in refused.stderr
    known["live/hotfoot.sqlite3"] = len(acknowledged)  # The server was killed.
    for name, count in known.items():
        restore_folder(tmp_path / "restored", tmp_path / name)
        with closing(Host(tmp_path / "restored")) as host:
            chase = parse_chase(host.saved_chases.as_stored(table.key).encode(), name)
        lines = [int(n) for n in re.findall(r"Line (\d+)\.", str(chase.story()))]
        assert lines == list(range(len(lines))) and len(lines) >= count and not chase.notice


def test_a_folder_without_a_database_is_refused_and_not_made(run, tmp_path):
    refused = run("backup", "out", "--data", "missing")
    assert refused.returncode == 2 and list(tmp_path.iterdir()) == []
    assert refused.stderr.count("\n") == 1 and "missing: there is nothing to" in refused.stderr


def test_they_say_what_was_kept_and_take_the_folder_on_either_side(tmp_path):
    folder, file = str(tmp_path / "data"), str(tmp_path / "out")
    with closing(Host(tmp_path / "data")) as host:
        host.decks.duplicate(host.decks.get("foot"))
    assert "1 place or deck" in CliRunner().invoke(app, ["--data", folder, "backup", file]).output
    assert f"{file}.previous" in CliRunner().invoke(app, ["backup", file, "--data", folder]).output
    said = CliRunner().invoke(app, ["--data", folder, "restore", file]).output
    (kept,) = (tmp_path / "data").glob("hotfoot-before-restore-*")
    assert f"To go back, restore {kept}" in said
