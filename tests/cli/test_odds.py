import csv
import json
import os
import subprocess
import sys

import pytest


def test_json_has_the_fixed_keys_and_nothing_else_is_printed(run):
    odds = json.loads(run("odds", "alley", "--runs", 300, "--tactics", "plain", "--json").stdout)
    caught = odds["outcomes"]["caught"]
    assert odds["runs"] == 300 and odds["mean_rounds"] > 1 and odds["reasons"]["spent"] > 0.5
    assert caught["low"] < caught["p"] < caught["high"]


def test_the_table_shows_outcomes_intervals_and_reasons(run):
    shown = run("odds", "ferry", "--runs", 300, "--seed", 1, "--tactics", "plain").stdout
    assert all(word in shown for word in ("escaped", "95% interval", "destination", "rounds"))


def test_a_sweep_gives_a_table_a_csv_file_and_a_heat_map(run, tmp_path):
    vary = ["pursuit.time_limit=1..3", "captain.dice=d4,3d12"]
    shown = run("sweep", "guards", *vary, "--runs", 50, "--csv", "out.csv", "--plot", "out.png")
    assert "Chance of caught, with captain.dice across" in shown.stdout
    header, *rows = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert header[:3] == ["pursuit.time_limit", "captain.dice", "caught"]
    assert [row[:2] for row in rows][:3] == [["1", "d4"], ["1", "3d12"], ["2", "d4"]]
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


def test_a_plot_takes_names_as_text(run, tmp_path):
    racers = r"racers = [{name = '$\frac{$ & <b>'}, {name = '_é'}]"
    (tmp_path / "race.toml").write_text(f'rules = "stunts"\n{racers}', "utf-8")
    drawn = run("odds", "race.toml", "--exact", "--tactics", "plain", "--plot", "odds.svg")
    assert (drawn.returncode, drawn.stderr) == (0, "")
    assert r"$\frac{$ &amp; &lt;b&gt;" in (tmp_path / "odds.svg").read_text("utf-8")


def test_balance_prints_only_json(run):
    asked = ["--caught", 0.999, "--lock", "place, opposition", "--json"]
    found = json.loads(run("balance", "market", *asked).stdout)
    assert not found["found"] and found["caught"]["p"] < 0.99


@pytest.mark.slow
def test_balance_writes_a_scenario_with_the_odds_and_the_length(run):
    said = run("balance", "getaway", "--caught", 0.3, "--rounds", 4, "-o", "even.toml").stdout
    assert "to make it 30% in 4 rounds." in said and "minutes of real time" in said
    odds = json.loads(run("odds", "even.toml", "--runs", 10_000, "--seed", 5, "--json").stdout)
    assert odds["outcomes"]["caught"]["p"] == pytest.approx(0.3, abs=0.035)
    assert odds["mean_rounds"] == pytest.approx(4, abs=1.1)


def test_advice_and_odds_are_given_on_request_in_a_piped_game(run):
    played = run(
        "play", "tomb", "--seed", 3, "--save", "tomb.json", typing="odds\nadvice\nautomatic all\n"
    ).stdout
    assert "█" in played and " wins " in played
    assert "The turning point. In round" in run("replay", "tomb.json", "--odds").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sweep", "alley", "rnage=1..3"], "did you mean 'range'?"),
        (["sweep", "alley", "Marshall.speed=1..3"], "did you mean 'marshal'?"),
        (["sweep", "alley", "range=3..4", "range=5..6"], "'range' is given twice"),
        (["sweep", "alley", "range=3..4", "Range=5..6"], "range: has no effect"),
        (["sweep", "alley", "range"], "is not SETTING=VALUES"),
        (["sweep", "alley", "range=1..999999999"], "2,500 combinations"),
        (["sweep", "alley", "range=11..12"], "range=12: escape: must be above"),
        (["balance", "alley", "--caught", "50"], "a chance from 0 to 1"),
        (["balance", "alley", "--caught", "0.5", "--rounds", "0"], "rounds: must be from 1"),
        (["balance", "alley", "--caught", "0.5", "--rounds", "nan"], "rounds: must be from 1"),
        (["balance", "alley", "--caught", "0.5", "--lock", "plaec"], "did you mean 'place'?"),
        (["balance", "alley", "--caught", "0.5", "--catching", "any"], "'anyone'"),
        (["odds", "alley", "--plot", "odds.doc"], "must end in .png"),
    ],
)
def test_a_bad_request_exits_2_with_the_cause(run, arguments, message):
    refused = run(*arguments)
    assert refused.returncode == 2 and message in refused.stderr


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_stops_long_work_with_no_traceback(tmp_path):
    script = """
import os, signal, hotfoot.odds.simulation as simulation
from hotfoot.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
start = simulation.start_workers
def start_and_interrupt(count):
    pool = start(count)
    submit, sent = pool.submit, []
    def counting(*arguments):
        sent.append(1)
        if len(sent) == 20:
            os.killpg(0, signal.SIGINT)
        return submit(*arguments)
    pool.submit = counting
    return pool
simulation.start_workers = start_and_interrupt
main()
"""
    command = [sys.executable, "-c", script, "odds", "alley", "--runs", "999999999", "--jobs", "2"]
    stopped = subprocess.run(command, capture_output=True, start_new_session=True, timeout=120)
    assert (stopped.returncode, stopped.stdout, stopped.stderr.strip()) == (130, b"", b"")
