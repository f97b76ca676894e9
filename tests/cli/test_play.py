import subprocess
import sys

import pytest

import hotfoot
from tests.conftest import command_environment


def test_auto_plays_to_the_end_and_replay_tells_the_same_story(run):
    played = run("play", "alley", "--auto", "--seed", 4, "--save", "chase.json")
    assert played.returncode == 0 and ("Caught!" in played.stdout or "Escaped!" in played.stdout)
    assert run("play", "alley", "--auto", "--seed", 4).stdout == played.stdout
    assert run("replay", "chase.json").stdout == played.stdout


def test_a_piped_game_shows_the_board_and_the_arithmetic_without_colour(run):
    played = run("play", "alley", "--seed", 4, typing="3\n3\n" + "\n" * 400)
    assert played.returncode == 0 and "\x1b" not in played.stdout
    for shown in ("Stamina", "Tries", "Escape", "+ speed 3) on Athletics"):
        assert shown in played.stdout
    assert "Caught!" in played.stdout or "Escaped!" in played.stdout


def test_a_bad_answer_is_explained_and_asked_again(run):
    played = run("play", "alley", "--typed", typing="99\nfish\n5\n5\nqh\n")
    assert "There is no card 99" in played.stdout
    assert "'fish' is neither" in played.stdout
    assert "'5' has been turned this round" in played.stdout
    assert "(rolled 4, needed 3 or more; " in played.stdout


def test_edits_and_undo_are_saved_and_resumed(run, tmp_path):
    typing = "set range\n9\nadd [red]Scout\npursuers\n\n\n\nadd Extra\n1\n\n\n\nundo\nquit\n"
    run("play", "alley", "--save", "chase.json", typing=typing)
    resumed = run("play", "chase.json").stdout
    assert "9 lengths apart" in resumed and "[red]Scout joins" in resumed and "Extra" not in resumed


def test_a_kill_loses_no_answer(tmp_path):
    command = [sys.executable, "-u", "-m", "hotfoot", "play", "alley", "--save", "chase.json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=command_environment(tmp_path), **pipes
    ) as game:
        game.stdin.write("2\n")
        game.stdin.flush()
        assert any("goes at speed 2" in line for line in game.stdout)
        game.kill()
    assert hotfoot.resume(tmp_path / "chase.json").story()[-1].text.endswith("goes at speed 2.")


def test_saving_never_writes_over_anything(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert run("play", "alley", "--auto", "--save", "notes.txt").returncode == 2
    assert (tmp_path / "notes.txt").read_text() == "mine"
    run("play", "alley", "--auto", "--save", "chase.json")
    first = (tmp_path / "chase.json").read_bytes()
    run("play", "ferry", "--auto", "--save", "chase.json")
    assert (tmp_path / "chase-2.json").read_bytes() == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "aley"], "did you mean 'alley'?"),
        (["play", "cut.json"], "cut.json: not a saved chase, or a damaged one"),
        (["replay", "gone.json"], "gone.json: cannot be read"),
        (["play", "alley", "--automatic", "pursuer"], "did you mean 'pursuers'?"),
        (["play", "alley", "--save", "no/such/folder.json"], "cannot be written"),
        (["odds", "alley", "--runs", "0"], "runs: must be from 1"),
        (["odds", "alley", "--tactics", "plane"], "did you mean 'plain'?"),
    ],
)
def test_bad_input_exits_2_with_one_message(run, tmp_path, arguments, message):
    (tmp_path / "cut.json").write_text('{"hotfoot": 1, "seed"')
    refused = run(*arguments)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert message in refused.stderr and refused.stderr.count("\n") == 1
