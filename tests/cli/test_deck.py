import json

import pytest
from pypdf import PdfReader


def test_show_gives_the_deck_as_json_with_what_was_defaulted(run, tmp_path):
    (tmp_path / "mud.csv").write_text("name,copies,notes\nMud,2,mine\n")
    shown = run("deck", "show", "mud.csv", "--json")
    (card,) = json.loads(shown.stdout)["cards"]
    assert (card["name"], card["copies"], card["tn"]) == ("Mud", 2, 3)
    assert "tn" in card["defaulted"] and "notes" in shown.stderr
    assert "so defaulted: kind = hazard, tn = 3" in run("deck", "show", "mud.csv").stdout


def test_an_exported_file_shows_as_the_same_deck(run):
    def cards(deck):
        shown = json.loads(run("deck", "show", deck, "--json").stdout)["cards"]
        return [card | {"defaulted": []} for card in shown]

    run("deck", "export", "car", "--to", "foundry-table", "-o", "car.json")
    assert cards("car.json") == cards("car")


def test_print_and_reference_write_pdfs(run, tmp_path):
    run("deck", "print", "foot", "--paper", "Letter", "--backs", "long", "-o", "foot.pdf")
    run("reference", "stunts", "-o", "stunts.pdf")
    assert [len(PdfReader(tmp_path / name).pages) for name in ("foot.pdf", "stunts.pdf")] == [12, 1]


@pytest.mark.parametrize(
    ("rules", "badge"), [("", "HARD"), ("dashes", "NEEDS15"), ("obstacles", "")]
)
def test_a_places_card_never_claims_to_have_a_tn_or_no_check(run, tmp_path, rules, badge):
    (tmp_path / "yard.csv").write_text("name,grade,approaches\nWall,hard,climb: go over\n")
    run("deck", "print", "yard.csv", "--rules", rules, "-o", "yard.pdf")
    printed = "".join(PdfReader(tmp_path / "yard.pdf").pages[0].extract_text().split())
    assert badge in printed and "TN" not in printed and "CHECK" not in printed


def test_a_place_prints_and_exports_with_a_rulebooks_figures(run, tmp_path):
    (tmp_path / "yard.csv").write_text("name,grade,approaches\nWall,hard,climb: go over\n")
    run("deck", "print", "yard.csv", "--rules", "Obstacles", "--level", "10", "-o", "yard.pdf")
    assert "needs 29" in PdfReader(tmp_path / "yard.pdf").pages[0].extract_text()
    run("deck", "export", "yard.csv", "--rules", "dashes", "--to", "roll20", "-o", "yard.txt")
    assert "DC 15" in (tmp_path / "yard.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deck", "show", "gone.csv"], "gone.csv"),
        (["deck", "export", "foot", "--to", "roll2", "-o", "out"], "did you mean 'roll20'?"),
        (["deck", "export", "mud.csv", "--to", "csv", "-o", "mud.csv"], "that is the deck itself"),
        (["deck", "print", "swamp", "--level", "3", "-o", "out.pdf"], "name one with --rules"),
        (["deck", "print", "action", "--rules", "dashes", "-o", "out.pdf"], "no use for action"),
        (["reference", "stunt", "-o", "out.pdf"], "did you mean 'stunts'?"),
    ],
)
def test_a_bad_request_exits_2_with_the_cause(run, tmp_path, arguments, message):
    (tmp_path / "mud.csv").write_text("name\nMud\n")
    refused = run(*arguments)
    assert refused.returncode == 2 and message in refused.stderr
