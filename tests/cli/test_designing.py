import csv
import json

QUICK = ("--runs", 100, "--seed", 1, "--tactics", "plain")


def test_a_ranking_reads_the_same_as_a_table_json_csv_and_a_plot(run, tmp_path):
    (tmp_path / "mine.csv").write_text("name,tn,damage\n=1+1 [red]$x$,9,5(3)\nDitch,2,1(1)\n")
    arguments = ("rank", "alley", "--deck", "mine.csv", *QUICK)
    found = json.loads(run(*arguments, "--json", "--csv", "out.csv", "--plot", "out.svg").stdout)
    assert (found["runs"], found["outcome"]) == (100, "caught")
    cards = {card["name"]: card for card in found["cards"]}
    assert cards.keys() == {"=1+1 [red]$x$", "Ditch"}
    assert all(one["too_close"] == (abs(one["shift"]) <= one["margin"]) for one in cards.values())
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert {row["name"]: float(row["shift in caught"]) for row in rows} == {
        name.replace("=", "'="): round(card["shift"], 4) for name, card in cards.items()
    }
    assert "[red]$x$" in (tmp_path / "out.svg").read_text("utf-8")
    shown = run(*arguments).stdout
    assert "=1+1 [red]$x$" in shown and f"{100 * cards['Ditch']['shift']:+z.1f}" in shown


def test_a_rulebook_with_no_cards_says_so(run):
    done = run("rank", "guards")
    assert (done.returncode, done.stdout) == (2, "") and "stunts has no cards" in done.stderr


def test_a_wide_sweep_is_split_so_that_no_name_is_cut_short(run):
    places = ["bazaar", "rooftops", "sewers", "mountains", "city-1920s", "city-today"]
    vary = ("pursuit.time_limit=1,2", f"place={','.join(places)}")
    done = run("sweep", "guards", *vary, "--runs", 5, "--tactics", "plain", env={"COLUMNS": "50"})
    assert all(place in done.stdout for place in places)
    assert "place made no difference" in done.stderr
